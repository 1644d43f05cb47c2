// Any table with a title column, LoopX's own among them.
import { stringify } from "csv-stringify/sync";
import type { Draft } from "../plan.ts";
import type { Outline } from "../store.ts";
import { FORMULA, type Rows } from "./table.ts";

export function readCsv({ rows, ...rest }: Rows): Draft {
  return { format: "csv", tasks: rows.map((row) => row.task()), ...rest };
}

const inert = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export function writeCsv(todos: Outline[]): string {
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
  // Some spreadsheets part cells at these too, which would start a new cell inside a text.
  return stringify([header, ...rows], { quoted_match: /[;\t\r]/ });
}
