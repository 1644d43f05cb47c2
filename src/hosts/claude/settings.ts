// Reads the owner's settings for Claude Code. A file that is not valid is passed over, as Claude Code does with `-p`.

import { dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { contentOf } from "../../process/files.ts";
import { userHome } from "../../process/user-home.ts";
import { flagsIn, lastValueIn } from "../arguments.ts";
import { type Places, projectKeys, startInCheckout } from "../checkout.ts";
import type { HostRequest } from "../host.ts";
import { fromJson } from "../schemas.ts";

const Strings = v.optional(v.array(v.string()), []);
const Settings = v.looseObject({
  permissions: v.optional(
    v.looseObject({ allow: Strings, ask: Strings, deny: Strings, additionalDirectories: Strings }),
    {},
  ),
  hooks: v.optional(v.record(v.string(), v.array(v.unknown())), {}),
});
export type Settings = v.InferOutput<typeof Settings>;

const Project = v.object({
  hasTrustDialogAccepted: v.optional(v.boolean(), false),
  mcpServers: v.optional(v.record(v.string(), v.unknown()), {}),
  disabledMcpServers: Strings,
  disabledMcpjsonServers: Strings,
});
export type Project = v.InferOutput<typeof Project>;
const State = v.object({ projects: v.record(v.string(), v.unknown()) });

export interface Layer {
  source: "user" | "project" | "local";
  /** The folder from which a rule's `/path` starts. */
  anchor: string;
  permissions: Settings["permissions"];
}

export const configFolder = (env: NodeJS.ProcessEnv): string => env.CLAUDE_CONFIG_DIR || join(userHome(env), ".claude");

/** Whether the agent's own arguments leave this source of settings on. */
export function isLoaded(source: Layer["source"], args: string[]): boolean {
  return !args.includes("--restricted") && (lastValueIn(args, "--setting-sources")?.includes(source) ?? true);
}

/** The settings files that Claude Code would read in the checkout. */
export function readLayers(places: Places, { env, agent }: HostRequest): Layer[] {
  const anchor = startInCheckout(places);
  const files: [Layer["source"], string][] = [
    ["user", join(configFolder(env), "settings.json")],
    ["project", join(anchor, ".claude/settings.json")],
    ["local", join(anchor, ".claude/settings.local.json")],
    ["local", join(places.checkout, ".claude/settings.local.json")],
  ];
  return files.flatMap(([source, file]) => {
    const permissions = isLoaded(source, agent.args) && fromJson(Settings, contentOf(file)?.bytes)?.permissions;
    return permissions ? { source, anchor: source === "user" ? dirname(file) : anchor, permissions } : [];
  });
}

/** What Claude Code keeps under the checkout's path in `.claude.json`, the most specific entry first. */
export function readProjects(places: Places, env: NodeJS.ProcessEnv): Project[] {
  const file = join(env.CLAUDE_CONFIG_DIR || userHome(env), ".claude.json");
  const projects = fromJson(State, contentOf(file)?.bytes)?.projects ?? {};
  return projectKeys(places)
    .map((key) => v.safeParse(Project, projects[key]))
    .flatMap(({ success, output }) => (success ? output : []));
}

/**
 * Claude Code reads only the last `--settings`, so the owner's is taken out of the arguments and merged with LoopX's.
 * One that cannot be read stays, and Claude Code says what is wrong with it.
 */
export function takeSettingsArgument({ agent: { args }, workspace, checkout }: HostRequest) {
  const flags = flagsIn(args, "--settings");
  const value = flags.at(-1)?.value ?? "{}";
  const file = value.trimStart().startsWith("{") ? null : resolve(workspace, value);
  // In a benchmark's task, a path names a file of the task's and not of this machine's.
  const settings = fromJson(Settings, file === null ? value : checkout === null ? undefined : contentOf(file)?.bytes);
  const taken = settings ? flags.flatMap(({ words }) => words) : [];
  return {
    settings: settings ?? v.parse(Settings, {}),
    anchor: file ? dirname(file) : workspace,
    otherArgs: args.filter((_, at) => !taken.includes(at)),
  };
}
