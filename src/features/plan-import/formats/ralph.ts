// Ralph's prd.json.
import type { RawPlan } from "../plan.ts";
import { itemsOf } from "./json.ts";

export function readRalph(document: unknown): RawPlan {
  const faults: string[] = [];
  // Ralph's priority is a sequence. Todos of equal priority run oldest first, so they are added in that sequence.
  const stories = itemsOf(document, "userStories").map((story) => {
    const order = Number(story.text("priority") || Number.MAX_SAFE_INTEGER);
    if (Number.isNaN(order)) faults.push(`${story.place}: the priority is not a number`);
    const details = [
      story.text("description"),
      story.section("Acceptance criteria", "acceptancecriteria"),
      story.section("Notes", "notes"),
    ];
    return { order, task: story.task({ details, status: story.text("passes", "status"), priority: "" }) };
  });
  return { format: "ralph", tasks: stories.sort((a, b) => a.order - b.order).map(({ task }) => task), faults };
}
