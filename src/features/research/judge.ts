// The evaluator and promoter. What an agent says that it scored is never read.

import { protectedChanges, strictCommit } from "../../checks/protection.ts";
import type { Todo } from "../../kernel/records.ts";
import { oneLine, someOf } from "../../kernel/text.ts";
import {
  doneWithoutLanding,
  failed,
  isLanding,
  KEPT_UNTIL_FINISHED,
  type Landing,
  type Verdict,
} from "../../kernel/verdict.ts";
import { changeGoal, type GoalTx } from "../../ledger/ledger.ts";
import { addProposed } from "../../ledger/todos.ts";
import type { Submission, Validate } from "../../turn/recipe.ts";
import { commitWork, type Snapshot } from "../../turn/snapshot.ts";
import { bestOnTip, groundOf, measure } from "./measure.ts";
import { changeProgress, recordExperiment, recordTip, studyOf } from "./record.ts";
import {
  type Best,
  beats,
  commandsOf,
  EXECUTOR,
  type Experiment,
  experiments,
  gainOf,
  isWorse,
  type Plan,
  plans,
  progress,
  type Score,
  shown,
} from "./study.ts";

type Finding = Pick<Experiment, "result" | "why"> & Partial<Experiment>;

export function roleOf({ origin, merges }: Todo): "proposal" | "experiment" | "upkeep" {
  if (origin === "recipe") return "proposal";
  return origin === "finish" || merges ? "upkeep" : "experiment";
}

export function judge(submission: Submission, validate: Validate): Promise<Verdict> {
  const role = roleOf(submission.todo);
  if (role === "upkeep") return judgeUpkeep(submission, validate);
  return role === "proposal" ? takeProposal(submission) : judgeExperiment(submission, validate);
}

/** Mending a check or a merge lands with no gain, and the core does not know the scripts that measure. */
function judgeUpkeep(submission: Submission, validate: Validate): Promise<Verdict> {
  const { live, goal } = submission;
  const { db, repository } = live.rt;
  const guardScripts = async (landing: Landing, commit: string): Promise<Verdict> => {
    const plan = await db.read((sql) => plans.get(sql, goal.id));
    const changed = async (commands: string[]): Promise<string[]> =>
      (await protectedChanges(repository, { ...goal, approved: landing.approved }, commit, commands)).map(
        ({ path }) => path,
      );
    const guarded = await changed([]);
    const scripts = (await changed(commandsOf(plan))).filter((path) => !guarded.includes(path));
    return scripts.length === 0 ? landing : failed("out_of_scope", `Leave as the owner has it: ${someOf(scripts)}.`);
  };
  return validate({ ...submission, measure: guardScripts });
}

function addHypotheses(tx: GoalTx, { live, claim }: Submission): Promise<void> {
  return addProposed(
    tx,
    live.turnId,
    claim.todos.map((todo) => ({ ...todo, needs: [...new Set([EXECUTOR, ...todo.needs])] })),
  );
}

/** Whatever the proposer changed is left behind. */
async function takeProposal(submission: Submission): Promise<Verdict> {
  const { live, goal, todo, claim, added } = submission;
  const count = claim.todos.length + added;
  if (count === 0 && claim.outcome === "progress") return KEPT_UNTIL_FINISHED;
  if (count === 0)
    return failed("bad_result", 'It proposed nothing. Put each hypothesis in the result file\'s "todos".');
  live.onLanding = (tx) => addHypotheses(tx, submission);
  return doneWithoutLanding(goal, todo, `It proposed ${count === 1 ? "1 hypothesis" : `${count} hypotheses`}.`);
}

/** The work without its changes to protected files, so that what lands is just what was measured. */
async function trimmed(
  { live, goal, todo, work, message }: Submission,
  plan: Plan,
): Promise<{ work: Snapshot | null; leftOut: string[] }> {
  const { repository } = live.rt;
  const commands = [...commandsOf(plan), ...(goal.check ? [goal.check] : [])];
  const own = new Set(work?.change.files.map(({ path }) => path));
  const edited = (work ? await protectedChanges(repository, goal, work.commit, commands) : []).filter(({ path }) =>
    own.has(path),
  );
  if (!work || edited.length === 0) return { work, leftOut: [] };
  const tree = `${await strictCommit(repository, work.commit, edited)}^{tree}`;
  const commit = await commitWork(live.rt, live.turn, todo, tree, work.base, message);
  const change = await repository.change(work.base, commit);
  return { work: { commit, base: work.base, change }, leftOut: edited.map(({ path }) => path) };
}

function shortOf(plan: Plan, score: Score, best: Score): Finding {
  const noise = shown(Math.max(score.noise, best.noise));
  const how = gainOf(plan, score.value, best.value) > 0 ? `is within the noise, ${noise}, of` : "does not beat";
  return { ...score, result: "no_gain", why: `Not promoted: ${shown(score.value)} ${how} ${shown(best.value)}.` };
}

