// Records a study's progress. Each function writes inside its caller's transaction.

import type { WorkContext } from "../../checks/context.ts";
import { CONTINUE } from "../../kernel/gates.ts";
import type { Goal, Turn } from "../../kernel/records.ts";
import { oneLine, plural } from "../../kernel/text.ts";
import { cancelUnfinished } from "../../ledger/cancellation.ts";
import { findGate } from "../../ledger/find.ts";
import { openGateOnce } from "../../ledger/gates.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import { bestOf, groundOf } from "./current.ts";
import { figure } from "./plot.ts";
import {
  type Best,
  type Experiment,
  experiments,
  type StudySettings,
  type StudyState,
  studySettings,
  studyState,
} from "./store.ts";
import { reachesTarget } from "./study.ts";

/** A research goal, with its settings and the figures of its tip if they are on record. */
export interface Study {
  ctx: WorkContext;
  goal: Goal;
  settings: StudySettings;
  known: Best | null;
}

export function studyOf(ctx: WorkContext, goal: Goal): Promise<Study> {
  return ctx.rt.db.read(async (sql) => {
    const settings = await studySettings.get(sql, goal.id);
    return { ctx, goal, settings, known: await bestOf(sql, goal) };
  });
}

export async function updateState({ sql, goal }: GoalTx, changes: Partial<StudyState>): Promise<void> {
  await studyState.put(sql, goal.id, { ...(await studyState.get(sql, goal.id)), ...changes });
}

export async function recordTip(tx: GoalTx, best: Best): Promise<void> {
  const before = await studyState.get(tx.sql, tx.goal.id);
  if (before.best?.ground === best.ground) return;
  await updateState(tx, { best, baseline: before.baseline ?? best, holdout_fault: null });
  const what = before.baseline ? "The tip has changed, and now measures" : "The baseline is";
  await tx.emit({ type: "recipe_reported", text: `${what} ${figure(best.value)}.` });
}

/** Undoing the newest change brings back the files before it, and so their figures. Any other tip must be measured. */
export async function recordUndo(tx: GoalTx, turn: Turn, formerTip: string): Promise<void> {
  const { sql, goal } = tx;
  const { best } = await studyState.get(sql, goal.id);
  if (best?.turn_id !== turn.id || best.ground !== groundOf(goal, formerTip)) return;
  const replaced = (await experiments.find(sql, goal.id, turn.id))?.replaced;
  if (replaced) await recordTip(tx, { ...replaced, ground: groundOf(goal, goal.tip) });
}

/** Counts the experiments with no gain. A decision on the last gate resets the count, and a withdrawal does not. */
async function withoutGain(tx: GoalTx): Promise<number> {
  const { gate_id, without_gain } = await studyState.get(tx.sql, tx.goal.id);
  const gate = gate_id === null ? null : await findGate(tx.sql, gate_id);
  if (!gate || gate.status === "open" || gate.status === "withdrawn") return without_gain;
  await updateState(tx, { gate_id: null, without_gain: 0 });
  return 0;
}

/** Asks the owner whether to go on, if patience has run out. Returns whether it asked. */
export async function askIfNoGain(tx: GoalTx, settings: StudySettings): Promise<boolean> {
  const count = await withoutGain(tx);
  if (count < settings.patience) return false;
  const { best, baseline } = await studyState.get(tx.sql, tx.goal.id);
  const question =
    `${plural(count, "experiment")} in a row brought no gain. The best is ${figure(best?.value ?? 0)}, ` +
    `from a baseline of ${figure(baseline?.value ?? 0)}. Accept that, and finish?\n` +
    `To go on, answer ${CONTINUE}, or answer with a hypothesis of your own.`;
  const gate = await openGateOnce(tx, { cause: { type: "no_gain" }, question });
  await updateState(tx, { gate_id: gate.id });
  return true;
}

export async function recordExperiment(tx: GoalTx, settings: StudySettings, experiment: Experiment, best: Best | null) {
  await experiments.put(tx.sql, tx.goal.id, experiment, experiment.turn_id);
  await tx.emit({ type: "recipe_reported", text: oneLine(`${experiment.todo_id}: ${experiment.why}`, 200) });
  // Patience bounds a run of experiments that land nothing, in place of the core's own guard.
  tx.goal.turns_without_finish = 0;
  if (best) {
    await updateState(tx, { best, without_gain: 0, gate_id: null });
    if (reachesTarget(settings, best)) await cancelUnfinished(tx);
    return;
  }
  await updateState(tx, { without_gain: (await withoutGain(tx)) + 1 });
  await askIfNoGain(tx, settings);
}
