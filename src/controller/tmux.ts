// A tmux window with a runner for each agent, and the status.

import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { MANUAL_HOST } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { shellWord } from "../kernel/text.ts";
import { noAgent } from "../ledger/claim.ts";
import { findGoal } from "../ledger/find.ts";
import { newId, optional, toggle } from "../operations/fields.ts";
import { type Common, type Context, operation } from "../operations/operation.ts";
import { noGoal } from "../operations/target.ts";
import { which } from "../process/which.ts";
import { allAgents } from "../store/agents.ts";
import { newestGoal } from "../store/goals.ts";
import { loopxCommand, runCommand } from "./workers.ts";

const SESSION = "loopx";
const REDRAW = String.raw`while :; do out=$("$@" 2>&1); printf '\033[H\033[2J%s\n' "$out"; sleep 2; done`;

interface Pane {
  title: string;
  command: string[];
}

async function panesFor(context: Context, { goal_id, agent_id }: Common): Promise<Pane[]> {
  if (!which("tmux", context.env))
    throw new Refusal("not_found", "tmux is not on PATH.", "Install it, or use one terminal: loopx run --parallel 2");
  const agents = await context.db.read(async (sql) => {
    if (!(await newestGoal(sql))) throw noGoal();
    if (goal_id) await findGoal(sql, goal_id);
    return (await allAgents(sql)).filter(({ id, host }) => host !== MANUAL_HOST && id === (agent_id ?? id));
  });
  if (agents.length === 0) throw noAgent();
  const status = loopxCommand(context, "status", ...(goal_id ? [`--goal-id=${goal_id}`] : []));
  return [
    { title: "status", command: ["/bin/sh", "-c", REDRAW, "loopx", ...status] },
    ...agents.map(({ id }) => ({ title: id, command: runCommand(context, { goal_id, agent_id: id }) })),
  ];
}

export const multiAgentLaunch = operation({
  name: "multi-agent launch",
  summary: "Open tmux with a pane for each agent and one for the status, or attach to it",
  callers: "owner",
  input: {
    socket: optional(newId, "NAME", "The name of tmux's socket (one for this project)"),
    no_attach: toggle("Leave it in the background"),
  },
  plan: async (context, input) => (await panesFor(context, input)).map(({ title }) => `Open a pane: ${title}`),
  async run(context, input) {
    const panes = await panesFor(context, input);
    // A separate tmux server inherits this environment, so agents get their keys without any on a command line.
    const socket = input.socket ?? `loopx-${basename(context.project.home).split("-").at(-1)}`;
    const { TMUX: _inside, ...env } = context.env;
    const tmux = (...args: string[]) =>
      spawnSync("tmux", ["-u", "-L", socket, ...args], { cwd: "/", env, encoding: "utf8" });
    const created = tmux("has-session", "-t", `=${SESSION}`).status !== 0;
    if (created) {
      const target = ["-t", `=${SESSION}:`];
      const steps = panes.flatMap(({ title, command }, at) => [
        // To tmux, a word that ends in a semicolon ends the command.
        [
          ...(at === 0 ? ["new-session", "-d", "-x", "200", "-y", "50", "-s", SESSION] : ["split-window", ...target]),
          ...command.map((word) => word.replace(/;$/, "\\;")),
        ],
        ["set-option", "-w", ...target, "remain-on-exit", "on"],
        ["set-option", "-w", ...target, "pane-border-status", "top"],
        ["select-pane", ...target, "-T", title],
        ["select-layout", ...target, "tiled"],
      ]);
      const { status, stderr } = tmux(...steps.flatMap((step) => [...step, ";"]).slice(0, -1));
      if (status !== 0) {
        const message = `tmux refused: ${stderr.trim()}`;
        throw new Refusal("wrong_state", message, "Use one terminal instead: loopx run --parallel 2");
      }
    }
    const attach = ["-u", "-L", socket, "attach-session", "-t", `=${SESSION}`];
    if (context.confirm && !input.no_attach) spawnSync("tmux", attach, { env, stdio: "inherit" });
    return {
      session: SESSION,
      socket,
      created,
      panes: panes.map(({ title }) => title),
      attach: `tmux -L ${shellWord(socket)} attach`,
    };
  },
});
