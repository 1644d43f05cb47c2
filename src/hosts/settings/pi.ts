// Gives Pi the project resources that it would load in the owner's checkout, and no others.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import type { HostRequest } from "../host.ts";
import {
  isLocal,
  localEntries,
  ownersDirectory,
  readablePath,
  readSettings,
  startDirectory,
  warnOfLocal,
  withParents,
} from "./checkout.ts";

const Decisions = v.record(v.string(), v.nullable(v.boolean()));
const TrustsAlways = v.object({ defaultProjectTrust: v.literal("always") });

/** The files that make a subfolder of `extensions` an extension. */
const ENTRY_POINTS = ["index.ts", "index.js", "package.json"];
const PROMPT_FLAGS = { "SYSTEM.md": "--system-prompt", "APPEND_SYSTEM.md": "--append-system-prompt" };

export function piFolder(env: NodeJS.ProcessEnv, home = env.HOME || homedir()): string {
  return env.PI_CODING_AGENT_DIR?.replace(/^~(?=\/)/, home) || `${home}/.pi/agent`;
}

/**
 * Pi keeps its trust by directory, so it knows nothing of a workspace. The decision for the checkout is passed on
 * either way, because a workspace may lie under a directory that the owner trusts.
 */
export function projectArgs(request: HostRequest, asksForTrust: boolean): string[] {
  const directory = ownersDirectory(request);
  if (!directory) return [];
  if (!asksForTrust) return localResources(request);
  return isTrusted(directory, piFolder(request.env)) ? ["--approve", ...localResources(request)] : ["--no-approve"];
}

function isTrusted(directory: string, folder: string): boolean {
  const decisions = readSettings(join(folder, "trust.json"), Decisions) ?? {};
  const [nearest] = withParents(directory).flatMap((path) => decisions[path] ?? []);
  return nearest ?? readSettings(join(folder, "settings.json"), TrustsAlways) !== undefined;
}

function localResources(request: HostRequest): string[] {
  warnOfLocal(request, [".pi/settings.json", ".pi/mcp.json", "AGENTS.override.md", "AGENTS.md"]);
  const folder = join(startDirectory(request), ".pi");
  const named = (flag: string, paths: string[]) => paths.flatMap((path) => [flag, readablePath(request, path)]);
  const isExtension = (path: string): boolean =>
    /\.[jt]s$/.test(path) || ENTRY_POINTS.some((name) => existsSync(join(request.checkout ?? "", path, name)));
  return [
    ...named("--extension", localEntries(request, join(folder, "extensions")).filter(isExtension)),
    ...named("--skill", localEntries(request, join(folder, "skills"))),
    ...Object.entries(PROMPT_FLAGS).flatMap(([name, flag]) =>
      isLocal(request, join(folder, name)) ? named(flag, [join(folder, name)]) : [],
    ),
  ];
}
