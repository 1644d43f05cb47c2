// The checks that a turn's work must pass, and whose fault it is when it does not.
import type { GateDraft } from "../kernel/gates.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import type { Colour, Goal, Todo, TurnResult } from "../kernel/records.ts";
import { type Failure, failed, type Verdict, validationKeyOf } from "../kernel/verdict.ts";
import { type CommandRun, colourOf, explain } from "./command.ts";
import type { WorkContext } from "./context.ts";
import { heldAsProtected, type ProtectedRun, prove, refusedAgain } from "./proof.ts";
import { protectionFor } from "./protection.ts";
import { runCheck } from "./run.ts";

/** Runs the todo's check for a `done`, and the goal's for any change. A null commit is the tip itself. */
export async function runChecks(
  ctx: WorkContext,
  goal: Goal,
  todo: Todo,
  result: TurnResult,
  commit: string | null,
): Promise<Verdict> {
  const outcome = result.outcome === "done" ? "done" : "progress";
  const own = outcome === "done" ? todo.check : null;
  const rules = await protectionFor(ctx.rt.repository, goal, todo);
  const relying: ProtectedRun[] = [];
  let goalCheck: Colour | null = null;
  // The goal's check is known on the tip, unless it also sees files that are in no commit.
  const mayDiffer = commit !== null || !isolationRulesOf(goal).checksAnyCommit;
  for (const command of new Set([own, mayDiffer && goal.check].flatMap((check) => check || []))) {
    const isGoals = command === goal.check;
    const run: ProtectedRun =
      isGoals || todo.check_by_owner
        ? await prove(ctx, goal, rules, commit ?? goal.tip, command, {
            mayFail: command !== own && goal.check_at_tip === "red",
          })
        : { ...(await runCheck(ctx, goal, commit ?? goal.tip, command)), unapproved: null };
    if (isGoals) goalCheck = colourOf(run);
    if (run.unapproved) relying.push(run);
    if (run.result === "passed") continue;
    const usedToWork = run.kind === "setup" || (isGoals && goal.check_at_tip !== "red");
    const verdict = (usedToWork && (await blame(ctx, goal, command, run))) || (command === own && refused(run));
    if (verdict) return verdict;
  }
  const unapproved = relying.find(({ unapproved }) => !unapproved?.waived)?.unapproved;
  if (unapproved)
    return heldAsProtected(
      ctx,
      todo,
      rules,
      unapproved,
      "The check passes only with the agent's changes to protected files",
    );
  const again = commit && (await refusedAgain(ctx, rules, commit, [goal.check ?? "", todo.check ?? ""]));
  if (again)
    return heldAsProtected(ctx, todo, rules, again, "The agent again changes protected files whose change was refused");
  const unproven = relying.some(({ command }) => command === own);
  return {
    outcome,
    commit,
    paths: [],
    goalCheck,
    unproven,
    approved: rules.approved,
    validationKey: validationKeyOf(goal, todo),
  };
}

function refused(run: CommandRun, preface = ""): Failure {
  return failed(run.result === "timed_out" ? "timeout" : "check_failed", preface + explain(run));
}

/** Blames the turn only if the command passes without its change. Returns null if it is not known ever to pass. */
async function blame(ctx: WorkContext, goal: Goal, command: string, run: CommandRun): Promise<Verdict | null> {
  const broke = refused(run, "The change breaks what worked without it. ");
  // With no way to check the tip itself, its last result is all there is to compare with.
  if (!isolationRulesOf(goal).checksAnyCommit)
    return run.kind === "setup" || goal.check_at_tip === "green" ? broke : null;
  const onTip = await runCheck(ctx, goal, goal.tip, command);
  if (onTip.kind !== "setup" && (run.kind === "setup" || onTip.result === "passed")) return broke;
  if (onTip.kind !== "setup" && goal.check_at_tip === null) return null;
  const advice = onTip.advice ? `${onTip.advice}\n` : "";
  const question = `${onTip.headline} It passed on this very commit before, so the cause is outside the project's files.\n${advice}Mend that, then approve.`;
  const gate: GateDraft = { cause: { type: "environment_changed" }, question };
  return { outcome: "blocked", gate, finished: true, detail: explain(onTip) };
}
