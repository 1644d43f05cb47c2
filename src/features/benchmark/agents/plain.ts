// Runs the agent once on the instruction, with no loop.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Secrets } from "../../../boundary/secrets.ts";
import { TIMING } from "../../../kernel/limits.ts";
import { tokensIn } from "../../../kernel/quota.ts";
import { NO_USAGE, type Usage } from "../../../kernel/records.ts";
import { removeFolder } from "../../../process/files.ts";
import { repeat } from "../../../process/timers.ts";
import { readResult } from "../../../turn/result-file.ts";
import { faultOf, launchInside, type MountedHost, OUT_OF_TOKENS, sharedFolder } from "./mounted-host.ts";
import type { AgentOutcome, StepRun } from "./trial-agent.ts";

const NO_SECRETS = new Secrets();

export async function runPlain(mounted: MountedHost, stepRun: StepRun): Promise<AgentOutcome> {
  const { host, agent } = mounted;
  const exchange = join(sharedFolder(stepRun.scope.scratch), "exchange");
  removeFolder(exchange);
  mkdirSync(exchange);
  const variables = { LOOPX_RESULT: join(exchange, "result.json") };
  const spent = new AbortController();
  const signal = AbortSignal.any([stepRun.signal, spent.signal]);
  let usage = NO_USAGE;
  const note = (latest: Usage): void => {
    if (Object.values(latest).some((amount) => amount !== null)) usage = latest;
    if (tokensIn(usage) > (stepRun.tokensLeft ?? Infinity)) spent.abort();
  };
  const readUsage = async (): Promise<void> => {
    if (host.usageInResultFile) note(readResult(variables.LOOPX_RESULT, NO_SECRETS).usage);
  };
  const stopReading = stepRun.tokensLeft === null ? async () => {} : repeat(TIMING.pollMs, readUsage);
  const launch = launchInside(mounted, stepRun, variables);
  const result = await host
    .run({
      ...{
        agent,
        exchange,
        variables,
        signal,
        brief: `${stepRun.step.instruction}\n`,
        workspace: stepRun.environment.workdir,
      },
      ...{ artifacts: "/logs/artifacts", budgetMicros: null, timeoutMs: stepRun.timeoutMs, sandboxed: true },
      launch: (command) => launch({ ...command, signal: AbortSignal.any([signal, command.signal ?? signal]) }),
      emit(event) {
        if (event.type === "output") stepRun.write(event.text);
        if (event.type === "usage") note(event.usage);
      },
    })
    .finally(stopReading);
  const wasCut = spent.signal.aborted;
  await readUsage();
  if (result.ending !== "finished" && result.message) stepRun.write(`\n${result.message}\n`);
  // An agent that spent tokens did start, even if its exit code means "command not found".
  const worked = result.worked || tokensIn(usage) > 0;
  return {
    usage,
    turns: 1,
    fault: wasCut ? OUT_OF_TOKENS : stepRun.signal.aborted ? null : faultOf({ ...result, worked }),
  };
}
