import { basename } from "node:path";
import { SKILL_HOSTS } from "../../hosts/catalogue.ts";
import { pick } from "../../kernel/pick.ts";
import { UsageError } from "../../kernel/refusal.ts";
import { shellWord } from "../../kernel/text.ts";
import { findAgent } from "../../ledger/find.ts";
import { choice, type FlagsOf, repeated, toggle } from "../../operations/fields.ts";
import { type Context, operation, query } from "../../operations/operation.ts";
import { goalOf } from "../../operations/target.ts";
import { userHome } from "../../process/user-home.ts";
import { which } from "../../process/which.ts";
import { statePath } from "../../project/home.ts";
import { type Feature, type RecipeFeature, terminalCommand, withRenderer } from "../feature.ts";
import type { InstallTarget } from "./install.ts";
import { asAgent, ownCommand, skillText, turnSteps } from "./prompts.ts";
import { showSkills } from "./terminal.ts";

const FLAGS = {
  install: toggle("Install or upgrade"),
  refresh: toggle("Bring what is installed up to date, and add nothing"),
  uninstall: toggle("Remove them, except what other hosts still need"),
  status: toggle("Say what is installed (the default)"),
  host: repeated(choice(SKILL_HOSTS), "HOST", `${SKILL_HOSTS.join(", ")} (all)`),
  global: toggle("For every project, in your home folder"),
  hook: toggle("Also keep Claude Code, Codex or OpenCode working while there is work"),
};

async function inspect(context: Context, flags: FlagsOf<typeof FLAGS>, skills: InstallTarget["skills"]) {
  if ([flags.install, flags.refresh, flags.uninstall, flags.status].filter(Boolean).length > 1) {
    const message = "Give one of --install, --refresh, --uninstall and --status.";
    throw new UsageError(message, "See: loopx workflow-skills --help");
  }
  const { env, project } = context;
  const global = flags.global === true;
  const receipt = statePath(env, "skills", `${global ? "global" : basename(project.home)}.json`);
  const target = {
    base: global ? userHome(env) : project.checkout,
    global,
    env,
    command: ownCommand(context),
    skills,
    receipt,
  };
  // With no host named, a hook goes only to the agents that are installed or, with none, to Claude Code.
  const found = SKILL_HOSTS.filter((host) => which(host, env));
  const hooked: readonly string[] =
    flags.hook && flags.install ? (flags.host ?? (found.length > 0 ? found : ["claude"])) : [];
  const { managedFiles, stillNeeded } = await import("./install.ts");
  const hosts = flags.host ?? SKILL_HOSTS;
  const kept = flags.uninstall ? stillNeeded(target, hosts) : [];
  const all = [...managedFiles(target, hosts, false), ...managedFiles(target, hooked, true)].map((file) =>
    kept.some(({ path }) => path === file.path) ? { ...file, removed: file.now } : file,
  );
  return { target, hosts, kept, managed: [...new Map(all.map((file) => [file.path, file])).values()] };
}

const workflowSkills = (texts: InstallTarget["skills"]) =>
  operation({
    name: "workflow-skills",
    summary: `Install the /${Object.keys(texts).join(" and /")} skills, and a stop hook, for agents in their own chat`,
    example: "--install --host claude --hook",
    callers: "owner",
    project: "optional",
    input: FLAGS,
    async plan(context, flags) {
      const { managed, kept } = await inspect(context, flags, texts);
      const changes = managed.flatMap(({ path, state, now, installed, removed }) => {
        const next =
          flags.install || (flags.refresh && state === "outdated") ? installed : flags.uninstall ? removed : now;
        return next === now ? [] : `${next === null ? "Remove" : "Write"} ${path}`;
      });
      return [...changes, ...kept.map(({ path, hosts }) => `Keep ${path} for ${hosts.join(", ")}`)];
    },
    async run(context, flags) {
      const { target, hosts, kept, managed } = await inspect(context, flags, texts);
      const { install, uninstall } = await import("./install.ts");
      if (flags.install) install(target, managed, hosts);
      const outdated = managed.filter(({ state }) => state === "outdated");
      if (flags.refresh) install(target, outdated, []);
      if (flags.uninstall) uninstall(target, managed, hosts);
      const files = (await inspect(context, flags, texts)).managed.map((file) => pick(file, "kind", "path", "state"));
      const removed = flags.uninstall
        ? managed.filter(({ now, removed }) => now !== removed).map(({ path }) => path)
        : null;
      return { files, global: target.global, removed, kept };
    },
  });

const heartbeatPrompt = query({
  name: "heartbeat-prompt",
  summary: "Print a prompt for an app's own scheduler, which takes one todo each time",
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

const stopHook = terminalCommand({
  name: "stop-hook",
  summary: "Answer an agent's Stop hook; workflow-skills --hook installs it",
  fields: {},
  before: "dashboard",
  show: async (terminal) => (await import("./stop-hook.ts")).answerStopHook(terminal),
});

export function skills(recipes: readonly RecipeFeature[]) {
  const texts: InstallTarget["skills"] = { loopx: skillText };
  for (const { name, skill } of recipes) if (skill) texts[`loopx-${name}`] = (loopx) => skill(asAgent(loopx));
  const task = "Bring agents";
  return {
    operations: [
      withRenderer(workflowSkills(texts), showSkills),
      withRenderer(heartbeatPrompt, { content: ({ prompt }) => prompt, empty: "" }),
    ],
    before: "check",
    commands: [stopHook],
    help: {
      "workflow-skills": { task, before: "mcp" },
      "heartbeat-prompt": { task, before: "mcp" },
      "stop-hook": { task },
    },
  } satisfies Feature;
}
