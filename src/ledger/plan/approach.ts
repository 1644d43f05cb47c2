// Changes to a goal's approach, by the owner or by a turn.

import { NO_APPROACH, revisedByAgent, revisedByOwner } from "../../kernel/plan/plan.ts";
import { approaches } from "../../store/goals.ts";
import { addEvidence } from "../evidence.ts";
import type { GoalTx } from "../ledger.ts";
import { reopenForWork } from "../todos.ts";
import { noteUnseen } from "../unseen.ts";

/** Returns the new text, or null if it is what the goal had. */
async function saveApproach(
  { sql, goal }: GoalTx,
  text: string,
  revise: typeof revisedByAgent,
): Promise<string | null> {
  const before = await approaches.get(sql, goal.id);
  // The event that records the change comes next.
  const revised = { ...revise(before ?? NO_APPROACH, text.trim()), revised: goal.last_event + 1 };
  if (revised.text === (before?.text ?? "")) return null;
  await (before ? approaches.update(sql, goal.id, revised) : approaches.insert(sql, { id: goal.id, ...revised }));
  return revised.text;
}

/** A new plan brings its own record, so this adds none. */
export async function replaceApproach(tx: GoalTx, text: string): Promise<void> {
  await saveApproach(tx, text, revisedByAgent);
}

/** `turnId` is null for an edit of the owner's. Returns whether anything changed. */
export async function reviseApproach(tx: GoalTx, text: string, turnId: string | null): Promise<boolean> {
  const content = await saveApproach(tx, text, turnId === null ? revisedByOwner : revisedByAgent);
  if (content === null) return false;
  const { id } = await addEvidence(tx, turnId, { kind: "plan", name: "approach.md", content });
  await tx.emit({ type: "approach_revised", evidence_id: id, turn_id: turnId });
  if (turnId === null) noteUnseen(tx, "approach", content);
  return true;
}

export async function editApproach(tx: GoalTx, text: string): Promise<void> {
  if (await reviseApproach(tx, text, null)) await reopenForWork(tx, "owner");
}
