// The bare agent: the instruction, and one run.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Secrets } from "../../../boundary/secrets.ts";
import { TIMING } from "../../../kernel/limits.ts";
import { tokensIn } from "../../../kernel/quota.ts";
import { NO_USAGE, type Usage } from "../../../kernel/records.ts";
import { removeFolder } from "../../../process/files.ts";
import { repeat } from "../../../process/timers.ts";
import { readResult } from "../../../turn/result-file.ts";
import { faultOf, type Guest, launchInside, OUT_OF_TOKENS, sharedFolder } from "./mounted-host.ts";
import type { Played, Round } from "./trial-agent.ts";

const NO_SECRETS = new Secrets();

export async function playOnce(guest: Guest, round: Round): Promise<Played> {
  const { host, agent } = guest;
  const exchange = join(sharedFolder(round.stage.scratch), "exchange");
  removeFolder(exchange);
  mkdirSync(exchange);
  const variables = { LOOPX_RESULT: join(exchange, "result.json") };
  const spent = new AbortController();
  const signal = AbortSignal.any([round.signal, spent.signal]);
  let usage = NO_USAGE;
  const note = (latest: Usage): void => {
    if (Object.values(latest).some((amount) => amount !== null)) usage = latest;
    if (tokensIn(usage) > (round.tokensLeft ?? Infinity)) spent.abort();
  };
  const readUsage = async (): Promise<void> => {
    if (host.usageFrom === "result_file") note(readResult(variables.LOOPX_RESULT, NO_SECRETS).usage);
  };
  const stopReading = round.tokensLeft === null ? async () => {} : repeat(TIMING.pollMs, readUsage);
  const launch = launchInside(guest, round, variables);
  const result = await host
    .run({
      ...{ agent, exchange, variables, signal, brief: `${round.instruction}\n`, workspace: round.environment.workdir },
      ...{ artifacts: "/logs/artifacts", budgetMicros: null, timeoutMs: round.timeoutMs, sandboxed: true },
      launch: (command) => launch({ ...command, signal: AbortSignal.any([signal, command.signal ?? signal]) }),
      emit(event) {
        if (event.type === "output") round.write(event.text);
        if (event.type === "usage") note(event.usage);
      },
    })
    .finally(stopReading);
  const wasCut = spent.signal.aborted;
  await readUsage();
  if (result.ending !== "finished" && result.message) round.write(`\n${result.message}\n`);
  // One that spent tokens did start, though its exit status be that of a command that is not there.
  const worked = result.worked || tokensIn(usage) > 0;
  return {
    usage,
    turns: 1,
    fault: wasCut ? OUT_OF_TOKENS : round.signal.aborted ? null : faultOf({ ...result, worked }),
  };
}
