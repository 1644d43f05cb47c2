// A check's result proves one command on one commit, for the goal as it then was.
import type { Goal } from "../kernel/records.ts";
import { markStale } from "../store/evidence.ts";
import type { GoalTx } from "./ledger.ts";
import { withdrawDraft } from "./withdraw-draft.ts";

export const BASE_CHANGED = "the goal's base changed";

/** Marks stored check results as stale: all of them, or only those of `command`. A draft for publication goes with them. */
export async function outdateChecks(tx: GoalTx, why: string, command: string | null = null): Promise<void> {
  const { sql, goal } = tx;
  await withdrawDraft(tx);
  if ((await markStale(sql, goal.id, command, why)) === 0) return;
  const verified_todos = command === null ? goal.verified_count : (goal.stale?.verified_todos ?? 0);
  setStale(goal, { why, check: goal.check !== null, verified_todos });
}

export function noteGoalCheckRan(goal: Goal): void {
  setStale(goal, goal.stale && { ...goal.stale, check: false });
}

function setStale(goal: Goal, stale: Goal["stale"]): void {
  goal.stale = stale && (stale.check || stale.verified_todos > 0) ? stale : null;
}
