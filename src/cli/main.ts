import { CommanderError } from "commander";
import { execute, preview } from "../app/execute.ts";
import { OPERATIONS } from "../app/operations.ts";
import { UsageError } from "../kernel/refusal.ts";
import type { Operation } from "../operations/operation.ts";
import { showPreview } from "../presentation/history.ts";
import { withoutEscapes } from "../presentation/layout.ts";
import { isTerminal } from "../process/stdout.ts";
import { commandLine, type Globals } from "./commands.ts";
import { FACES, type Face } from "./faces.ts";
import { render } from "./renderers.ts";
import { Terminal } from "./terminal.ts";

const argv = process.argv.slice(2);
// Known before parsing, so that wrong usage is answered in JSON too.
const ownArguments = argv.slice(0, argv.includes("--") ? argv.indexOf("--") : undefined);
const wantsJson = ownArguments.some((word, at) => {
  return word === "--json" || word === "--format=json" || (word === "json" && ownArguments[at - 1] === "--format");
});
const terminal = new Terminal(wantsJson);

async function perform(op: Operation | Face, input: Record<string, unknown>, globals: Globals): Promise<void> {
  terminal.asAgent = globals.asAgent === true;
  if ("show" in op) return op.show(terminal, input, globals);
  if (op.name === "start-goal" && input.guided && terminal.interactive) {
    const { guide } = await import("./guided.ts");
    return guide(input, terminal.session(globals.project, false), globals.dryRun === true, (next, given) =>
      perform(next, given, globals),
    );
  }
  const session = terminal.session(globals.project, op.name === "run" || isTerminal);
  session.stdin = () => process.stdin;
  if (op.plan || input.follow) terminal.catchSignals();
  if (globals.dryRun) {
    const shown = await preview(op, input, session);
    if (op.previewsItself) return terminal.succeed(shown, () => render(op.name, shown, isTerminal));
    return terminal.succeed(shown, () => `${showPreview(withoutEscapes(shown))}\n`);
  }
  const output = await execute(op, input, session);
  terminal.succeed(output, () => render(op.name, output, isTerminal), op.shortfall?.(output));
}

async function main(): Promise<void> {
  const program = commandLine<Operation | Face>([...OPERATIONS, ...FACES], argv, perform);
  try {
    await program.parseAsync(argv.length > 0 ? argv : ["--help"], { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) return terminal.fail(error);
    if (error.exitCode === 0) return;
    const command =
      OPERATIONS.map(({ name }) => name)
        .filter((name) => ` ${ownArguments.join(" ")} `.includes(` ${name} `))
        .sort((a, b) => b.length - a.length)[0] ??
      program.commands.find((group) => ownArguments.includes(group.name()))?.name();
    const message =
      error.code === "commander.help"
        ? "A command is missing."
        : error.message.replace(/^error: (.)/, (_, c) => c.toUpperCase());
    terminal.fail(
      new UsageError(
        message.replace(/(:\/\/[^\s:@]*):\S*@/g, "$1@"),
        `See: loopx ${command ? `${command} ` : ""}--help`,
      ),
    );
  }
}

void main();
