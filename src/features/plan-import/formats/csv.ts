// Any table with a title column, LoopX's own among them.
import { stringify } from "csv-stringify/sync";
import type { RawPlan } from "../plan.ts";
import type { TodoSummary } from "../store.ts";
import { FORMULA, type Rows } from "./table.ts";

export function readCsv({ rows, ...rest }: Rows): RawPlan {
  return { format: "csv", tasks: rows.map((row) => row.task()), ...rest };
}

const inert = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export function writeCsv(todos: TodoSummary[]): string {
  const rows = todos.map(({ id, text, status, priority, parent_id, after, check, verified }) => [
    id,
    inert(text.trim()),
    status,
    priority,
    parent_id,
    after.join(" "),
    inert(check?.trim() ?? ""),
    String(verified),
  ]);
  const header = ["id", "title", "status", "priority", "parent", "after", "check", "verified"];
  // Some spreadsheets also split cells at these characters, so a text that has one is quoted.
  return stringify([header, ...rows], { quoted_match: /[;\t\r]/ });
}
