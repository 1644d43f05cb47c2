// What a goal has done since a given time. Totals are summed in the database, and lists are limited.
import type { Goal, Spend, Todo, Turn } from "../kernel/records.ts";
import type { Sql } from "./database.ts";
import { IS_WORK, todos } from "./todos.ts";
import { turns } from "./turns.ts";

export interface Totals extends Spend {
  all_turns: number;
  failed_turns: number;
  done_todos: number;
  verified_todos: number;
  tested_todos: number;
}

/** A turn belongs to the period in which it ended. */
const IN_PERIOD = "goal_id = ? AND (ended_at IS NULL OR ended_at >= ?)";
const DONE_IN_PERIOD = `id IN (SELECT todo_id FROM turns WHERE ${IN_PERIOD} AND outcome = 'done') AND status = 'done'`;

export const sum = (expression: string): string => `CAST(coalesce(sum(${expression}), 0) AS BIGINT)`;

const TOKENS = "coalesce(input_tokens, 0) + coalesce(output_tokens, 0)";

/** The columns of a `Spend`, summed over the charged turns among the selected rows. */
export const SPEND = `${sum("charged")} AS turns, count(CASE WHEN charged = 1 THEN cost_micros END) AS priced_turns,
  ${sum(`charged * (${TOKENS})`)} AS tokens, ${sum(`charged * (${TOKENS} - coalesce(cached_tokens, 0))`)} AS fresh_tokens,
  ${sum("charged * cost_estimated")} AS estimated_turns,
  ${sum("charged * cost_micros")} AS cost_micros, ${sum("charged * time_ms")} AS time_ms`;

export async function totalsSince(sql: Sql, goal: Goal, since: number | null): Promise<Totals> {
  const columns = `count(*) AS all_turns, count(CASE WHEN outcome = 'failed' THEN 1 END) AS failed_turns, ${SPEND}`;
  const [ofTurns] = await sql.query(`SELECT ${columns} FROM turns WHERE ${IN_PERIOD}`, goal.id, since ?? 0);
  const done = `SELECT count(*) AS done_todos, ${sum("verified")} AS verified_todos,
    count(CASE WHEN proof = 'tested' THEN 1 END) AS tested_todos FROM todos WHERE ${DONE_IN_PERIOD} AND ${IS_WORK}`;
  const [ofTodos] =
    since === null
      ? [{ done_todos: goal.todo_counts.done, verified_todos: goal.verified_count, tested_todos: goal.tested_count }]
      : await sql.query(done, goal.id, since);
  return Object.assign({}, ofTurns, ofTodos) as Totals;
}

/** Newest first. */
export function turnsSince(sql: Sql, goalId: string, since: number | null, limit: number): Promise<Turn[]> {
  return turns.all(sql, `WHERE ${IN_PERIOD} ORDER BY number DESC LIMIT ?`, goalId, since ?? 0, limit);
}

/** Newest first. */
export function todosDoneSince(sql: Sql, goalId: string, since: number | null, limit: number): Promise<Todo[]> {
  const [where, ...params] = since === null ? ["goal_id = ? AND status = 'done'"] : [DONE_IN_PERIOD, since];
  return todos.all(sql, `WHERE ${where} AND ${IS_WORK} ORDER BY number DESC LIMIT ?`, goalId, ...params, limit);
}

/** Groups the charged turns by when they began. Buckets with no turn are left out. */
export function spendInBuckets(sql: Sql, goalId: string, from: number, bucketMs: number) {
  const text = `SELECT (started_at - CAST(? AS BIGINT)) / CAST(? AS BIGINT) AS bucket, ${SPEND}
    FROM turns WHERE goal_id = ? AND started_at >= ? AND charged = 1 GROUP BY 1 ORDER BY 1`;
  return sql.query<Spend & { bucket: number }>(text, from, bucketMs, goalId, from);
}

export const SPEND_GROUPS = ["agent", "model", "todo", "outcome"] as const;
export type SpendGroup = (typeof SPEND_GROUPS)[number];

const GROUP_KEYS: Record<SpendGroup, string> = {
  agent: "agent_id",
  model: "coalesce(model, 'default of ' || agent_id)",
  todo: "todo_id",
  outcome: "coalesce(outcome, 'live')",
};

/** Groups the charged turns that began at `from` or later. The most expensive group comes first. */
export function spendInGroups(sql: Sql, goalId: string, from: number, by: SpendGroup) {
  const text = `SELECT * FROM (
    SELECT ${GROUP_KEYS[by]} AS "key", ${SPEND} FROM turns WHERE goal_id = ? AND started_at >= ? AND charged = 1 GROUP BY 1
  ) sums ORDER BY cost_micros DESC, tokens DESC, turns DESC, "key"`;
  return sql.query<Spend & { key: string }>(text, goalId, from);
}
