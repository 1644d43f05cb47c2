import type { Todo } from "../../kernel/records.ts";
import type { Sql } from "../../store/database.ts";
import { Table } from "../../store/table.ts";
import { IS_WORK } from "../../store/todos.ts";

/** What an imported todo was in its plan. */
export interface Import {
  todo_id: string;
  goal_id: string;
  /** The todos of one plan share this number, through all of its edits. */
  plan: number;
  format: string;
  task_id: string | null;
  title: string;
  parent_title: string;
}

export const imports = new Table<Import>("imports");

export function importsOf(sql: Sql, goalId: string): Promise<Import[]> {
  return imports.all(sql, "JOIN todos ON todos.id = todo_id WHERE imports.goal_id = ? ORDER BY todos.number", goalId);
}

export type TodoSummary = Pick<
  Todo,
  "id" | "text" | "status" | "priority" | "parent_id" | "after" | "check" | "verified"
>;

/** Every todo of a goal, oldest first unless reordered, with only what a plan holds. */
export async function todoSummaries(sql: Sql, goalId: string): Promise<TodoSummary[]> {
  const rows = await sql.query<Omit<TodoSummary, "after" | "verified"> & { after: string; verified: number }>(
    `SELECT id, text, status, priority, parent_id, "after", "check", verified FROM todos WHERE goal_id = ? AND ${IS_WORK}
     ORDER BY "position"`,
    goalId,
  );
  return rows.map((row) => ({ ...row, after: JSON.parse(row.after) as string[], verified: row.verified === 1 }));
}
