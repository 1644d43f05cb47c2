// Runs a check on exactly one commit, in the goal's check workspace.

import type { FillOptions, Workspace } from "../git/workspace.ts";
import { branchOf, type Goal } from "../kernel/records.ts";
import { inCheckSlot } from "../project/check-slots.ts";
import { checksFolder } from "../project/project.ts";
import { type CommandRun, record, runCommand } from "./command.ts";
import type { WorkContext } from "./context.ts";
import { fillAndSetUp } from "./setup.ts";

/** The workspace in which checks run. Only the process at the head of the goal's queue may use it. */
export function checkWorkspace({ rt }: WorkContext, goal: Goal): Workspace {
  return rt.workspace(goal, checksFolder(rt.project, goal.id));
}

export function readyForChecks(ctx: WorkContext, goal: Goal, commit: string): Promise<CommandRun | null> {
  const contents: FillOptions = { head: commit, branch: branchOf(goal), holder: null, keep: "from_setup" };
  return fillAndSetUp(ctx, goal, checkWorkspace(ctx, goal), contents);
}

export interface CheckOptions {
  /** What to note with the evidence. */
  remark?: string;
  /** Whether a failure would change nothing, as for a goal's check that is red on the tip. */
  mayFail?: boolean;
  /** Whether no other check may run meanwhile, whose server could answer this one's tests. */
  alone?: boolean;
}

/**
 * Runs a check with the goal's retries. If setup fails, returns setup's run instead.
 * Checks that run at once may fight over a port or a database, so one that fails beside another is run again alone.
 */
export async function runCheck(
  ctx: WorkContext,
  goal: Goal,
  commit: string,
  command: string,
  { remark, mayFail = false, alone = false }: CheckOptions = {},
): Promise<CommandRun> {
  for (let retries = 0, clashed = false; ; ) {
    const failedSetup = await readyForChecks(ctx, goal, commit);
    if (failedSetup) return failedSetup;
    const role = alone || clashed ? "lone_check" : "check";
    const { result: run, overlapped } = await inCheckSlot(ctx.rt, role, ctx.signal, () =>
      runCommand(ctx, goal, checkWorkspace(ctx, goal), "check", command),
    );
    const isFinal = run.result === "passed" || run.result === "could_not_start";
    const isSuspect = !isFinal && overlapped && role === "check" && !mayFail;
    const flaky = run.result === "passed" && retries > 0;
    const remarks = [
      remark,
      isSuspect && "beside another check",
      clashed && "alone",
      flaky && `flaky: passed on run ${retries + 1}`,
    ];
    record(ctx, run, commit, { remark: remarks.filter(Boolean).join(", ") || null, flaky });
    if (isSuspect) clashed = true;
    else if (isFinal || retries++ >= goal.check_retries) return run;
  }
}
