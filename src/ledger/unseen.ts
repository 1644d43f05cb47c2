// Keeps track of what the owner says, until a turn has seen it.
import type { GateCause } from "../kernel/gates.ts";
import type { OwnersWord } from "../kernel/records.ts";
import { describeWords, withWord } from "../kernel/unseen.ts";
import { openGateOnce } from "./gates.ts";
import type { GoalTx } from "./ledger.ts";

/** Call this after the event that records the word. */
export function noteUnseen(
  { goal }: GoalTx,
  kind: OwnersWord["kind"],
  text: string,
  gate_id: string | null = null,
): void {
  goal.unseen = withWord(goal.unseen, { kind, text, gate_id, seq: goal.last_event });
}

/** Opens the acceptance gate. `why` says what else keeps the goal from finishing by itself. */
export async function askToAccept(tx: GoalTx, cause: GateCause, why: string): Promise<void> {
  const { unseen } = tx.goal;
  const missed = unseen.length > 0 ? `\nNo turn has seen ${describeWords(unseen)}.` : "";
  await openGateOnce(tx, { cause, question: `Accept this goal as done? ${why}${missed}` });
}
