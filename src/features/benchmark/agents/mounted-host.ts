// A host as a guest of the environment: its program is borrowed from the machine, and runs inside.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix, relative } from "node:path";
import type { Host, HostRequest, HostResult } from "../../../hosts/host.ts";
import { filesRun, invocationsIn } from "../../../kernel/command-line.ts";
import { Refusal, UsageError } from "../../../kernel/refusal.ts";
import { programMounts } from "../../../process/sandbox.ts";
import { which } from "../../../process/which.ts";
import { type Environment, TrialFault } from "../environments/environment.ts";
import type { JobConfig } from "../records.ts";
import type { Round } from "./trial-agent.ts";

export interface Guest {
  host: Host;
  agent: HostRequest["agent"];
  borrowed: string[];
  /** Where it keeps its own files, from its home. */
  statePaths: string[];
  /** Those of its own files that the user has mounted, each with its place in a home. */
  settings: [from: string, to: string][];
  /** Its own, and those that the user has allowed. Only its processes get them. */
  variables: Record<string, string>;
}

/** Inside it has a home of its own, so a variable that names the machine's would only mislead it. */
const NAMES_A_HOME = /_(HOME|DIR)$/;

/** A program that crashes before it has done or spent anything never got to work. A script need show neither. */
function watched(host: Host): Host {
  if (host.name === "shell") return host;
  const run = async (request: HostRequest): Promise<HostResult> => {
    let stirred = false;
    const emit: HostRequest["emit"] = (event) => {
      stirred ||= event.type !== "output";
      request.emit(event);
    };
    const result = await host.run({ ...request, emit });
    return result.ending === "failed" && !stirred && !request.signal.aborted ? { ...result, worked: false } : result;
  };
  return { ...host, run };
}

export function guestOf(host: Host, config: JobConfig, env: NodeJS.ProcessEnv): Guest {
  const { command, model, args, allow_env, mounts } = config;
  const home = env.HOME || homedir();
  if (host.isFunction)
    throw new UsageError(
      `The host ${host.name} is a function, which cannot run inside a task.`,
      "Use a host that is a program.",
    );
  if (host.program === null && command === null)
    throw new UsageError(
      `A ${host.name} agent needs --command.`,
      `For example: --agent ${host.name} --command ./agent.sh`,
    );
  const name = host.program && (command ?? host.program);
  const program = name && (name.startsWith("/") ? existsSync(name) && name : which(name, env));
  if (name && !program)
    throw new Refusal("not_found", `The agent ${host.name} is not installed: there is no ${name}.`, host.fixes.missing);
  const invocations = name ? [] : invocationsIn(command ?? "");
  const isThere = (path: string): boolean => path.startsWith("/") && existsSync(path);
  const programs = program ? [program] : invocations.map((each) => each.program).filter(isThere);
  const needed = programs.flatMap((each) => programMounts(each, home)).map(({ path }) => path);
  const { paths = [], variables: own = [] } = host.sandboxAccess?.(env, home, command) ?? {};
  const statePaths = (host.sandboxAccess?.({}, home, command).paths ?? []).map((path) => relative(home, path));
  const settings = statePaths.flatMap((place, at): Guest["settings"] => {
    const folder = paths[at];
    if (!folder) return [];
    const within = mounts.filter((mount) => `${mount}/`.startsWith(join(folder, "/")));
    return within.map((mount) => [mount, join(place, relative(folder, mount))]);
  });
  const mayPass = (variable: string): boolean =>
    allow_env.includes(variable) || (own.some((start) => variable.startsWith(start)) && !NAMES_A_HOME.test(variable));
  return {
    host: watched(host),
    agent: { command: program || command, model, args },
    borrowed: [...new Set([...programs, ...[...needed, ...invocations.flatMap(filesRun)].filter(isThere)])],
    statePaths,
    settings,
    variables: Object.fromEntries(
      Object.entries(env).flatMap(([variable, value]) => (value && mayPass(variable) ? [[variable, value]] : [])),
    ),
  };
}

/** Under .loopx, where a result file that is a link is refused. */
export const sharedFolder = (scratch: string): string => join(scratch, ".loopx");

const furnished = new WeakMap<Environment, Promise<void>>();

/** A mount is read-only and at the machine's path, but a host looks in its home, and writes beside its settings. */
async function furnish({ settings }: Guest, environment: Environment): Promise<void> {
  for (const [from, to] of settings) await environment.copyIn(from, posix.join(environment.home, to));
}

export function launchInside(
  guest: Guest,
  { environment, step }: Round,
  own: Record<string, string>,
): HostRequest["launch"] {
  return async (command) => {
    if (!furnished.has(environment)) furnished.set(environment, furnish(guest, environment));
    await furnished.get(environment);
    return environment.exec(command, { agent: true, user: step.agent.user, env: { ...guest.variables, ...own } });
  };
}

const WHY = {
  failed: "ended with an error",
  rate_limited: "reached its provider's usage limit",
  unreachable: "could not reach its provider",
  over_budget: "reached a limit of its own",
  missing: "could not be started",
  signed_out: "is signed out, and needs its key in a variable",
  denied: "was denied its tools",
};

/** Its own words stay in its log. Throws if it never got to work. */
export function faultOf({ ending, worked }: Pick<HostResult, "ending" | "worked">): TrialFault | null {
  if (ending === "finished") return null;
  const message = `The agent ${WHY[ending]}. See agent/output.txt.`;
  if (!worked) throw new TrialFault("AgentUnavailableError", message);
  return new TrialFault("NonZeroAgentExitCodeError", message);
}

export const OUT_OF_TOKENS = new TrialFault("AgentBudgetError", "The agent reached its limit of tokens.");
