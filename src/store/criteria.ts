import type { Criterion } from "../kernel/criteria.ts";
import type { TodoStatus } from "../kernel/records.ts";
import type { Confirmation } from "../kernel/tests/summary.ts";
import type { Page, PageRequest, Sql } from "./database.ts";
import { type Filter, inList, Table } from "./table.ts";

export const criteria = new Table<Criterion>("criteria", {
  json: ["todo_ids", "at", "tests", "inspection"],
  booleans: ["edited", "loose", "self_confirmed", "is_comment"],
});
export const criterionLinks = new Table<{ todo_id: string; criterion_id: string }>("criterion_links");

const OF_TODO = "id IN (SELECT criterion_id FROM criterion_links WHERE todo_id = ?)";

export function pageOfCriteria(
  sql: Sql,
  filter: Filter<Criterion>,
  todoId: string | undefined,
  request: PageRequest,
): Promise<Page<Criterion>> {
  return criteria.page(sql, filter, request, undefined, todoId ? [OF_TODO, todoId] : []);
}

export function unlinkCriterion(sql: Sql, id: string): Promise<void> {
  return criterionLinks.delete(sql, "WHERE criterion_id = ?", id);
}

/** Dropped ones too. */
export function criteriaOfTodo(sql: Sql, todoId: string): Promise<Criterion[]> {
  return criteria.all(sql, `WHERE ${OF_TODO} ORDER BY number`, todoId);
}

/** The open criteria that have no todo, and that the owner has not accepted as they are. */
export function looseCriteria(sql: Sql, goalId: string): Promise<Criterion[]> {
  const clauses = "WHERE goal_id = ? AND loose = 1 AND confirmed_by IS NULL ORDER BY number";
  return criteria.all(sql, clauses, goalId);
}

/** The open criteria over which a goal may not finish by itself. */
export function criteriaHoldingGoal(sql: Sql, goalId: string): Promise<Criterion[]> {
  const binding = "(origin IN ('owner', 'plan', 'forge') OR edited = 1)";
  return criteria.all(
    sql,
    `WHERE goal_id = ? AND status = 'open' AND confirmed_by IS NULL AND ${binding} ORDER BY number`,
    goalId,
  );
}

/** Those that planning turns made, and that the owner has not touched. */
export function plannersCriteria(sql: Sql, goalId: string): Promise<Criterion[]> {
  const clauses = "WHERE goal_id = ? AND origin = 'plan' AND edited = 0 AND status <> 'dropped' ORDER BY number";
  return criteria.all(sql, clauses, goalId);
}

export function standingCriteria(sql: Sql, goalId: string, limit: number): Promise<Criterion[]> {
  return criteria.all(sql, "WHERE goal_id = ? AND status <> 'dropped' ORDER BY number LIMIT ?", goalId, limit);
}

/** The comments, and any other criterion that is about a line. */
export function commentsOf(sql: Sql, goalId: string): Promise<Criterion[]> {
  const clauses = `WHERE goal_id = ? AND status <> 'dropped' AND (is_comment = 1 OR "at" IS NOT NULL) ORDER BY number`;
  return criteria.all(sql, clauses, goalId);
}

/** Those of these ids that are criteria of the goal, dropped ones included. */
export async function criteriaKnownTo(sql: Sql, goalId: string, ids: string[]): Promise<string[]> {
  const found = await criteria.select<{ id: string }>(
    sql,
    "id",
    `WHERE goal_id = ? AND id ${inList(ids)}`,
    goalId,
    ...ids,
  );
  return found.map(({ id }) => id);
}

export function criteriaWithTests(sql: Sql, goalId: string): Promise<Criterion[]> {
  return criteria.all(sql, "WHERE goal_id = ? AND status <> 'dropped' AND tests IS NOT NULL ORDER BY number", goalId);
}

export function confirmationsOf(sql: Sql, goalId: string): Promise<Confirmation[]> {
  const text = `SELECT confirmed_by AS "by", count(*) AS "count", count(CASE WHEN self_confirmed = 1 THEN 1 END) AS own
    FROM criteria WHERE goal_id = ? AND status <> 'dropped' AND confirmed_by IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1`;
  return sql.query(text, goalId);
}

export function criteriaAnsweredBy(sql: Sql, goalId: string, turnId: string): Promise<Criterion[]> {
  return criteria.all(sql, "WHERE goal_id = ? AND answered_by = ?", goalId, turnId);
}

export async function statusesOfTodos(sql: Sql, criterionId: string): Promise<{ id: string; status: TodoStatus }[]> {
  const text = "SELECT id, status FROM todos WHERE id IN (SELECT todo_id FROM criterion_links WHERE criterion_id = ?)";
  return sql.query(text, criterionId);
}

export async function confirmAll(sql: Sql, goalId: string, by: string): Promise<void> {
  const text =
    "UPDATE criteria SET confirmed_by = ? WHERE goal_id = ? AND status IN ('claimed', 'tested') AND confirmed_by IS NULL";
  await sql.query(text, by, goalId);
}
