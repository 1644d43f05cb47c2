import { HOST_NAMES } from "../hosts/catalogue.ts";
import type { Host } from "../hosts/host.ts";
import { MANUAL_HOST } from "../kernel/records.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { addAgent, removeAgent } from "../ledger/agents.ts";
import { which } from "../process/which.ts";
import { agents, allAgents } from "../store/agents.ts";
import type { Sql } from "../store/database.ts";
import {
  anyText,
  capability,
  command,
  id,
  newId,
  optional,
  PAGING,
  repeated,
  repeatedOrNone,
  required,
} from "./fields.ts";
import { type Context, operation, query } from "./operation.ts";
import { agentView, pageView } from "./views.ts";

export const GRANTS = "may write in its workspace, run commands and use the network, with your user's rights";

function hostNamed(hosts: Host[], name: string): Host {
  const host = hosts.find((known) => known.name === name);
  if (host) return host;
  const names = [...hosts.map((known) => known.name), MANUAL_HOST].join(", ");
  throw new UsageError(`There is no host "${name}".`, `Use one of: ${names}.`);
}

/** For `--agent`: each name is a registered agent, or a host that becomes one under its own name. */
export async function registerHosts(context: Context, sql: Sql, hosts: Host[], names: string[]): Promise<void> {
  for (const name of names) {
    if (await agents.get(sql, name)) continue;
    const known = [...(await allAgents(sql)).map(({ id }) => id), ...hosts.map((each) => each.name), MANUAL_HOST];
    if (!known.includes(name))
      throw new UsageError(`There is no agent or host "${name}".`, `Use one of: ${[...new Set(known)].join(", ")}.`);
    const host = name === MANUAL_HOST ? null : hostNamed(hosts, name);
    if (host?.program === null && !host.isFunction) {
      const hint = `Register it first, then name it with --agent: loopx agent add ID --host ${name} --command CMD`;
      throw new UsageError(`A ${name} agent needs a command.`, hint);
    }
    if (host?.program && !which(host.program, context.env)) {
      const message = `The agent ${name} is not installed: ${host.program} is not on PATH.`;
      throw new Refusal("not_found", message, host.fixes.missing);
    }
    const priced = host?.reportsCost ?? true;
    await addAgent(sql, context.actor, { id: name, host: name, command: null, model: null, args: [], can: [], priced });
  }
}

export const agentAdd = operation({
  name: "agent add",
  summary: "Register an agent",
  example: "fixer --host shell --command ./fix.sh",
  callers: "owner",
  project: "connects",
  positional: ["id", "args"],
  input: {
    id: required(newId, "ID", "Its name"),
    host: required(id, "HOST", `${HOST_NAMES.join(", ")}, or manual for one that claims todos by itself`),
    command: optional(command, "CMD", "The command line for shell or acp; for another host, the path of its program"),
    model: optional(id, "MODEL", "The model for the host to use"),
    can: repeatedOrNone(capability, "CAPABILITY", "Something that todos may need, such as gpu"),
    args: repeated(anyText, "HOST ARGS", "After --, arguments passed on to the host"),
  },
  async run(context, { id, host: name, command = null, model = null, args = [], can = [] }) {
    const host = name === MANUAL_HOST ? null : hostNamed(await context.hosts(), name);
    if (host?.program === null && !host.isFunction && command === null) {
      const hint = `For example: loopx agent add ${id} --host ${name} --command ${name === "acp" ? '"opencode acp"' : "./fix.sh"}`;
      throw new UsageError(`A ${name} agent needs --command.`, hint);
    }
    if (host === null && (command !== null || args.length > 0)) {
      const message = "LoopX never starts a manual agent, so it takes no command.";
      throw new UsageError(message, "Use --host shell to have one run.");
    }
    const notices = host
      ? [`It ${GRANTS}.`]
      : [`LoopX never starts it. It works through loopx todo claim --agent-id ${id}.`];
    if (host?.program && !command && !which(host.program, context.env)) {
      notices.push(`${host.program} is not on PATH yet. ${host.fixes.missing}`);
    }
    if (host?.reportsCost === false)
      notices.push("It reports no cost, so it takes no turn on a goal with a dollar limit.");
    return context.db.write(async (sql) => {
      const draft = { id, host: name, command, model, args, can, priced: host?.reportsCost ?? true };
      return { agent: agentView(await addAgent(sql, context.actor, draft), sql.now), notices };
    });
  },
});

export const agentList = query({
  name: "agent list",
  summary: "List the agents",
  input: PAGING,
  run: ({ db }, input) =>
    db.read(async (sql) => {
      const page = await agents.page(sql, {}, input);
      return { agents: page.rows.map((agent) => agentView(agent, sql.now)), ...pageView(page) };
    }),
});

export const agentRemove = operation({
  name: "agent remove",
  summary: "Remove an agent; its turns stay on record",
  example: "fixer",
  callers: "owner",
  positional: ["id"],
  input: { id: required(id, "ID", "The agent") },
  run: ({ db, actor }, { id }) =>
    db.write(async (sql) => ({ agent: agentView(await removeAgent(sql, actor, id), sql.now) })),
});
