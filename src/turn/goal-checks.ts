// The checks that LoopX runs outside any turn: before the first, and after the last.

import { contextOutsideTurns, type WorkContext } from "../checks/context.ts";
import { asApproved, prove } from "../checks/proof.ts";
import { checkWorkspace, colourOf, type Run, readyForChecks, runCheck } from "../checks/run.ts";
import { unfinishedTodos } from "../kernel/decide.ts";
import type { GateDraft } from "../kernel/gates.ts";
import { CONTINUE } from "../kernel/gates.ts";
import type { Goal } from "../kernel/records.ts";
import { oneLine } from "../kernel/text.ts";
import { termsOf } from "../kernel/verdict.ts";
import { assessGoal } from "../ledger/assessment.ts";
import { findGoal } from "../ledger/find.ts";
import { type CheckResults, isStillAtEnd, recordFinalChecks, recordTrial } from "../ledger/goal-checks.ts";
import { changeGoal, type GoalWrite } from "../ledger/ledger.ts";
import { followFolder } from "../project/isolation/in-place.ts";
import { inQueue } from "../project/presence.ts";
import { verifiedTodos } from "../store/todos.ts";
import { recipeOf } from "./recipe.ts";
import type { Runtime } from "./runtime.ts";

/** npm exits with 1 for a mistyped check, as it does for tests that fail. */
const NO_SUCH_SCRIPT = /^(npm (error|ERR!) Missing script|Unknown command): ".*"$/m;

export function setupGate(run: Run): GateDraft {
  const lastLine = oneLine(run.output.trim().split("\n").at(-1) ?? "", 200);
  const what = `${run.headline}${lastLine && ` It said: ${lastLine}`}`;
  const fix = `Mend that and approve, or change it with loopx goal edit --${run.kind} CMD.`;
  const failed = { type: "setup_failed" } as const;
  if (run.command === "")
    return { cause: failed, question: `${what}\nPut it back and approve, or change that with loopx goal edit.` };
  if (run.kind === "setup") return { cause: failed, question: `${what}\n${fix}` };
  const question = `${what}\n${fix} If making it run is part of the work, answer ${CONTINUE}.`;
  return { cause: { type: "check_cannot_start" }, question };
}

/** Runs the goal's first trial or its final checks, if one is due. Ctrl-C leaves it due. */
export async function runGoalChecks(rt: Runtime, goalId: string, which: "try" | "finish"): Promise<void> {
  try {
    await inQueue(rt, goalId, rt.signal, async () => {
      // Another runner may have done it while this one queued.
      const assessment = await rt.db.read(async (sql) => assessGoal(sql, await findGoal(sql, goalId)));
      const {
        goal: { status, tried },
        gates,
        inFolder,
        decision,
      } = assessment;
      const mayTry = status === "active" && !tried && !inFolder && !gates.some(({ holds }) => holds === "goal");
      if (which === "try" ? !mayTry : decision.step?.type !== "finish") return;
      const ctx = contextOutsideTurns(rt, assessment.goal);
      const goal = await followFolder(ctx, assessment.goal);
      await changeGoal(rt, goalId, await (which === "try" ? firstStep : lastStep)(ctx, goal));
    });
  } catch (error) {
    if (error !== rt.signal.reason) throw error;
  }
}

export async function finishIfDue(rt: Runtime, goalId: string): Promise<void> {
  const goal = await rt.db.read((sql) => findGoal(sql, goalId));
  if (goal.status !== "active" || goal.standing || unfinishedTodos(goal) > 0) return;
  // A check that was edited is tried first.
  if (!goal.tried) await runGoalChecks(rt, goalId, "try");
  await runGoalChecks(rt, goalId, "finish");
}

async function lastStep(ctx: WorkContext, goal: Goal): Promise<GoalWrite> {
  const usual = async (): Promise<GoalWrite> => {
    const results = await finalChecks(ctx, goal);
    return (tx) => recordFinalChecks(tx, results);
  };
  const entry = await (recipeOf(ctx.rt, goal)?.next(ctx, goal) ?? usual());
  return async (tx) => {
    if (await isStillAtEnd(tx, termsOf(goal))) await entry(tx);
  };
}

async function firstStep(ctx: WorkContext, goal: Goal): Promise<GoalWrite> {
  let run: Run | null = null;
  if (goal.check) run = await runCheck(ctx, goal, await asApproved(ctx, goal, goal.tip, goal.check), goal.check);
  else if (goal.setup) run = await readyForChecks(ctx, goal, goal.tip);
  const unknown = run?.result === "failed" && NO_SUCH_SCRIPT.exec(run.output);
  if (run && unknown) run = { ...run, result: "could_not_start", output: unknown[0] };
  const broken = run?.kind === "setup" || run?.result === "could_not_start";
  const fault = run && broken ? setupGate(run) : null;
  const goalCheck = run?.kind === "check" ? colourOf(run) : null;
  return (tx) =>
    recordTrial(tx, { terms: termsOf(goal), evidence: ctx.evidence, fault, goalCheck, failing: [], reliesOn: [] });
}

/** In a new workspace, so that nothing an earlier check left behind can help. */
export async function finalChecks(ctx: WorkContext, goal: Goal): Promise<CheckResults> {
  const verified = await ctx.rt.db.read((sql) => verifiedTodos(sql, goal.id));
  const results: CheckResults = {
    terms: termsOf(goal),
    evidence: ctx.evidence,
    fault: null,
    goalCheck: null,
    failing: [],
    reliesOn: [],
  };
  checkWorkspace(ctx, goal).remove();
  for (const command of new Set([goal, ...verified].flatMap(({ check }) => check ?? []))) {
    const run = await prove(ctx, goal, goal, goal.tip, command);
    if (run.kind === "setup") return { ...results, fault: setupGate(run) };
    if (command === goal.check) results.goalCheck = colourOf(run);
    if (results.goalCheck === "red") break;
    if (run.result !== "passed" || run.unapproved) results.failing.push(command);
    results.reliesOn.push(...(run.unapproved?.edited.map(({ path }) => path) ?? []));
  }
  return results;
}
