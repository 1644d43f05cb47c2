// Finds the agent's settings that the owner's checkout has and the workspace lacks, usually because git ignores them.
import { cpSync, existsSync, mkdtempSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import * as v from "valibot";
import { readIfThere } from "../../process/files.ts";
import type { HostRequest } from "../host.ts";

/** The directory in which the owner would start the agent for this goal, as a real path. */
export function ownersDirectory({ checkout, root, workspace }: HostRequest): string | null {
  return checkout && join(realPathOf(checkout), relative(root, workspace));
}

export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

/** A path and each of its parents, nearest first. A relative path ends with ".". */
export function withParents(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withParents(dirname(path))];
}

/** The start directory, relative to the root. */
export function startDirectory({ root, workspace }: HostRequest): string {
  return relative(root, workspace) || ".";
}

/** Whether only the checkout has this path, which is relative to the root. */
export function isLocal({ checkout, root, sandboxed }: HostRequest, path: string): boolean {
  if (!checkout || !existsSync(join(checkout, path)) || existsSync(join(root, path))) return false;
  // A symlink could lead to any file that the sandbox hides.
  return !sandboxed || realpathSync(join(checkout, path)) === join(realpathSync(checkout), path);
}

/** The entries of a folder that only the checkout has, relative to the root. */
export function localEntries(request: HostRequest, folder: string): string[] {
  const owners = request.checkout && join(request.checkout, folder);
  if (!owners || !existsSync(owners) || !statSync(owners).isDirectory()) return [];
  return readdirSync(owners)
    .map((name) => join(folder, name))
    .filter((path) => isLocal(request, path));
}

/** Where the agent can read a local path. The sandbox hides the checkout, so there it gets a copy. */
export function readablePath({ checkout, root, exchange, sandboxed }: HostRequest, path: string): string {
  const original = join(checkout ?? root, path);
  if (!sandboxed) return original;
  // The folder is new, so that no symlink left by setup can redirect the copy.
  const copy = join(mkdtempSync(join(exchange, "checkout-")), basename(path));
  cpSync(original, copy, { recursive: true });
  return copy;
}

/** Says in the turn's log which of these files, in the start directory, the agent has no way to be given. */
export function warnOfLocal(request: HostRequest, names: string[]): void {
  for (const path of names.map((name) => join(startDirectory(request), name))) {
    const text = `[${path} is only in your checkout, so it does not apply. Commit it, or bring it with --link.]\n`;
    if (isLocal(request, path)) request.emit({ type: "output", text });
  }
}

/** Reads one of the agent's own JSON files. It is undefined if the file is absent or has another shape. */
export function readSettings<Settings>(path: string, schema: v.GenericSchema<unknown, Settings>): Settings | undefined {
  const settings = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), schema), readIfThere(path));
  return settings.success ? settings.output : undefined;
}
