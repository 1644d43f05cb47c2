import { addSpend, spendOf } from "../kernel/quota.ts";
import type { Runner, Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { turns } from "../store/turns.ts";
import { findTurn } from "./find.ts";
import type { GoalTx } from "./ledger.ts";

/** The one place that changes a turn, so that the goal's spend is always the sum of its turns. */
export async function saveTurn(tx: GoalTx, before: Turn, fields: Partial<Turn>): Promise<Turn> {
  const turn = { ...before, ...fields };
  await turns.update(tx.sql, turn.id, fields);
  tx.goal.spent = addSpend(addSpend(tx.goal.spent, spendOf(before), -1), spendOf(turn));
  return turn;
}

export function leaseLost(turn: Turn): Refusal {
  const message = turn.outcome
    ? `Turn ${turn.id} has ended: ${turn.reason ?? turn.outcome}.`
    : `Turn ${turn.id} is in another process's hands.`;
  const again =
    turn.reason === "lease_expired" && `Its work is kept on record. Claim again: loopx todo claim ${turn.todo_id}`;
  return new Refusal("lease_lost", message, again || `See it: loopx turn show ${turn.id}`);
}

/** Returns the turn if it is live and this runner still has it. This fences off a runner that lost its lease. */
export async function acquiredTurn(tx: GoalTx, id: string, runner: Runner): Promise<Turn> {
  const turn = await findTurn(tx.sql, id);
  if (turn.outcome !== null || turn.runner?.id !== runner.id) throw leaseLost(turn);
  return turn;
}

/** Every write by the turn's runner also renews its lease. */
export async function updateAcquiredTurn(tx: GoalTx, id: string, runner: Runner, fields: Partial<Turn>): Promise<Turn> {
  return acquireTurn(tx, await acquiredTurn(tx, id, runner), runner, fields);
}

export function acquireTurn(tx: GoalTx, turn: Turn, runner: Runner, fields: Partial<Turn> = {}): Promise<Turn> {
  return saveTurn(tx, turn, { runner, lease_until: tx.sql.now + runner.lease_ms, ...fields });
}

/** The turn goes on, but its work then waits for a turn that has the owner's new words. */
export async function markReworded(tx: GoalTx, turn: Turn): Promise<void> {
  await saveTurn(tx, turn, { reworded: true });
}

/** From here on the turn cannot land. Its runner notices the request and ends it. */
export async function requestStop(tx: GoalTx, turn: Turn): Promise<Turn> {
  if (turn.stop_requested) return turn;
  await tx.emit({ type: "turn_stop_requested", turn_id: turn.id });
  return saveTurn(tx, turn, { stop_requested: true });
}
