// The rows that a view of a goal's plan shows. A very large plan is read in part, at the same cost as a small one.
import type { Criterion } from "../kernel/criteria.ts";
import { type Goal, TODO_STATUSES, type Todo } from "../kernel/records.ts";
import { criteria, looseCriteria } from "./criteria.ts";
import type { Sql, Value } from "./database.ts";
import { inList } from "./table.ts";
import { IS_WORK, todos } from "./todos.ts";

const COLUMNS = [
  ...(["id", "text", "status", "proof", "parent_id", "check", "priority", "position", "origin"] as const),
  ...(["after", "scope", "needs", "dropped", "edited"] as const),
];
export type PlanRow = Pick<Todo, (typeof COLUMNS)[number]>;

function rows(sql: Sql, clauses: string, ...params: Value[]): Promise<PlanRow[]> {
  const columns = COLUMNS.map((column) => `"${column}"`).join(", ");
  const shown = `goal_id = ? AND ${IS_WORK} AND (status <> 'cancelled' OR dropped IS NOT NULL)`;
  return todos.select(sql, columns, `WHERE ${shown} ${clauses}`, ...params);
}

async function firstUnfinished(sql: Sql, { id, todo_counts }: Goal): Promise<number> {
  const status = TODO_STATUSES.find((each) => each !== "done" && each !== "cancelled" && todo_counts[each] > 0);
  const text = "SELECT min(number) AS first FROM todos WHERE goal_id = ? AND status = ?";
  const [row] = status ? await sql.query<{ first: number }>(text, id, status) : [];
  return row?.first ?? Number.MAX_SAFE_INTEGER;
}

/** If there are more than `limit`, those that were added around the todo with this number, or where the work stands. */
export async function todosOfPlan(sql: Sql, goal: Goal, limit: number, around?: number): Promise<PlanRow[]> {
  const total = TODO_STATUSES.reduce((sum, status) => sum + goal.todo_counts[status], 0);
  if (total <= limit) return rows(sql, "", goal.id);
  const middle = around ?? (await firstUnfinished(sql, goal));
  const later = await rows(sql, "AND number >= ? ORDER BY number LIMIT ?", goal.id, middle, Math.ceil(limit * 0.75));
  const earlier = await rows(sql, "AND number < ? ORDER BY number DESC LIMIT ?", goal.id, middle, limit - later.length);
  return [...earlier, ...later];
}

/** If there are more than `limit`, the loose ones and those of these todos. One that a new plan replaced is left out. */
export async function criteriaOfPlan(sql: Sql, goal: Goal, limit: number, listed: PlanRow[]): Promise<Criterion[]> {
  const shown = "goal_id = ? AND (status <> 'dropped' OR edited = 1)";
  const { open, claimed, tested } = goal.criterion_counts;
  if (open + claimed + tested <= limit) return criteria.all(sql, `WHERE ${shown} ORDER BY number`, goal.id);
  const ids = listed.map(({ id }) => id);
  const linked = `id IN (SELECT criterion_id FROM criterion_links WHERE todo_id ${inList(ids)})`;
  // Asked for the goal or for an order too, SQLite would walk all of the goal's criteria.
  const ofTodos = (await criteria.all(sql, `WHERE ${linked}`, ...ids)).filter(
    ({ status, edited }) => status !== "dropped" || edited,
  );
  const found = [...(await looseCriteria(sql, goal.id)), ...ofTodos];
  return [...new Map(found.map((each) => [each.id, each])).values()].sort((a, b) => a.number - b.number);
}
