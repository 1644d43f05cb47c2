import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { loopxCommand } from "../../controller/workers.ts";
import { SKILL_HOSTS } from "../../hosts/catalogue.ts";
import { UsageError } from "../../kernel/refusal.ts";
import { shellWord } from "../../kernel/text.ts";
import { findAgent } from "../../ledger/find.ts";
import { choice, repeated, toggle } from "../../operations/fields.ts";
import { type Context, operation } from "../../operations/operation.ts";
import { goalOf } from "../../operations/target.ts";
import { which } from "../../process/which.ts";
import { stateHome } from "../../project/project.ts";
import type { Piece, Target } from "./install.ts";
import { asAgent, turnSteps } from "./prompts.ts";

/** Plain `loopx` where that is this installation, and not, say, the Python program of the same name. */
export function ownCommand(context: Pick<Context, "project" | "env">): string[] {
  const [node = "", script = ""] = loopxCommand(context);
  const onPath = which("loopx", context.env);
  return onPath && realpathSync(onPath) === realpathSync(script) ? ["loopx"] : [node, script];
}

interface Wish {
  install?: boolean | undefined;
  refresh?: boolean | undefined;
  uninstall?: boolean | undefined;
  status?: boolean | undefined;
  host?: string[] | undefined;
  global?: boolean | undefined;
  hook?: boolean | undefined;
}

async function survey(context: Context, wish: Wish): Promise<{ target: Target; pieces: Piece[] }> {
  if ([wish.install, wish.refresh, wish.uninstall, wish.status].filter(Boolean).length > 1) {
    throw new UsageError(
      "Give one of --install, --refresh, --uninstall and --status.",
      "See: loopx workflow-skills --help",
    );
  }
  const { env, project } = context;
  const global = wish.global === true;
  const receipt = join(stateHome(env), "skills", `${global ? "global" : basename(project.home)}.json`);
  const target = {
    base: global ? env.HOME || homedir() : project.checkout,
    global,
    env,
    command: ownCommand(context),
    receipt,
  };
  // With no host named, a hook goes only to the agents that are installed or, with none, to Claude Code.
  const found = SKILL_HOSTS.filter((host) => which(host, env));
  const hooked: readonly string[] =
    wish.hook && wish.install ? (wish.host ?? (found.length > 0 ? found : ["claude"])) : [];
  const { piecesFor } = await import("./install.ts");
  const all = [...piecesFor(target, wish.host ?? SKILL_HOSTS, false), ...piecesFor(target, hooked, true)];
  return { target, pieces: [...new Map(all.map((piece) => [piece.path, piece])).values()] };
}

export const workflowSkills = operation({
  name: "workflow-skills",
  summary: "Install the /loopx and /loopx-research skills, and a stop hook, for agents in their own chat",
  example: "--install --host claude --hook",
  callers: "owner",
  project: "optional",
  input: {
    install: toggle("Install or upgrade"),
    refresh: toggle("Bring what is installed up to date, and add nothing"),
    uninstall: toggle("Remove them"),
    status: toggle("Say what is installed (the default)"),
    host: repeated(choice(SKILL_HOSTS), "HOST", `${SKILL_HOSTS.join(", ")} (all)`),
    global: toggle("For every project, in your home folder"),
    hook: toggle("Also keep Claude Code, Codex or OpenCode working while there is work"),
  },
  async plan(context, wish) {
    const { pieces } = await survey(context, wish);
    return pieces.flatMap(({ path, state, now, installed, removed }) => {
      const next = wish.install || (wish.refresh && state === "outdated") ? installed : wish.uninstall ? removed : now;
      return next === now ? [] : `${next === null ? "Remove" : "Write"} ${path}`;
    });
  },
  async run(context, wish) {
    const { target, pieces } = await survey(context, wish);
    const { install, uninstall } = await import("./install.ts");
    if (wish.install) install(target, pieces);
    if (wish.refresh)
      install(
        target,
        pieces.filter(({ state }) => state === "outdated"),
      );
    if (wish.uninstall) uninstall(target, pieces);
    const files = (await survey(context, wish)).pieces.map(({ kind, path, state }) => ({ kind, path, state }));
    const removed = wish.uninstall
      ? pieces.filter(({ now, removed }) => now !== removed).map(({ path }) => path)
      : null;
    return { files, global: target.global, removed };
  },
});

export const heartbeatPrompt = operation({
  name: "heartbeat-prompt",
  summary: "Print a prompt for an app's own scheduler, which takes one todo each time",
  callers: "anyone",
  reads: true,
  input: {},
  run: (context, input) =>
    context.db.read(async (sql) => {
      const goal = await goalOf(context, sql, input);
      const agent = input.agent_id && (await findAgent(sql, input.agent_id)).id;
      const flags = { project: context.project.root, "goal-id": goal.id, "agent-id": agent };
      return {
        prompt: `Take one turn on a LoopX goal.\n${turnSteps(asAgent(ownCommand(context).map(shellWord).join(" "), flags))}\n`,
      };
    }),
});
