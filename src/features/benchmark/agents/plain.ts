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
import { faultOf, type HostRun, launchInside, OUT_OF_TOKENS, placeInTask, sharedFolder } from "./mounted-host.ts";
import type { AgentOutcome } from "./trial-agent.ts";

const NO_SECRETS = new Secrets();

export async function runPlain(run: HostRun): Promise<AgentOutcome> {
  const { host, agent } = run.mounted;
  const exchange = join(sharedFolder(run.scope.scratch), "exchange");
  removeFolder(exchange);
  mkdirSync(exchange);
  const variables = { LOOPX_RESULT: join(exchange, "result.json") };
  const spent = new AbortController();
  const signal = AbortSignal.any([run.signal, spent.signal]);
  let usage = NO_USAGE;
  const note = (latest: Usage): void => {
    if (Object.values(latest).some((amount) => amount !== null)) usage = latest;
    if (tokensIn(usage) > (run.tokensLeft ?? Infinity)) spent.abort();
  };
  const readUsage = async (): Promise<void> => {
    if (host.usageInResultFile) note(readResult(variables.LOOPX_RESULT, NO_SECRETS).usage);
  };
  const stopReading = run.tokensLeft === null ? async () => {} : repeat(TIMING.pollMs, readUsage);
  const launch = launchInside(run, variables);
  const result = await host
    .run({
      ...{ agent, exchange, variables, signal, brief: `${run.step.instruction}\n`, ...placeInTask(run) },
      ...{ artifacts: "/logs/artifacts", budgetMicros: null, timeoutMs: run.timeoutMs },
      ...{ untrusted: false, conversation: null },
      launch: (command) => launch({ ...command, signal: AbortSignal.any([signal, command.signal ?? signal]) }),
      emit(event) {
        if (event.type === "output") run.write(event.text);
        if (event.type === "usage") note(event.usage);
      },
    })
    .finally(stopReading);
  const wasCut = spent.signal.aborted;
  await readUsage();
  if (result.ending !== "finished" && result.message) run.write(`\n${result.message}\n`);
  // An agent that spent tokens did start, even if its exit code means "command not found".
  const worked = result.worked || tokensIn(usage) > 0;
  return {
    usage,
    turns: 1,
    fault: wasCut ? OUT_OF_TOKENS : run.signal.aborted ? null : faultOf({ ...result, worked }),
  };
}
