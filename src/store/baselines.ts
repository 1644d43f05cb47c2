// Each run's results replace the last, so a goal stores the same amount after a thousand turns as after one.
import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { LIMITS } from "../kernel/limits.ts";
import type { Goal } from "../kernel/records.ts";
import type { Baseline, KnownRun } from "../kernel/tests/baseline.ts";
import type { Sql } from "./database.ts";

type Checked = Pick<Goal, "id" | "check" | "base" | "approved">;

/** Most often one run serves for both sides, and its tests are then stored once. */
type Stored = Omit<Baseline, "asApproved"> & { asApproved: Omit<KnownRun, "tests"> & Partial<KnownRun> };

/** A todo's check is not run at every landing, so its results hold only while the owner's files stay the same. */
const slotOf = ({ check, base, approved }: Checked, command: string): string =>
  command === check ? "" : createHash("sha256").update([base, approved, command].join(" ")).digest("hex");

/** For the goal's check, this may be the baseline of the check that it had before an edit. */
export async function findBaseline(sql: Sql, goal: Checked, command: string): Promise<Baseline | null> {
  const text = "SELECT data FROM baselines WHERE goal_id = ? AND slot = ?";
  const [row] = await sql.query<{ data: Uint8Array }>(text, goal.id, slotOf(goal, command));
  if (!row) return null;
  const stored: Stored = JSON.parse(gunzipSync(row.data).toString());
  return { ...stored, asApproved: { tests: stored.asIs.tests, ...stored.asApproved } };
}

export async function putBaseline(sql: Sql, goal: Checked, baseline: Baseline): Promise<void> {
  const { tests, ...rest } = baseline.asApproved;
  const stored: Stored = tests === baseline.asIs.tests ? { ...baseline, asApproved: rest } : baseline;
  const data = gzipSync(JSON.stringify(stored), { level: 1 });
  const slot = slotOf(goal, baseline.command);
  const upsert = `INSERT INTO baselines (goal_id, slot, data, stored_at) VALUES (?, ?, ?, ?)
    ON CONFLICT (goal_id, slot) DO UPDATE SET data = excluded.data, stored_at = excluded.stored_at`;
  await sql.query(upsert, goal.id, slot, data, sql.now);
  if (slot === "") return;
  const latest = `SELECT slot ${OF_TODOS} ORDER BY stored_at DESC LIMIT ${LIMITS.todoBaselines}`;
  await sql.query(`DELETE ${OF_TODOS} AND slot NOT IN (${latest})`, goal.id, goal.id);
}

const OF_TODOS = "FROM baselines WHERE goal_id = ? AND slot <> ''";

export async function dropTodoBaselines(sql: Sql, goalId: string): Promise<void> {
  await sql.query(`DELETE ${OF_TODOS}`, goalId);
}
