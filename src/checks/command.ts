// Runs one of a goal's commands in a workspace, under the goal's limits.

import type { Workspace } from "../git/workspace.ts";
import { formatDuration, formatSize } from "../kernel/amounts.ts";
import { OUTPUT_BYTES } from "../kernel/brief.ts";
import type { Colour, Goal } from "../kernel/records.ts";
import { excerpt, oneLine } from "../kernel/text.ts";
import type { EvidenceDraft } from "../ledger/evidence.ts";
import { couldNotStart } from "../process/exit.ts";
import { Log } from "../process/log.ts";
import { Stopwatch } from "../process/timers.ts";
import type { WorkContext } from "./context.ts";
import { execContextFor } from "./sandbox.ts";

export interface CommandRun {
  kind: "setup" | "check" | "wait";
  command: string;
  result: "passed" | "failed" | "timed_out" | "could_not_start";
  /** One line that says how the command ended. */
  headline: string;
  output: string;
  durationMs: number;
}

export function colourOf(run: CommandRun): Colour {
  return run.result === "passed" ? "green" : "red";
}

export function explain({ headline, output }: Pick<CommandRun, "headline" | "output">): string {
  return `${headline}\n${excerpt(output, OUTPUT_BYTES)}`.trim();
}

const SUBJECTS = { setup: "Setup", check: "The check", wait: "The wait's command" };

export interface CommandOptions {
  /** A name to show in place of the kind and the command. The command then appears nowhere. */
  name?: string;
  /** Receives the command's standard output, without its standard error. */
  onStdout?(text: string): void;
}

export async function runCommand(
  ctx: WorkContext,
  goal: Goal,
  workspace: Workspace,
  kind: CommandRun["kind"],
  command: string,
  { name, onStdout }: CommandOptions = {},
): Promise<CommandRun> {
  const named = name ?? `${SUBJECTS[kind]} \`${oneLine(command, 120)}\``;
  const text = name?.replace(/^The /, "") ?? `${kind}: ${oneLine(command, 200)}`;
  if (kind !== "wait") ctx.rt.observe({ type: "action", goalId: goal.id, turnId: ctx.turnId, text });
  const log = new Log(ctx.secrets.redact);
  // A wait's command shares its workspace with the wait's job.
  const execContext = { ...execContextFor(ctx, goal, workspace), ...(kind === "wait" && { privateFolder: undefined }) };
  const limit = new Stopwatch(goal.turn_timeout_ms);
  const both = (output: string): void => {
    log.write(output);
    onStdout?.(output);
  };
  const signal = AbortSignal.any([ctx.signal, limit.signal]);
  const exit = await ctx.rt
    .launch({ run: command, signal, onStdout: both, onStderr: log.write, apart: onStdout !== undefined }, execContext)
    .finally(() => limit.stop());
  ctx.signal.throwIfAborted();
  const ended = (result: CommandRun["result"], how: string): CommandRun => {
    return { kind, command, result, headline: `${named} ${how}.`, output: log.text(), durationMs: limit.elapsedMs() };
  };
  if (exit.code === 0) return ended("passed", "passed");
  if (exit.overMemory) return ended("failed", `used more than ${formatSize(goal.memory_bytes ?? 0)} of memory`);
  if (limit.signal.aborted) return ended("timed_out", `ran past its limit of ${formatDuration(goal.turn_timeout_ms)}`);
  if (couldNotStart(exit)) return ended("could_not_start", `could not start (exit ${exit.code})`);
  return ended("failed", exit.code === null ? "was killed" : `failed (exit ${exit.code})`);
}

export function record(
  ctx: WorkContext,
  run: CommandRun,
  commit: string,
  notes: Pick<EvidenceDraft, "remark" | "flaky"> = {},
): CommandRun {
  ctx.evidence.push({
    kind: run.kind === "setup" ? "setup" : "check",
    name: run.command,
    content: run.output,
    commit,
    passed: run.result === "passed",
    duration_ms: run.durationMs,
    ...notes,
  });
  return run;
}
