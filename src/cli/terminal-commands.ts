// Commands that belong to the terminal alone. Each is loaded only when it is run.

import * as v from "valibot";
import { parseInput } from "../app/input.ts";
import { workerTemporal } from "../features/temporal/index.ts";
import { between, choice, type FlagsOf, id, optional, required, text, toggle } from "../operations/fields.ts";
import type { Declared, Globals } from "./commands.ts";
import type { Terminal } from "./terminal.ts";

export interface Face extends Declared {
  show(terminal: Terminal, input: object, globals: Globals): Promise<void>;
}

function face<Entries extends v.ObjectEntries>(
  declared: Pick<Declared, "name" | "summary" | "example" | "positional"> & { fields: Entries },
  load: () => Promise<(terminal: Terminal, input: FlagsOf<Entries>, globals: Globals) => Promise<void>>,
): Face {
  const schema = v.strictObject(declared.fields);
  const show: Face["show"] = async (terminal, input, globals) =>
    (await load())(terminal, parseInput({ ...declared, schema }, input) as FlagsOf<Entries>, globals);
  return { ...declared, show };
}

const hostName = v.pipe(
  id,
  v.transform((name) => name.toLowerCase().replace(/^https?:\/\/|\/$/g, "")),
  v.regex(/^[a-z0-9.-]+(:\d+)?$/, "must be one host name, such as laptop.example.ts.net"),
);

export const DASHBOARD_FLAGS = {
  port: optional(between(0, 65535), "N", "The port on loopback (4747, or the next that is free)"),
  no_open: toggle("Do not open a browser"),
  app: toggle("Open it in a window of its own, through a Chromium-family browser"),
  install_app: toggle("Write a desktop launcher that starts the server and that window"),
  allow_host: optional(hostName, "NAME", "The host name of a tunnel that leads here"),
  new_token: toggle("Make a new token, so that every earlier link stops working"),
};

export const UPGRADE_FLAGS = {
  from: optional(text, "SOURCE", "A checkout, a tarball or a git URL (the one that you last used)"),
  check: toggle("Only say whether the source has something new, and whether it works"),
  rollback: toggle("Go back to the version before the last upgrade"),
  yes: toggle("Go back even if changes would be lost"),
};

export const FACES: Face[] = [
  {
    ...workerTemporal(),
    show: async (...call) => (await import("../features/temporal/command.ts")).serveTemporal(...call),
  },
  face(
    { name: "mcp", summary: "Serve MCP on standard input and output, with an agent's authority", fields: {} },
    async () => {
      const { serveMcp } = await import("../mcp/server.ts");
      return (terminal, _input, { project, dryRun }) =>
        dryRun
          ? Promise.resolve(terminal.showPlan(["Serve MCP"]))
          : serveMcp({ ...terminal.session(project, false), confirm: null, stream: () => {} });
    },
  ),
  face(
    { name: "stop-hook", summary: "Answer an agent's Stop hook; workflow-skills --hook installs it", fields: {} },
    async () => (await import("../features/skills/stop-hook-command.ts")).answerStopHook,
  ),
  face(
    {
      name: "dashboard",
      summary: "Serve the Workspace, a web app, and the HTTP API",
      example: "--app",
      fields: DASHBOARD_FLAGS,
    },
    async () => (await import("./dashboard.ts")).serveDashboard,
  ),
  face(
    {
      name: "upgrade",
      summary: "Install a new version of LoopX beside this one, migrate your projects, and switch to it",
      example: "--check",
      fields: UPGRADE_FLAGS,
    },
    async () => (await import("../features/upgrade/command.ts")).runUpgrade,
  ),
  face(
    {
      name: "completion",
      summary:
        "Print the script that makes Tab complete commands, flags and ids; its first lines say how to install it",
      example: "bash",
      positional: ["shell"],
      fields: { shell: required(choice(["bash", "zsh", "fish"]), "SHELL", "bash, zsh or fish") },
    },
    async () => {
      const { SCRIPTS } = await import("./completion/scripts.ts");
      return async (terminal, { shell }) => terminal.succeed({ script: SCRIPTS[shell] }, () => SCRIPTS[shell]);
    },
  ),
  face(
    {
      name: "demo",
      summary: "Watch a whole goal on a scratch project, with no model and no network",
      positional: ["recipe"],
      fields: { recipe: optional(choice(["research"]), "RECIPE", "research, to watch a small model being tuned") },
    },
    async () =>
      async (terminal, { recipe }, globals) =>
        recipe
          ? (await import("../features/research/demo.ts")).showResearchDemo(terminal, globals)
          : (await import("../features/demos/receipt.ts")).showDemo(terminal, globals),
  ),
];
