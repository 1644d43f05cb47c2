import type { EventData } from "../kernel/events.ts";
import { driverOf } from "../kernel/publication.ts";
import type { Goal } from "../kernel/records.ts";
import { notFound } from "../kernel/refusal.ts";
import type { Database, Sql } from "../store/database.ts";
import { goalLock, goals } from "../store/goals.ts";

export interface Ledger {
  db: Database;
  /** The actor that events are attributed to. */
  actor: string;
}

/** A transaction that holds one goal's lock. Changes to `goal` are written when it ends. */
export interface GoalTx {
  sql: Sql;
  goal: Goal;
  actor: string;
  emit(event: EventData): Promise<void>;
}

/** A write that was prepared outside any transaction, to be run inside one. */
export type GoalWrite = (tx: GoalTx) => Promise<void>;

/** The one place that moves a goal's tip. Its commits must have been through `persistCommits`. */
export function moveTip({ goal }: GoalTx, to: Pick<Goal, "tip"> & Partial<Pick<Goal, "base" | "approved">>): void {
  Object.assign(goal, to);
}

/** Lets the goal's recipe, or its publication, take its next step. */
export function wake(goal: Goal): void {
  const driver = driverOf(goal);
  if (driver) driver.idle = null;
}

export function markIdle(goal: Goal, why: string): void {
  const driver = driverOf(goal);
  if (driver) driver.idle = { why, tip: goal.tip };
}

export function changeGoal<T>(ledger: Ledger, goalId: string, work: (tx: GoalTx) => Promise<T>): Promise<T> {
  return ledger.db.write((sql) => withGoalLocked(sql, ledger.actor, goalId, work), goalLock(goalId));
}

export async function withGoalLocked<T>(
  sql: Sql,
  actor: string,
  goalId: string,
  work: (tx: GoalTx) => Promise<T>,
): Promise<T> {
  await sql.lock(goalLock(goalId));
  const goal = await goals.get(sql, goalId);
  if (!goal) throw notFound("goal", goalId);
  const before = JSON.stringify(goal);
  const emit = async (event: EventData): Promise<void> =>
    sql.append({ goal_id: goalId, seq: ++goal.last_event, actor, happening: event });
  const result = await work({ sql, goal, actor, emit });
  if (JSON.stringify(goal) !== before) {
    const { id: _id, number: _number, ...fields } = goal;
    await goals.update(sql, goalId, fields);
  }
  return result;
}

/** The fields of `wanted` that are given and differ from the record's. */
export function changedFields<Record extends object>(record: Record, wanted: FieldChanges<Record>): Partial<Record> {
  const differs = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && JSON.stringify(value) !== JSON.stringify(record[key as keyof Record]);
  return Object.fromEntries(Object.entries(wanted).filter(differs)) as Partial<Record>;
}

export type FieldChanges<Record> = { [Key in keyof Record]?: Record[Key] | undefined };
