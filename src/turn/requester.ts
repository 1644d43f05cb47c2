// Which agents this machine can start, in a project that several share.
import { existsSync } from "node:fs";
import { ownersScripts } from "../checks/sandbox.ts";
import type { Requester } from "../kernel/decide.ts";
import type { Agent } from "../kernel/records.ts";
import { which } from "../process/which.ts";
import type { Runtime } from "./runtime.ts";

const SHELL_WORDS = /^(cd|command|eval|exec|exit|export|read|set|source|time|trap)$/;

/** Looks on PATH only for a simple command's program. Otherwise it checks just the scripts with absolute paths. */
function hasCommand(line: string, env: NodeJS.ProcessEnv): boolean {
  const program = /^(\w[\w.+-]*)( [^;&|\n]*)?$/.exec(line.trim())?.[1];
  if (program && !SHELL_WORDS.test(program) && which(program, env) === null) return false;
  return ownersScripts([line]).every(existsSync);
}

function isAgentInstalled({ hosts, env }: Runtime, { host: name, command }: Agent): boolean {
  const host = hosts.find((each) => each.name === name);
  if (!host) return false;
  if (host.program === null) return hasCommand(command ?? "", env);
  const program = command ?? host.program;
  return program.includes("/") ? !program.startsWith("/") || existsSync(program) : which(program, env) !== null;
}

/** Without a remote there is no other machine to leave a turn to, so a missing agent is tried, and opens a gate. */
export function requesterOf(rt: Runtime, agentId: string | undefined): Requester {
  const has = rt.remote ? (agent: Agent): boolean => isAgentInstalled(rt, agent) : undefined;
  return { agentId, hosts: rt.hosts.map(({ name }) => name), machine: rt.runner.machine, has };
}
