// A checklist, nested and under headings, as in Ralph's fix_plan.md. LoopX's own has a comment on each box.

import { groupBy } from "../../../kernel/group.ts";
import { Fields } from "../fields.ts";
import type { RawPlan, RawTask } from "../plan.ts";
import type { TodoSummary } from "../store.ts";
import { priorityIn } from "../words.ts";
import { parseJson } from "./json.ts";
import type { Line } from "./outline.ts";

const COMMENT = "<!-- loopx ";

interface Item {
  task: RawTask;
  indent: number;
  ours: boolean;
  body: Line[];
}

function itemOf(line: Line, box: NonNullable<Line["box"]>, priority: string, parent: RawTask | ""): Item {
  const place = `line ${line.number}`;
  const at = box.title.endsWith("} -->") ? box.title.lastIndexOf(`${COMMENT}{`) : -1;
  const task: RawTask =
    at < 0
      ? { place, id: "", title: box.title, details: [], status: box.status, priority, parent, after: [] }
      : Fields.of(place, parseJson(box.title.slice(at + COMMENT.length, -3), line.number)).task({
          title: box.title.slice(0, at),
          status: box.status,
          parent,
        });
  return { task, indent: line.indent, ours: at >= 0, body: [] };
}

function finished({ task, ours, body }: Item): RawTask {
  const margin = body.reduce((least, { text, indent }) => (text.trim() ? Math.min(least, indent) : least), Infinity);
  const rest = body.map(({ text, indent }) => {
    if (ours) return text.replace(/^\s*(> ?)?/, "");
    return text.trim() && " ".repeat(indent - margin) + text.trim();
  });
  task.title = [task.title.trim(), ...rest].join("\n");
  return task;
}

export function readMarkdown(lines: Line[]): RawPlan {
  const items: Item[] = [];
  /** The boxes that the line is inside, outermost first, and the priority that each level of heading gives. */
  const around: Item[] = [];
  const priorities: string[] = [];
  for (const line of lines) {
    const { heading, box, text, indent } = line;
    while (text.trim() && indent <= (around.at(-1)?.indent ?? -1)) around.pop();
    if (heading) {
      around.length = 0;
      priorities.length = heading.level;
      priorities.push(priorityIn(heading.title));
    } else if (box) {
      const item = itemOf(line, box, priorities.findLast(Boolean) ?? "", around.at(-1)?.task ?? "");
      items.push(item);
      around.push(item);
    } else around.at(-1)?.body.push(line);
  }
  // A box with no text is left over from a template, unless it has children.
  const parents = new Set(items.map(({ task }) => task.parent));
  return { format: "markdown", tasks: items.map(finished).filter((task) => task.title.trim() || parents.has(task)) };
}

const MARKS: Record<string, string> = { done: "x", cancelled: "-" };

export function writeMarkdown(todos: TodoSummary[]): string {
  const children = groupBy(todos, (todo) => todo.parent_id);
  const under = (parent: string | null, margin: string): string[] =>
    (children.get(parent) ?? []).flatMap(({ id, text, status, priority, after, check }) => {
      const [title, ...rest] = text.trim().split(/\r\n?|\n/);
      const facts = JSON.stringify({
        id,
        priority,
        after: after.length > 0 ? after : undefined,
        check: check ?? undefined,
      });
      const comment = `${COMMENT}${facts.replaceAll("<", "\\u003c").replaceAll(">", "\\u003e")} -->`;
      return [
        `${margin}- [${MARKS[status] ?? " "}] ${title} ${comment}\n`,
        // The lines are quoted, so that a box or a code fence in a todo's text stays text.
        ...rest.map((line) => `${margin}  >${line && ` ${line}`}\n`),
        ...under(id, `${margin}  `),
      ];
    });
  return under(null, "").join("");
}
