import { execute, preview } from "../../app/execute.ts";
import type { Globals } from "../../cli/commands.ts";
import type { Terminal } from "../../cli/terminal.ts";
import { plural } from "../../kernel/text.ts";
import { workerTemporal } from "./index.ts";

export async function serveTemporal(terminal: Terminal, input: object, { project, dryRun }: Globals): Promise<void> {
  const { TEMPORAL_API_KEY: apiKey, ...env } = process.env;
  const [op, session] = [workerTemporal(apiKey?.trim() || undefined), { ...terminal.session(project, true), env }];
  if (dryRun) return terminal.showPlan((await preview(op, input, session)).plan);
  terminal.catchSignals();
  await execute(op, input, session).then(
    (output) => terminal.succeed(output, () => `\nStopped, after ${plural(output.turns, "turn")}.\n`),
    (error) => terminal.fail(error),
  );
  // The SDK's threads may still be waiting for a server that is away.
  process.stdout.write("", () => process.exit());
}
