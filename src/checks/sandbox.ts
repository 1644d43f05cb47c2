// Where a goal's commands run and, in a sandbox, all that they can see.

import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { looksSecret } from "../boundary/secrets.ts";
import type { Workspace } from "../git/workspace.ts";
import type { Host } from "../hosts/host.ts";
import { filesRun, invocationsIn } from "../kernel/command-line.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import type { Agent, Goal } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import type { ExecContext } from "../process/launch.ts";
import { platform } from "../process/platform/index.ts";
import { baseMounts, type Mount, programMounts } from "../process/sandbox.ts";
import { whyNoSandbox } from "../process/sandbox-proof.ts";
import { userHome } from "../process/user-home.ts";
import { which } from "../process/which.ts";
import { stateHomes } from "../project/home.ts";
import { isolationOf } from "../project/isolation/index.ts";
import { artifactsFolder, isInside } from "../project/project.ts";
import type { WorkContext } from "./context.ts";

let sandboxWorks = false;

/** A goal that asks for a sandbox never runs without one. */
export function requireSandbox(env: NodeJS.ProcessEnv): void {
  const reason = sandboxWorks ? null : whyNoSandbox(env);
  sandboxWorks = reason === null;
  if (sandboxWorks) return;
  const hint = `${platform.sandbox.advice}, or go without --sandbox.`;
  throw new Refusal("no_sandbox", `There is no sandbox to be had: ${reason}.`, hint);
}

const as = (how: Mount["as"], paths: string[]): Mount[] => paths.map((path) => ({ path, as: how }));

/** A script outside the project is let in only if the owner's own command runs it. */
export function ownersScripts(commands: (string | null)[]): string[] {
  return commands
    .flatMap((command) => invocationsIn(command ?? "").flatMap(filesRun))
    .filter((path) => path.startsWith("/"));
}

function hostMounts({ host, agent }: AgentOnHost, env: NodeJS.ProcessEnv, home: string): Mount[] {
  const { paths = [], keychain = false } = host.sandboxAccess?.(env, home, agent.command) ?? {};
  if (paths[0]) mkdirSync(paths[0], { recursive: true });
  const own = [...paths, ...(keychain ? platform.sandbox.keychainPaths(home) : [])];
  if (host.program === null) return [...as("read", ownersScripts([agent.command])), ...as("write", own)];
  const name = agent.command ?? host.program;
  const program = name.startsWith("/") ? name : which(name, env);
  return [
    ...(program && existsSync(program) ? [...as("read", [program]), ...programMounts(program, home)] : []),
    ...as("write", own),
  ];
}

interface AgentOnHost {
  host: Host;
  agent: Agent;
}

export function execContextFor(
  { rt, env: inherited }: WorkContext,
  goal: Goal,
  workspace: Workspace,
  running?: AgentOnHost,
): ExecContext {
  const { variables, readable } = workspace.access;
  const env = { ...inherited, ...variables };
  const privateFolder = isolationRulesOf(goal).sharesFolder ? undefined : workspace.path;
  const plain = { cwd: workspace.directory, env, memoryBytes: goal.memory_bytes, privateFolder };
  if (!goal.sandbox) return plain;
  requireSandbox(rt.env);
  const { project } = rt;
  const home = userHome(env);

  const mounts = [
    // A PATH folder may lie in the project, as after `npm link`. Mounting it would expose it, or make it read-only.
    ...baseMounts(platform.sandbox, env.PATH ?? "", home).filter(({ path }) => !isInside(project, path)),
    ...as("hidden", [project.root, project.checkout, ...stateHomes(rt.env)]),
    ...as("read", [...ownersScripts([goal.check, goal.setup]), ...goal.sandbox_read.map((path) => resolve(path))]),
    ...as("read", readable),
    ...(running ? hostMounts(running, env, home) : []),
    ...as("write", [workspace.path, artifactsFolder(project, goal.id)]),
    ...isolationOf(goal).mounts(rt, goal, workspace),
  ];
  const own = running?.host.sandboxAccess?.(env, home, running.agent.command).variables ?? [];
  const mayPass = ([name, value]: [string, string | undefined]): boolean =>
    !looksSecret(name, value) || goal.sandbox_env.includes(name) || own.some((start) => name.startsWith(start));
  return { ...plain, mounts, env: Object.fromEntries(Object.entries(env).filter(mayPass)) };
}
