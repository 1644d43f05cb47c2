import type { GoalTx } from "../ledger.ts";
import { markCancelled } from "../mark-cancelled.ts";

/** The goal has new work or new words, so it will be inspected once those are dealt with. The owner's bring new rounds. */
export async function callOffInspection(tx: GoalTx, isByOwner: boolean): Promise<void> {
  const { inspection } = tx.goal;
  if (!inspection) return;
  const rounds = isByOwner ? 0 : inspection.rounds;
  tx.goal.inspection = { ...inspection, rounds, due: null, is_over: false, shortfall: null };
  if (inspection.due) await markCancelled(tx, inspection.todo_id);
}
