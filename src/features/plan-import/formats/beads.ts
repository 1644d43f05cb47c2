// Beads' issues.jsonl: an issue to a line.
import { isObject } from "../../../kernel/json.ts";
import { Fields } from "../fields.ts";
import { type Draft, type Task, Unreadable } from "../plan.ts";
import { wordOf } from "../words.ts";
import { itemsOf, parseJson } from "./json.ts";

/** The other types, such as `related` and `discovered-from`, hold nothing up. */
const BLOCKING = ["blocks", "waitsfor", ""];

function taskOf(issue: Fields): Task {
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
export function readBeadsList(document: unknown): Draft {
  return { format: "beads", tasks: itemsOf(document, "issues").map(taskOf) };
}

/** So many broken lines are no list of issues, and finding each fault is slow. */
const MOST_FAULTS = 100;

export function readBeads(text: string): Draft {
  if (text.trimStart().startsWith("[")) return readBeadsList(parseJson(text));
  const tasks: Task[] = [];
  const faults: string[] = [];
  for (const [at, line] of text.split("\n").entries()) {
    try {
      if (line.trim()) tasks.push(taskOf(Fields.of(`line ${at + 1}`, parseJson(line, at + 1))));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      if (faults.push(...error.faults) >= MOST_FAULTS) break;
    }
  }
  return { format: "beads", tasks, faults };
}
