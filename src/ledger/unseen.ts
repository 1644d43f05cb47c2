// Keeps track of what the owner says, until a turn has seen it.
import type { GateCause } from "../kernel/gates.ts";
import type { OwnersWord } from "../kernel/records.ts";
import { oneLine, someOf } from "../kernel/text.ts";
import { describeWords, withWord } from "../kernel/unseen.ts";
import { criteriaHoldingGoal } from "../store/criteria.ts";
import { openGateOnce } from "./gates.ts";
import type { GoalTx } from "./ledger.ts";

/** Call this after the event that records the word. */
export function noteUnseen(
  { goal }: GoalTx,
  kind: OwnersWord["kind"],
  text: string,
  source: Partial<Pick<OwnersWord, "gate_id" | "note_id">> = {},
): void {
  goal.unseen = withWord(goal.unseen, { kind, text, gate_id: null, ...source, seq: goal.last_event });
}

/** Opens the acceptance gate. `why` says what else keeps the goal from finishing by itself. */
export async function askToAccept(tx: GoalTx, cause: GateCause, why: string): Promise<void> {
  const { unseen } = tx.goal;
  const missed = unseen.length > 0 ? `\nNo turn has seen ${describeWords(unseen)}.` : "";
  const open = (await criteriaHoldingGoal(tx.sql, tx.goal.id)).map(({ id, text }) => `${id} "${oneLine(text, 80)}"`);
  const unmet = open.length > 0 ? `\nNo turn has made these criteria true: ${someOf(open, 10)}.` : "";
  // An open criterion brings the choice of giving it to an agent.
  const chosen: GateCause =
    open.length > 0 ? { type: "criteria_open", paths: "paths" in cause ? cause.paths : [] } : cause;
  await openGateOnce(tx, { cause: chosen, question: `Accept this goal as done? ${why}${unmet}${missed}` });
}
