import { FEATURES } from "../app/features.ts";
import { OPERATIONS } from "../app/operations.ts";
import { type TerminalCommand, terminalCommand } from "../features/feature.ts";
import { choice, required } from "../operations/fields.ts";
import type { Operation } from "../operations/operation.ts";
import { SCRIPTS } from "./completion/scripts.ts";
import { dashboard } from "./dashboard.ts";
import type { Terminal } from "./terminal.ts";

const mcp = terminalCommand({
  name: "mcp",
  summary: "Serve MCP on standard input and output, with an agent's authority",
  fields: {},
  async show(terminal: Terminal) {
    if (terminal.globals.dryRun) return terminal.showPlan(["Serve MCP"]);
    const { serveMcp } = await import("../mcp/server.ts");
    return serveMcp({ ...terminal.session(false), confirm: null, stream: () => {} });
  },
});

const completion = terminalCommand({
  name: "completion",
  summary: "Print the script that makes Tab complete commands, flags and ids; its first lines say how to install it",
  example: "bash",
  positional: ["shell"],
  fields: { shell: required(choice(["bash", "zsh", "fish"]), "SHELL", "bash, zsh or fish") },
  async show(terminal, { shell }) {
    terminal.succeed({ script: SCRIPTS[shell] }, () => SCRIPTS[shell]);
  },
});

export type Command = Operation | TerminalCommand<Terminal>;

const listedBefore = (name?: string): Command[] =>
  FEATURES.flatMap(({ commands = [] }) => commands.filter(({ before }) => before === name));

/** Every command of the command line. */
export const COMMANDS: Command[] = [
  ...OPERATIONS,
  ...[mcp, dashboard, completion].flatMap((core) => [...listedBefore(core.name), core]),
  ...listedBefore(),
];