/** The held-out command is run only on a winner, so that as little as can be is learnt from it. */
async function evaluate({ live, goal }: Submission, plan: Plan, best: Best, commit: string): Promise<Finding> {
  const score = await measure(live, goal, plan, commit, "metric");
  if ("fault" in score) return { result: "no_metric", why: `Not promoted. ${score.fault}` };
  if (!beats(plan, score, best)) return shortOf(plan, score, best);
  const beaten = `${shown(score.value)} beats ${shown(best.value)}`;
  const held = plan.holdout === null ? null : await measure(live, goal, plan, commit, "holdout");
  const holdout = held && "value" in held ? held.value : null;
  const failure = held && "fault" in held && !(held.succeeded && best.holdout === null) ? held.fault : null;
  const worse = isWorse(plan, holdout, best.holdout);
  if (failure === null && !worse) return { ...score, holdout, result: "promoted", why: `Promoted: ${beaten}.` };
  const why = `Not promoted: ${beaten}, but the gain did not hold on held-out data.`;
  return { ...score, holdout, holdout_fault: failure, result: "overfit", why };
}

/** For work that conflicts with a newer best. Null if it gained on its own start, and so is worth a repair. */
async function evaluateAlone(
  { live, goal }: Submission,
  plan: Plan,
  { commit, base }: Snapshot,
): Promise<Finding | null> {
  const { earlier, baseline } = await live.rt.db.read(async (sql) => ({
    earlier: await experiments.latest(sql, goal.id),
    baseline: (await progress.get(sql, goal.id)).baseline,
  }));
  const parent = earlier.find((each) => each.commit === base);
  const start = parent ?? (baseline?.ground === groundOf(goal, base) ? baseline : null);
  if (!start || start.value === null) return null;
  const [score, before] = [
    await measure(live, goal, plan, commit, "metric"),
    { value: start.value, noise: start.noise ?? 0 },
  ];
  const parent_id = parent?.todo_id ?? null;
  if ("fault" in score) return { parent_id, result: "no_metric", why: `Not promoted. ${score.fault}` };
  return beats(plan, score, before) ? null : { ...shortOf(plan, score, before), parent_id };
}

/** Either the finding with the verdict that goes with it, or a verdict that leaves the experiment unfinished. */
async function tryOut(
  submission: Submission,
  validate: Validate,
  plan: Plan,
  best: Best,
): Promise<{ verdict: Verdict; finding: Finding | null }> {
  const { goal, todo, claim, work } = submission;
  const dropped = doneWithoutLanding(goal, todo, "");
  const unchanged: Finding = { result: "no_change", why: "Not promoted: it changed nothing." };
  if (!work?.change.files.length) return { verdict: dropped, finding: unchanged };
  let finding: Finding = unchanged;
  const measured = async (landing: Landing, commit: string): Promise<Verdict> => {
    finding = await evaluate(submission, plan, best, commit);
    return finding.result === "promoted" ? landing : dropped;
  };
  const verdict = await validate({ ...submission, claim: { ...claim, outcome: "done" }, measure: measured });
  if (isLanding(verdict)) return { verdict, finding };
  if (verdict.outcome !== "failed") return { verdict, finding: null };
  if (verdict.reason !== "conflict")
    return { verdict: dropped, finding: { result: "refused", why: `Not promoted. ${oneLine(verdict.detail, 300)}` } };
  const alone = verdict.contested ? await evaluateAlone(submission, plan, work) : null;
  return { verdict: alone ? dropped : verdict, finding: alone };
}

async function judgeExperiment(submission: Submission, validate: Validate): Promise<Verdict> {
  const { live, goal, todo, claim, hasOpenChildren } = submission;
  if (hasOpenChildren || (claim.outcome === "progress" && claim.todos.length === 0)) return KEPT_UNTIL_FINISHED;
  const { plan, known } = await studyOf(live, goal);
  const best = await bestOnTip(live, goal, plan, known);
  await changeGoal(live.rt, goal.id, (tx) =>
    "gate" in best ? changeProgress(tx, { holdout_fault: best.holdout_fault }) : recordTip(tx, best),
  );
  if ("gate" in best) return { outcome: "blocked", gate: best.gate, finished: true, detail: best.gate.question };

  const { work, leftOut } = await trimmed(submission, plan);
  const { verdict, finding } = await tryOut({ ...submission, work }, validate, plan, best);
  if (!finding || !isLanding(verdict)) return verdict;
  const aside = leftOut.length > 0 ? ` Its changes to protected files were left out: ${someOf(leftOut)}.` : "";
  const experiment: Experiment = {
    ...{
      todo_id: todo.id,
      turn_id: live.turnId,
      hypothesis: todo.text,
      parent_id: best.todo_id,
      commit: verdict.commit,
    },
    ...{ value: null, noise: null, holdout: null, holdout_fault: null },
    ...finding,
    why: finding.why + aside,
  };
  const { value, noise, holdout, commit } = experiment;
  const promoted =
    commit !== null && value !== null
      ? { value, noise: noise ?? 0, holdout, todo_id: todo.id, ground: groundOf(goal, commit) }
      : null;
  live.onLanding = async (tx) => {
    await addHypotheses(tx, submission);
    await recordExperiment(tx, plan, experiment, promoted);
  };
  return { ...verdict, detail: experiment.why, proven: promoted !== null };
}
