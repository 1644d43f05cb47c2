// Auto-research: hypotheses are proposed, each is tried on the best so far, and only a measured gain lands.

import type { WorkContext } from "../../checks/context.ts";
import { finalChecks } from "../../checks/goal-checks.ts";
import { describeProtected } from "../../checks/protection.ts";
import type { BriefSection } from "../../kernel/brief/facts.ts";
import type { Goal, Todo } from "../../kernel/records.ts";
import { awaitsReview } from "../../kernel/routing.ts";
import { oneLine, someOf } from "../../kernel/text.ts";
import { askToAccept, finishOrAskToAccept } from "../../ledger/acceptance.ts";
import { addAllEvidence } from "../../ledger/evidence.ts";
import { openGateOnce } from "../../ledger/gates.ts";
import { type CheckResults, takeFinalChecks } from "../../ledger/goal-checks.ts";
import type { GoalTx, GoalWrite } from "../../ledger/ledger.ts";
import { addTodo } from "../../ledger/todos.ts";
import type { Recipe } from "../../turn/recipe.ts";
import { type CurrentExperiment, experimentsOf, lastPromotion } from "./current.ts";
import { judge, roleOf } from "./judge.ts";
import { bestOnTip } from "./measure.ts";
import { figure } from "./plot.ts";
import { askIfNoGain, recordTip, recordUndo, studyOf, updateState } from "./record.ts";
import type { Best, ShownResult, StudySettings } from "./store.ts";
import { isWorse, PROPOSER, reachesTarget } from "./study.ts";

const ROWS_SHOWN = 12;

const OUTCOMES: Record<ShownResult, string> = {
  promoted: "promoted",
  undone: "undone by the owner",
  no_gain: "no gain",
  overfit: "did not hold up",
  no_metric: "the metric failed",
  no_change: "changed nothing",
  refused: "broke a rule or a check",
};

function askForHypotheses(tried: CurrentExperiment[]): string {
  const rows = tried.map(
    ({ value, result, hypothesis }) =>
      `${value === null ? "-" : figure(value)} | ${OUTCOMES[result]} | ${oneLine(hypothesis, 70)}`,
  );
  const table =
    rows.length > 0
      ? `The latest that were tried:\nvalue | result | hypothesis\n${rows.join("\n")}`
      : "Nothing has been tried yet.";
  return `Propose hypotheses that could improve the metric.\nReturn each as one of the result file's "todos", and change no file.\n${table}`;
}

/** The goal ends by itself only if an experiment reached the target. Otherwise the owner is asked. */
async function finish(tx: GoalTx, settings: StudySettings, results: CheckResults, best: Best): Promise<void> {
  if (!(await takeFinalChecks(tx, results))) return;
  const last = await lastPromotion(tx.sql, tx.goal.id);
  const earned = last && last.value !== null && reachesTarget(settings, { value: last.value });
  if (earned && !isWorse(settings, best.holdout, last.holdout)) return finishOrAskToAccept(tx, "recipe");
  const how = last ? ", but after changes that were no experiment: see loopx research status" : " with no experiment.";
  await askToAccept(tx, { type: "target_met" }, `At ${figure(best.value)} it meets its target${how}`);
}

async function next(ctx: WorkContext, goal: Goal): Promise<GoalWrite> {
  const study = await studyOf(ctx, goal);
  const { settings } = study;
  const best = await bestOnTip(study);
  if ("gate" in best)
    return async (tx) => {
      await updateState(tx, { holdout_fault: best.holdout_fault });
      await openGateOnce(tx, { ...best.gate, evidence_id: await addAllEvidence(tx, null, ctx.evidence) });
    };
  const results = reachesTarget(settings, best) ? await finalChecks(ctx, goal) : null;
  return async (tx) => {
    await recordTip(tx, best);
    if (results) return finish(tx, settings, results, best);
    await addAllEvidence(tx, null, ctx.evidence);
    if (await askIfNoGain(tx, settings)) return;
    const text = askForHypotheses(await experimentsOf(tx.sql, goal.id, ROWS_SHOWN));
    await addTodo(tx, { text, origin: "recipe", needs: [PROPOSER] });
  };
}

async function briefing(ctx: WorkContext, goal: Goal, todo: Todo): Promise<BriefSection[]> {
  const { settings, known } = await studyOf(ctx, goal);
  const guarded = await describeProtected(ctx.rt.repository, goal, [settings.metric]);
  const source = settings.field === null ? "the last number printed by" : `the field "${settings.field}" printed by`;
  const advice = {
    proposal:
      "Each hypothesis is one small change, tried alone on the best so far. Make them differ from what was tried. They do not split this todo, which then is done.",
    experiment:
      "This todo is one experiment. Make just that change. LoopX measures it, and keeps it only if it beats the best. " +
      'A result that is worse is a result too. Run long training as a "wait". Any "todos" that you return are further hypotheses.',
    upkeep: null,
  }[await roleOf(ctx, goal, todo)];
  const lines = [
    `The aim is to ${settings.direction} ${source}: ${settings.metric}`,
    known &&
      `The best so far is ${figure(known.value)}${settings.target === null ? "" : `, and the target is ${figure(settings.target)}`}.`,
    !known && settings.target !== null && `The target is ${figure(settings.target)}.`,
    !awaitsReview(todo, goal) && advice,
    guarded.length > 0 && `Changes to these are left out: ${oneLine(someOf(guarded), 150)}`,
  ];
  return [{ title: "Research", text: lines.filter(Boolean).join("\n") }];
}

export const research: Recipe = { next, judge, briefing, afterUndo: recordUndo };
