import type { OwnersWord } from "../kernel/records.ts";
import { withWord } from "../kernel/unseen.ts";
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
