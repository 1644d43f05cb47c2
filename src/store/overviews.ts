// Reads that sum a goal up. Each returns a bounded number of rows, however large the goal is.
import type { LoopEvent } from "../kernel/events.ts";
import type { Evidence, Todo, TodoStatus, Turn } from "../kernel/records.ts";
import type { Sql, Value } from "./database.ts";
import { events } from "./events.ts";
import { evidence } from "./evidence.ts";
import { inList } from "./table.ts";
import { IS_WORK, todos } from "./todos.ts";
import { turns } from "./turns.ts";

function ofStatus(goalId: string, status: TodoStatus, search: string | undefined): [string, ...Value[]] {
  const where = `WHERE goal_id = ? AND status = ? AND ${IS_WORK}`;
  if (search === undefined) return [where, goalId, status];
  const pattern = `%${search.replace(/[!%_]/g, "!$&")}%`;
  return [`${where} AND (id = ? OR lower(text) LIKE lower(?) ESCAPE '!')`, goalId, status, search, pattern];
}

/** Finished todos come newest first, and the others as they are due. */
export function firstOfStatus(
  sql: Sql,
  goalId: string,
  status: TodoStatus,
  limit: number,
  search?: string,
): Promise<Todo[]> {
  const [where, ...params] = ofStatus(goalId, status, search);
  const order = status === "done" || status === "cancelled" ? "number DESC" : 'ready DESC, priority, "position"';
  return todos.all(sql, `${where} ORDER BY ${order} LIMIT ?`, ...params, limit);
}

export function countMatching(sql: Sql, goalId: string, status: TodoStatus, search: string): Promise<number> {
  return todos.count(sql, ...ofStatus(goalId, status, search));
}

export function todosNamed(sql: Sql, ids: string[]): Promise<Todo[]> {
  return todos.all(sql, `WHERE id ${inList(ids)} ORDER BY number`, ...ids);
}

export function turnsNamed(sql: Sql, ids: string[]): Promise<Turn[]> {
  return turns.all(sql, `WHERE id ${inList(ids)} ORDER BY number`, ...ids);
}

/** What a todo waits for, and what waits for it. */
export function neighboursOf(sql: Sql, todoId: string, limit: number): Promise<Todo[]> {
  const linked =
    "SELECT waits_for FROM todo_links WHERE todo_id = ? UNION SELECT todo_id FROM todo_links WHERE waits_for = ?";
  return todos.all(sql, `WHERE id IN (${linked}) ORDER BY number LIMIT ?`, todoId, todoId, limit);
}

/** Newest first. Briefs and logs prove nothing, so they are left out. */
export function proofsOfTurn(sql: Sql, turnId: string, limit: number): Promise<Evidence[]> {
  const clauses = "WHERE turn_id = ? AND kind IN ('diff', 'check', 'file') ORDER BY number DESC LIMIT ?";
  return evidence.all(sql, clauses, turnId, limit);
}

export function eventsNewestFirst(sql: Sql, goalId: string, after: number, limit: number): Promise<LoopEvent[]> {
  return events.all(sql, "WHERE goal_id = ? AND number > ? ORDER BY number DESC LIMIT ?", goalId, after, limit);
}
