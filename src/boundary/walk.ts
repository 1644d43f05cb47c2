// Lists the files under a path, except those that git ignores.
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { GitReader } from "../git/reader.ts";
import { ifPossible } from "../kernel/if-possible.ts";
import { SETTINGS_FILE } from "./settings.ts";

export interface Entry {
  path: string;
  /** A symlink is never followed, because git would commit only the path that it holds. */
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

/** The root of the folder's repository or, outside git, the nearest folder with a loopx.toml. */
export function rootOf(folder: string): string | null {
  return repositoryOf(folder) ?? nearest(folder, (each) => existsSync(join(each, SETTINGS_FILE)));
}

/** Returns absolute paths. Null if the folder has no ignore rules, so that a subfolder's may still be read. */
async function ignoredUnder(folder: string, env: NodeJS.ProcessEnv): Promise<Set<string> | null> {
  const reader = new GitReader(folder, env);
  const inGit = isRepository(folder);
  if (!inGit && !existsSync(join(folder, ".gitignore"))) return null;
  const names = await (inGit ? reader.ignored() : reader.ignoredWithoutRepository());
  return new Set(names.map((name) => join(folder, name.replace(/\/$/, "")).normalize()));
}

async function* walk(folder: string, above: Set<string> | null, env: NodeJS.ProcessEnv): AsyncGenerator<Entry> {
  const entries = ifPossible(() => readdirSync(folder, { withFileTypes: true }));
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

/** Ignore rules apply from `root` down. If they ignore `folder` itself, it is still scanned: the user named it. */
export async function* filesUnder(folder: string, root: string, env: NodeJS.ProcessEnv): AsyncGenerator<Entry> {
  const between: string[] = [];
  for (let each = folder; each !== root && isWithin(root, each); each = dirname(each)) between.unshift(dirname(each));
  const top = between.findLast(isRepository) ?? between.find((each) => existsSync(join(each, ".gitignore")));
  const ignored = top === undefined ? null : await ignoredUnder(top, env);
  const isNamed = [...between, folder].some((each) => ignored?.has(each.normalize()));
  yield* walk(folder, isNamed ? null : ignored, env);
}
