// The stages of a goal's plan, and the gate at which the owner approves it.

import { FRESH_COUNTS } from "../../kernel/ladder.ts";
import type { Planning } from "../../kernel/records.ts";
import { describeWords } from "../../kernel/unseen.ts";
import { openGates } from "../../store/gates.ts";
import { closeGate, openGate, withdrawGates } from "../gates.ts";
import type { GoalTx } from "../ledger.ts";
import { saveTodo } from "../todo-status.ts";

export function setPlanning({ goal }: GoalTx, fields: Partial<Planning>): void {
  if (goal.planning) goal.planning = { ...goal.planning, ...fields };
}

/** `asked` is a question that the planner gave beside its plan. */
export async function askToApprovePlan(tx: GoalTx, turnId: string, asked: string | null): Promise<void> {
  const { ask_before, unseen } = tx.goal;
  const missed = unseen.length > 0 ? ` The planner did not see ${describeWords(unseen)}.` : "";
  const stops = ask_before.length > 0 ? ` Changes to ${ask_before.join(", ")} still stop for you.` : "";
  const question = [
    "Approve this plan?",
    `Changes to tests and other protected files will not stop the work: they wait for your acceptance at the end.${stops}${missed}`,
    ...(asked ? [`The planner also asks: ${asked}`] : []),
  ];
  setPlanning(tx, { stage: "proposed" });
  await openGate(tx, { cause: { type: "plan_proposed" }, question: question.join("\n"), turn_id: turnId });
}

/** Someone other than the owner has changed the plan. The gate gets a new id, so that the old one approves nothing. */
export async function renewPlanGate(tx: GoalTx): Promise<void> {
  if (tx.goal.planning?.stage !== "proposed") return;
  for (const gate of await openGates(tx.sql, tx.goal.id, 0)) {
    if (gate.kind !== "plan") continue;
    await closeGate(tx, gate, "withdrawn", null);
    await openGate(tx, { cause: gate.cause, question: gate.question, turn_id: gate.turn_id });
  }
}

/** No planner can foresee which tests must change, so such changes are left to acceptance. */
export async function approvePlan(tx: GoalTx): Promise<void> {
  setPlanning(tx, { stage: "approved" });
  tx.goal.protection_waived = true;
  await tx.emit({ type: "plan_approved" });
}

/** Gives the plan back to the planner, if it is waiting for the owner. */
export async function planAgain(tx: GoalTx): Promise<void> {
  const { planning } = tx.goal;
  if (planning?.stage !== "proposed") return;
  await withdrawGates(tx, ({ kind }) => kind === "plan");
  setPlanning(tx, { stage: "drafting" });
  await saveTodo(tx, planning.todo_id, { status: "open", ...FRESH_COUNTS });
}
