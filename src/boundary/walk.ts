// Which files lie under a path, short of what git ignores.
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { GitReader } from "../git/reader.ts";
import { SETTINGS_FILE } from "./settings.ts";

export interface Entry {
  path: string;
  /** A link is never followed: what git would commit is the path that it holds. */
  kind: "file" | "link" | "unreadable";
}

const isRepository = (folder: string): boolean => {
  const found = statSync(join(folder, ".git"), { throwIfNoEntry: false });
  return found !== undefined && (found.isFile() || existsSync(join(folder, ".git", "HEAD")));
};

export const isWithin = (folder: string, path: string): boolean => join(path, sep).startsWith(join(folder, sep));

function nearest(start: string, has: (folder: string) => boolean): string | null {
  for (let folder = start, last = ""; folder !== last; last = folder, folder = dirname(folder))
    if (has(folder)) return folder;
  return null;
}

export const repositoryOf = (folder: string): string | null => nearest(folder, isRepository);

/** The top of its repository or, outside git, the nearest folder with settings. */
export function rootOf(folder: string): string | null {
  return repositoryOf(folder) ?? nearest(folder, (each) => existsSync(join(each, SETTINGS_FILE)));
}

/** Full paths. Null where there is nothing to ask git about, so that a folder further down may be. */
async function ignoredUnder(folder: string, env: NodeJS.ProcessEnv): Promise<Set<string> | null> {
  const reader = new GitReader(folder, env);
  const inGit = isRepository(folder);
  if (!inGit && !existsSync(join(folder, ".gitignore"))) return null;
  const names = await (inGit ? reader.ignored() : reader.ignoredWithoutRepository());
  return new Set(names.map((name) => join(folder, name.replace(/\/$/, "")).normalize()));
}

async function* walk(folder: string, above: Set<string> | null, env: NodeJS.ProcessEnv): AsyncGenerator<Entry> {
  const entries = entriesOf(folder);
  if (!entries) return yield { path: folder, kind: "unreadable" };
  const isOwnRepository = entries.some(({ name }) => name === ".git") && isRepository(folder);
  const ignored = above && !isOwnRepository ? above : await ignoredUnder(folder, env);
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.name === ".git" || ignored?.has(path.normalize())) continue;
    if (entry.isDirectory()) yield* walk(path, ignored, env);
    else if (entry.isFile() || entry.isSymbolicLink()) yield { path, kind: entry.isFile() ? "file" : "link" };
  }
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return null;
  }
}

/** The rules of `root` and below apply. To name an ignored folder is to ask for it, so it starts with none. */
export async function* filesUnder(folder: string, root: string, env: NodeJS.ProcessEnv): AsyncGenerator<Entry> {
  const between: string[] = [];
  for (let each = folder; each !== root && isWithin(root, each); each = dirname(each)) between.unshift(dirname(each));
  const top = between.findLast(isRepository) ?? between.find((each) => existsSync(join(each, ".gitignore")));
  const ignored = top === undefined ? null : await ignoredUnder(top, env);
  const isNamed = [...between, folder].some((each) => ignored?.has(each.normalize()));
  yield* walk(folder, isNamed ? null : ignored, env);
}
