// Drafts are only in this browser, so the server cannot warn that a decision passes over them.
import { useRead } from "../api/queries.ts";
import type { Goal } from "../api/types.ts";
import { plural } from "../lib/text.ts";
import { memoryOf } from "./memory.ts";

function Count({ goal }: { goal: Goal }) {
  const count = memoryOf(goal).drafts.usePart(({ texts }) => Object.values(texts).filter((text) => text.trim()).length);
  if (count === 0) return null;
  return (
    <p className="notice warn" role="alert">
      You have {plural(count, "draft comment")} in the Changes tab that no agent has seen. This does not send{" "}
      {count > 1 ? "them" : "it"}.
    </p>
  );
}

export function UnsentDrafts({ goalId }: { goalId: string }) {
  const goal = useRead("goal show", { goal_id: goalId }).data?.goal;
  return goal ? <Count goal={goal} /> : null;
}
