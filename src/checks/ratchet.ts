// The checks that a turn's work must pass, and whose fault it is when it does not.
import type { Claim, Colour, Goal, Todo } from "../kernel/records.ts";
import { type Failure, failed, termsOf, type Verdict } from "../kernel/verdict.ts";
import type { Job } from "./context.ts";
import { heldAsProtected, type Proof, prove } from "./proof.ts";
import { standardFor } from "./protection.ts";
import { colourOf, explain, type Run, runCheck } from "./run.ts";

/** Runs the todo's check for a `done`, and the goal's for any change. A null commit is the tip itself. */
export async function runChecks(
  job: Job,
  goal: Goal,
  todo: Todo,
  claim: Claim,
  commit: string | null,
): Promise<Verdict> {
  const outcome = claim.outcome === "done" ? "done" : "progress";
  const own = outcome === "done" ? todo.check : null;
  const standard = await standardFor(job.rt.repository, goal, todo);
  const relying: Proof[] = [];
  let goalCheck: Colour | null = null;
  for (const command of new Set([own, (commit || goal.in_place) && goal.check].flatMap((check) => check || []))) {
    const isGoals = command === goal.check;
    const run: Proof =
      isGoals || todo.check_by_owner
        ? await prove(job, goal, standard, commit ?? goal.tip, command)
        : { ...(await runCheck(job, goal, commit ?? goal.tip, command)), reliance: null };
    if (isGoals) goalCheck = colourOf(run);
    if (run.reliance) relying.push(run);
    if (run.result === "passed") continue;
    const usedToWork = run.kind === "setup" || (isGoals && goal.check_at_tip !== "red");
    const verdict = (usedToWork && (await blame(job, goal, command, run))) || (command === own && refused(run));
    if (verdict) return verdict;
  }
  const unapproved = relying.find(({ reliance }) => !reliance?.waived)?.reliance;
  if (unapproved) return heldAsProtected(job, todo, standard, unapproved);
  const unproven = relying.some(({ command }) => command === own);
  return { outcome, commit, paths: [], goalCheck, unproven, approved: standard.approved, terms: termsOf(goal, todo) };
}

function refused(run: Run, preface = ""): Failure {
  return failed(run.result === "timed_out" ? "timeout" : "check_failed", preface + explain(run));
}

/** It is the turn's fault only if it works without the turn. Null when it is not known ever to have worked. */
async function blame(job: Job, goal: Goal, command: string, run: Run): Promise<Verdict | null> {
  const broke = refused(run, "The change breaks what worked without it. ");
  // In place, the tip cannot be had back to compare with.
  if (goal.in_place) return run.kind === "setup" || goal.check_at_tip === "green" ? broke : null;
  const onTip = await runCheck(job, goal, goal.tip, command);
  if (onTip.kind !== "setup" && (run.kind === "setup" || onTip.result === "passed")) return broke;
  if (onTip.kind !== "setup" && goal.check_at_tip === null) return null;
  const question = `${onTip.headline} It passed on this very commit before, so the cause is outside the project's files.\nMend that, then approve.`;
  return { outcome: "blocked", gate: { kind: "setup", question }, finished: true, detail: explain(onTip) };
}
