import type { Goal } from "../kernel/records.ts";
import type { Sql } from "./database.ts";
import { goals } from "./goals.ts";

/** A goal's branch in one machine's checkout. */
export interface Branch {
  /** Where LoopX last put it. */
  commit: string | null;
  /** Why it could not be moved on. */
  lag: string | null;
}

export async function branchOn(sql: Sql, goalId: string, machine: string): Promise<Branch> {
  const text = 'SELECT "commit", lag FROM branches WHERE goal_id = ? AND machine = ?';
  return (await sql.query<Branch>(text, goalId, machine))[0] ?? { commit: null, lag: null };
}

export async function saveBranch(sql: Sql, goalId: string, machine: string, { commit, lag }: Branch): Promise<void> {
  const text = `INSERT INTO branches (goal_id, machine, "commit", lag) VALUES (?, ?, ?, ?)
    ON CONFLICT (goal_id, machine) DO UPDATE SET "commit" = excluded."commit", lag = excluded.lag`;
  await sql.query(text, goalId, machine, commit, lag);
}

export function unpublishedGoals(sql: Sql, machine: string): Promise<Goal[]> {
  const published = 'SELECT 1 FROM branches WHERE goal_id = goals.id AND machine = ? AND "commit" = goals.tip';
  return goals.all(
    sql,
    `WHERE merged_at IS NULL AND in_place = 0 AND NOT EXISTS (${published}) ORDER BY number`,
    machine,
  );
}
