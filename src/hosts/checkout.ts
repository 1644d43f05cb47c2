// How the paths of the owner's checkout correspond to those of a turn's workspace.
import { realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isIn } from "../kernel/paths.ts";
import { contentOf } from "../process/files.ts";
import type { HostRequest } from "./host.ts";

export type Places = Pick<HostRequest, "root" | "workspace"> & { checkout: string };

/** Null in a benchmark's task, which has no checkout. */
export function placesOf({ checkout, root, workspace }: HostRequest): Places | null {
  return checkout === null ? null : { checkout, root, workspace };
}

/** Null too for a goal that works in place, where the agent finds the settings by itself. */
export function separateCheckout(request: HostRequest): Places | null {
  return request.checkout === request.root ? null : placesOf(request);
}

/** The folders from the root down to the start directory, relative to the root. Agents look for settings in each. */
export function foldersToStart({ root, workspace }: Omit<Places, "checkout">): string[] {
  const names = relative(root, workspace).split("/").filter(Boolean);
  return ["", ...names.map((_, at) => names.slice(0, at + 1).join("/"))];
}

/** The folder in which the owner would start the agent. */
export function startInCheckout({ checkout, root, workspace }: Places): string {
  return join(checkout, relative(root, workspace));
}

/** The workspace's counterpart of an absolute path. Null if the path is not in the checkout. */
export function inWorkspace({ checkout, root }: Places, path: string): string | null {
  const folder = [checkout, realPathOf(checkout)].find((each) => isIn(each, path));
  return folder ? root + path.slice(folder.length) : null;
}

/** Resolves the links in as much of a path as exists. */
export function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return join(realPathOf(dirname(path)), basename(path));
  }
}

/** The paths under which an agent may have stored the owner's choices for this project, the most specific first. */
export function projectKeys(places: Places): string[] {
  const { checkout } = places;
  const gitDir = /^gitdir: (.+)\/\.git\/worktrees\/[^/]+$/m.exec(String(contentOf(join(checkout, ".git"))?.bytes))?.[1];
  const folders = [startInCheckout(places), checkout, ...(gitDir ? [resolve(checkout, gitDir)] : [])];
  return [...new Set(folders.flatMap((folder) => [realPathOf(folder), folder]))];
}
