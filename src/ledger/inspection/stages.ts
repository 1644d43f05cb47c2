// When a goal is inspected, and how it ends afterwards.

import { whyNoInspection } from "../../kernel/decide.ts";
import { FRESH_COUNTS } from "../../kernel/ladder.ts";
import { type FinalFindings, isInspected } from "../../kernel/records.ts";
import { concludeGoal, isStillAtEnd } from "../acceptance.ts";
import { assessGoal } from "../assessment.ts";
import type { GoalTx } from "../ledger.ts";
import { markCancelled } from "../mark-cancelled.ts";
import { saveTodo } from "../todo-status.ts";
import { addTodo } from "../todos.ts";

/** The goal has passed its final checks. */
export async function inspectOrConclude(tx: GoalTx, findings: FinalFindings): Promise<void> {
  const { sql, goal } = tx;
  if (!isInspected(goal) || goal.inspection?.is_over) return concludeGoal(tx, findings);
  const { todo_id, rounds } = goal.inspection ?? {
    todo_id: (await addTodo(tx, { text: "Inspect the finished work.", origin: "inspection" })).id,
    rounds: 0,
  };
  await saveTodo(tx, todo_id, { status: "open", conversation: null, ...FRESH_COUNTS });
  goal.inspection = { todo_id, rounds, due: findings, is_over: false, shortfall: null };
  const why = whyNoInspection(await assessGoal(sql, goal));
  if (why) await skipInspection(tx, why);
}

/** If the goal has changed since its final checks, those run again, and end it. */
export async function endInspection(tx: GoalTx, shortfall: string | null): Promise<void> {
  const { inspection } = tx.goal;
  if (!inspection?.due) return;
  tx.goal.inspection = { ...inspection, due: null, is_over: true, shortfall };
  if (await isStillAtEnd(tx, inspection.due.validationKey)) await concludeGoal(tx, inspection.due);
}

export async function skipInspection(tx: GoalTx, why: string): Promise<void> {
  const { inspection } = tx.goal;
  if (!inspection?.due) return;
  await markCancelled(tx, inspection.todo_id);
  await tx.emit({ type: "inspection_skipped", why });
  await endInspection(tx, `It was not inspected${inspection.rounds > 0 ? " again" : ""}: ${why}.`);
}
