// Recomputes totals from the rows, so that an audit can compare them with the stored totals.

import type { LoopEvent } from "../kernel/events.ts";
import type { CriterionStatus, Spend, TodoStatus } from "../kernel/records.ts";
import type { Sql } from "./database.ts";
import { events } from "./events.ts";
import { gates } from "./gates.ts";
import { SPEND, sum } from "./periods.ts";
import { IS_WORK } from "./todos.ts";

type StatusCount = { status: TodoStatus; n: number; verified: number; tested: number };
type Span = { n: number; first: number; last: number };

export async function spendOfTurns(sql: Sql, goalId: string): Promise<Spend | undefined> {
  return (await sql.query<Spend>(`SELECT ${SPEND} FROM turns WHERE goal_id = ? AND charged = 1`, goalId))[0];
}

export function todosByStatus(sql: Sql, goalId: string): Promise<StatusCount[]> {
  const columns = `status, count(*) AS n, ${sum("verified")} AS verified, count(CASE WHEN proof = 'tested' THEN 1 END) AS tested`;
  return sql.query(`SELECT ${columns} FROM todos WHERE goal_id = ? AND ${IS_WORK} GROUP BY status`, goalId);
}

export function criteriaByStatus(sql: Sql, goalId: string): Promise<{ status: CriterionStatus; n: number }[]> {
  return sql.query("SELECT status, count(*) AS n FROM criteria WHERE goal_id = ? GROUP BY status", goalId);
}

/** The count and range of a goal's events by `seq` or, with null, of all events by number. */
export async function eventSpan(sql: Sql, goalId: string | null): Promise<Span> {
  const [column, where, ...params] = goalId === null ? ["number", ""] : ["seq", "WHERE goal_id = ?", goalId];
  const columns = `count(${column}) AS n, coalesce(min(${column}), 1) AS first, coalesce(max(${column}), 0) AS last`;
  const [span] = await sql.query<Span>(`SELECT ${columns} FROM events ${where}`, ...params);
  return span ?? { n: 0, first: 1, last: 0 };
}

export async function eventsGiven(sql: Sql): Promise<number> {
  return (await sql.query<{ last: number }>("SELECT last FROM counters WHERE name = 'events'"))[0]?.last ?? 0;
}

/** The commits that landed since the goal was last rebased, which gave the earlier ones new ids. */
export function landedCommits(sql: Sql, goalId: string): Promise<{ id: string; commit: string }[]> {
  const rebased = `SELECT coalesce(max("at"), 0) FROM events
    WHERE goal_id = ? AND happening LIKE '{"type":"goal_synced",%"replaced":%'`;
  const landed = `goal_id = ? AND "commit" IS NOT NULL AND ended_at > (${rebased})`;
  return sql.query(`SELECT id, "commit" FROM turns WHERE ${landed} ORDER BY number`, goalId, goalId);
}

export function countOpenGates(sql: Sql, goalId: string): Promise<number> {
  return gates.count(sql, "WHERE goal_id = ? AND status = 'open'", goalId);
}

/** A goal's events before the one with this `seq`, newest first. */
export function eventsBefore(sql: Sql, goalId: string, seq: number, limit: number): Promise<LoopEvent[]> {
  return events.all(sql, "WHERE goal_id = ? AND seq < ? ORDER BY seq DESC LIMIT ?", goalId, seq, limit);
}
