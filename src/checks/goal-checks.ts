// The checks of a whole goal: a trial before its first turn, and the final checks after its last.

import { CONTINUE, type GateDraft } from "../kernel/gates.ts";
import type { Goal } from "../kernel/records.ts";
import { oneLine } from "../kernel/text.ts";
import { validationKeyOf } from "../kernel/verdict.ts";
import type { CheckResults } from "../ledger/goal-checks.ts";
import { verifiedTodos } from "../store/todos.ts";
import type { WorkContext } from "./context.ts";
import { asApproved, prove } from "./proof.ts";
import { refusedChanges } from "./protection.ts";
import { type CommandRun, checkWorkspace, colourOf, readyForChecks, runCheck } from "./run.ts";

/** npm exits with 1 for a mistyped check, as it does for tests that fail. */
const NO_SUCH_SCRIPT = /^(npm (error|ERR!) Missing script|Unknown command): ".*"$/m;

export function setupGate(run: CommandRun): GateDraft {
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

function noResults({ evidence }: WorkContext, goal: Goal): CheckResults {
  return { validationKey: validationKeyOf(goal), evidence, fault: null, goalCheck: null, failing: [], reliesOn: [] };
}

export async function firstTrial(ctx: WorkContext, goal: Goal): Promise<CheckResults> {
  let run: CommandRun | null = null;
  if (goal.check) run = await runCheck(ctx, goal, await asApproved(ctx, goal, goal.tip, goal.check), goal.check);
  else if (goal.setup) run = await readyForChecks(ctx, goal, goal.tip);
  const unknown = run?.result === "failed" && NO_SUCH_SCRIPT.exec(run.output);
  if (run && unknown) run = { ...run, result: "could_not_start", output: unknown[0] };
  const broken = run?.kind === "setup" || run?.result === "could_not_start";
  const fault = run && broken ? setupGate(run) : null;
  return { ...noResults(ctx, goal), fault, goalCheck: run?.kind === "check" ? colourOf(run) : null };
}

/** The final checks run in a new workspace, so that nothing an earlier check left behind can help. */
export async function finalChecks(ctx: WorkContext, goal: Goal): Promise<CheckResults> {
  const verified = await ctx.rt.db.read((sql) => verifiedTodos(sql, goal.id));
  const results = noResults(ctx, goal);
  checkWorkspace(ctx, goal).remove();
  const commands = [...new Set([goal, ...verified].flatMap(({ check }) => check ?? []))];
  const refused = await refusedChanges(ctx.rt.repository, goal, goal.tip, commands);
  results.reliesOn.push(...refused.map(({ path }) => path));
  for (const command of commands) {
    const run = await prove(ctx, goal, goal, goal.tip, command);
    if (run.kind === "setup") return { ...results, fault: setupGate(run) };
    if (command === goal.check) results.goalCheck = colourOf(run);
    if (results.goalCheck === "red") break;
    if (run.result !== "passed" || run.unapproved) results.failing.push(command);
    results.reliesOn.push(...(run.unapproved?.edited.map(({ path }) => path) ?? []));
  }
  return results;
}
