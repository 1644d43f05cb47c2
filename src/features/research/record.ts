// Records a study's progress. Each function writes inside its caller's transaction.

import type { WorkContext } from "../../checks/context.ts";
import { CONTINUE } from "../../kernel/gates.ts";
import type { Goal } from "../../kernel/records.ts";
import { oneLine, plural } from "../../kernel/text.ts";
import { findGate, findTurn } from "../../ledger/find.ts";
import { openGateOnce } from "../../ledger/gates.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import { cancelUnfinished } from "../../ledger/todos.ts";
import type { Sql } from "../../store/database.ts";
import {
  type Best,
  type Experiment,
  experiments,
  type Plan,
  type Progress,
  plans,
  progress,
  reachesTarget,
  shown,
} from "./study.ts";

export function studyOf({ rt }: WorkContext, { id }: Goal): Promise<{ plan: Plan; known: Best | null }> {
  return rt.db.read(async (sql) => ({ plan: await plans.get(sql, id), known: (await progress.get(sql, id)).best }));
}

export async function changeProgress({ sql, goal }: GoalTx, changes: Partial<Progress>): Promise<void> {
  await progress.put(sql, goal.id, { ...(await progress.get(sql, goal.id)), ...changes });
}

/** The latest promotion that the owner has not undone. */
export async function standingPromotion(sql: Sql, goalId: string): Promise<Experiment | null> {
  for (const experiment of (await experiments.latest(sql, goalId)).reverse()) {
    if (experiment.result === "promoted" && !(await findTurn(sql, experiment.turn_id)).undone) return experiment;
  }
  return null;
}

export async function recordTip(tx: GoalTx, best: Best): Promise<void> {
  const before = await progress.get(tx.sql, tx.goal.id);
  if (before.best?.ground === best.ground) return;
  await changeProgress(tx, { best, baseline: before.baseline ?? best, holdout_fault: null });
  const what = before.baseline ? "The tip has changed, and now measures" : "The baseline is";
  await tx.emit({ type: "recipe_reported", text: `${what} ${shown(best.value)}.` });
}

/** Counts the experiments with no gain. A decision on the last gate resets the count, and a withdrawal does not. */
async function withoutGain(tx: GoalTx): Promise<number> {
  const { gate_id, without_gain } = await progress.get(tx.sql, tx.goal.id);
  const gate = gate_id === null ? null : await findGate(tx.sql, gate_id);
  if (!gate || gate.status === "open" || gate.status === "withdrawn") return without_gain;
  await changeProgress(tx, { gate_id: null, without_gain: 0 });
  return 0;
}

/** Asks the owner whether to go on, if patience has run out. Returns whether it asked. */
export async function askIfFruitless(tx: GoalTx, plan: Plan): Promise<boolean> {
  const count = await withoutGain(tx);
  if (count < plan.patience) return false;
  const { best, baseline } = await progress.get(tx.sql, tx.goal.id);
  const question =
    `${plural(count, "experiment")} in a row brought no gain. The best is ${shown(best?.value ?? 0)}, ` +
    `from a baseline of ${shown(baseline?.value ?? 0)}. Accept that, and finish?\n` +
    `To go on, answer ${CONTINUE}, or answer with a hypothesis of your own.`;
  const gate = await openGateOnce(tx, { cause: { type: "no_gain" }, question });
  await changeProgress(tx, { gate_id: gate.id });
  return true;
}

export async function recordExperiment(
  tx: GoalTx,
  plan: Plan,
  experiment: Experiment,
  best: Best | null,
): Promise<void> {
  await experiments.put(tx.sql, tx.goal.id, experiment, experiment.turn_id);
  await tx.emit({ type: "recipe_reported", text: oneLine(`${experiment.todo_id}: ${experiment.why}`, 200) });
  // Patience bounds a run of experiments that land nothing, in place of the core's own guard.
  tx.goal.turns_without_finish = 0;
  if (best) {
    await changeProgress(tx, { best, without_gain: 0, gate_id: null });
    if (reachesTarget(plan, best)) await cancelUnfinished(tx);
    return;
  }
  await changeProgress(tx, { without_gain: (await withoutGain(tx)) + 1 });
  await askIfFruitless(tx, plan);
}
