// Locates a project, and names the paths of its files.

import { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { LOCAL } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { slug } from "../kernel/text.ts";
import { readIfThere, replaceFile } from "../process/files.ts";
import type { Address } from "../store/postgres/address.ts";

export interface Connection extends Address {
  /** The project's name in that database. */
  name: string;
}

export interface Project {
  /** The folder that holds `.loopx/`. */
  root: string;
  /** The owner's working tree: the root, or the linked worktree that the command came from. */
  checkout: string;
  /** The project's own folder under the user's state folder. */
  home: string;
  /** Whether the command came from inside a pooled workspace. */
  fromWorkspace: boolean;
  /** Null when the state is in SQLite. */
  connection: Connection | null;
  machine: string;
}

/** This file lies in a project's home, above its workspaces, and holds the path of the project's root. */
const POINTER = ".loopx-project";

export const DATABASE = "loopx.db";
/** The name makes `git clean -fdx` skip the state folder. */
export const REPOSITORY = ".git";

export const stateFolder = (root: string): string => join(root, ".loopx", "state");
export const databaseFile = ({ root }: Project): string => join(stateFolder(root), DATABASE);
export const connectionFile = ({ root }: Project): string => join(stateFolder(root), "connection.json");
export const repositoryFolder = ({ root }: Project): string => join(stateFolder(root), REPOSITORY);
export const backupsFolder = ({ home }: Project): string => join(home, "backups");
export const workspacesFolder = ({ home }: Project, goalId: string): string => join(home, "workspaces", goalId);
export const checksFolder = (project: Project, goalId: string): string =>
  join(workspacesFolder(project, goalId), "checks");
export const artifactsFolder = ({ home }: Project, goalId: string): string => join(home, "artifacts", goalId);
export const liveLogFile = ({ home }: Project, turnId: string): string => join(home, "logs", `${turnId}.json`);

export const jobFile = ({ home }: Project, turnId: string): string => join(home, "jobs", `${turnId}.json`);
export const tokenFile = ({ home }: Project): string => join(home, "dashboard-token");
export const workerLogsFolder = ({ home }: Project): string => join(home, "workers");

export function isConnected(project: Project): boolean {
  return existsSync(databaseFile(project)) || existsSync(connectionFile(project));
}

export function stateHome(env: NodeJS.ProcessEnv): string {
  const home = env.HOME || homedir();
  const standard =
    process.platform === "darwin" ? join(home, "Library", "Application Support") : join(home, ".local", "state");
  return resolve(env.XDG_STATE_HOME || standard, "loopx");
}

/** FNV-1a. Not loading node:crypto saves 0.2 of `node -e 0`. Stored folders are named by this, so it cannot change. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

function projectAt(root: string, env: NodeJS.ProcessEnv, fields: Partial<Project> = {}): Project {
  const home = join(stateHome(env), `${slug(basename(root))}-${fingerprint(root)}`);
  return { root, checkout: root, home, fromWorkspace: false, connection: null, machine: LOCAL, ...fields };
}

/** A linked worktree or a submodule has a file named `.git`. */
export function isRepository(folder: string): boolean {
  const found = statSync(join(folder, ".git"), { throwIfNoEntry: false });
  return found !== undefined && (found.isFile() || existsSync(join(folder, ".git", "HEAD")));
}

/** The main working tree, if this folder is a linked worktree. */
function mainWorktreeOf(folder: string): string | null {
  if (!statSync(join(folder, ".git")).isFile()) return null;
  const gitDir = resolve(folder, readIfThere(join(folder, ".git"))?.replace(/^gitdir: |\r?\n$/g, "") ?? "");
  const common = readIfThere(join(gitDir, "commondir"));
  return common && dirname(resolve(gitDir, common.trim()));
}

/**
 * The nearest connected project at or above a folder; failing that, where one would be connected: the top of the
 * git repository, or else the folder itself. `connecting` does not look past a repository to the project around it.
 */
export function locateProject(start: string, env: NodeJS.ProcessEnv, connecting = false): Project {
  if (!statSync(start, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal("not_found", `There is no folder ${start}.`, "Check --project, or LOOPX_PROJECT.");
  }
  const from = realpathSync(start);
  let repository: string | undefined;
  for (let folder = from, last = ""; folder !== last; last = folder, folder = dirname(folder)) {
    const pointed = readIfThere(join(folder, POINTER));
    if (pointed) return projectAt(pointed, env, { home: folder, fromWorkspace: basename(last) === "workspaces" });
    if (existsSync(stateFolder(folder)) && !(connecting && repository)) return projectAt(folder, env);
    if (!isRepository(folder)) continue;
    const main = mainWorktreeOf(folder);
    if (main && existsSync(stateFolder(main))) return projectAt(main, env, { checkout: folder });
    repository ??= folder;
  }
  return projectAt(repository ?? from, env);
}

export function prepareHome({ home, root }: Project): void {
  if (readIfThere(join(home, POINTER)) === root) return;
  mkdirSync(home, { recursive: true, mode: 0o700 });
  replaceFile(join(home, POINTER), root);
}

/** Whether an absolute path lies in the project or the owner's checkout, as written or through links. */
export function isInside({ root, checkout }: Project, entry: string): boolean {
  if (!isAbsolute(entry)) return false;
  const paths = existsSync(entry) ? [entry, realpathSync(entry)] : [entry];
  return paths.some((path) => [root, checkout].some((folder) => `${path}${sep}`.startsWith(folder + sep)));
}
