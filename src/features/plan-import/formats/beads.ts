// Beads' issues.jsonl: an issue to a line.
import { isObject } from "../../../kernel/json.ts";
import { Fields } from "../fields.ts";
import { PlanError, type RawPlan, type RawTask } from "../plan.ts";
import { wordOf } from "../words.ts";
import { itemsOf, parseJson } from "./json.ts";

/** The other types, such as `related` and `discovered-from`, hold nothing up. */
const BLOCKING = ["blocks", "waitsfor", ""];

function taskOf(issue: Fields): RawTask {
  const links = issue.list("dependencies").map((link) => {
    const fields = Fields.of(issue.place, isObject(link) ? link : { id: link });
    return { type: wordOf(fields.text("type", "dependencytype")), id: fields.text("dependsonid", "id") };
  });
  return issue.task({
    details: [
      issue.text("description"),
      issue.section("Design", "design"),
      issue.section("Acceptance criteria", "acceptancecriteria"),
      issue.section("Notes", "notes"),
    ],
    parent: links.find(({ type }) => type === "parentchild")?.id ?? "",
    after: links.filter(({ type }) => BLOCKING.includes(type)).map(({ id }) => id),
  });
}

/** What `bd list --json` prints. */
export function readBeadsList(document: unknown): RawPlan {
  return { format: "beads", tasks: itemsOf(document, "issues").map(taskOf) };
}

/** Reading stops here: a file with so many broken lines is not Beads, and locating each fault is slow. */
const MOST_FAULTS = 100;

export function readBeads(text: string): RawPlan {
  if (text.trimStart().startsWith("[")) return readBeadsList(parseJson(text));
  const tasks: RawTask[] = [];
  const faults: string[] = [];
  for (const [at, line] of text.split("\n").entries()) {
    try {
      if (line.trim()) tasks.push(taskOf(Fields.of(`line ${at + 1}`, parseJson(line, at + 1))));
    } catch (error) {
      if (!(error instanceof PlanError)) throw error;
      if (faults.push(...error.faults) >= MOST_FAULTS) break;
    }
  }
  return { format: "beads", tasks, faults };
}
