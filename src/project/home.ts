// A project's home is its folder of workspaces, jobs, artifacts and backups, outside the project.
// The two name each other, so that a moved project keeps its home, and a copy gets its own.

import { existsSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import { tryParseJson } from "../kernel/json.ts";
import { slug } from "../kernel/text.ts";
import { pathsIn, readIfThere, replaceFile } from "../process/files.ts";
import { platform } from "../process/platform/index.ts";
import { userHome } from "../process/user-home.ts";

/** This file lies in a project's home, above its workspaces, and holds the path of the project's root. */
export const POINTER = ".loopx-project";

/** The name of a project's home, and where the project was when it last used it. */
interface Claim {
  home: string;
  root: string;
}

/** Where a project and its home are, as full paths. */
interface Place {
  root: string;
  home: string;
}

export const stateFolder = (root: string): string => join(root, ".loopx", "state");
const claimFile = (root: string): string => join(stateFolder(root), "home.json");

/** The folders in a user's home that can hold state. The first has no space in its path, which would break node-gyp. */
const IN_HOME = [".local/state", ...platform.formerStateFolders].map((folder) => join(folder, "loopx"));

/** Every folder that can hold this user's state. New state goes into the first. */
export function stateHomes(env: NodeJS.ProcessEnv): string[] {
  if (env.XDG_STATE_HOME) return [resolve(env.XDG_STATE_HOME, "loopx")];
  return IN_HOME.map((folder) => resolve(userHome(env), folder));
}

/** The path of a file or folder of state. One that an earlier release made is used where it is. */
export function statePath(env: NodeJS.ProcessEnv, ...names: string[]): string {
  const [current = "", ...former] = stateHomes(env).map((folder) => join(folder, ...names));
  return former.find(existsSync) ?? current;
}

/** FNV-1a. Not loading node:crypto saves 0.2 of `node -e 0`. Stored folders are named by this, so it cannot change. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

const usualName = (root: string): string => `${slug(basename(root))}-${fingerprint(root)}`;

/** A project that is new, or that only 0.1.0 has used, has the home that is named after its path. */
function claimOf(root: string): Claim {
  const { home = "", root: last = root } = (tryParseJson(readIfThere(claimFile(root)) ?? "{}") ?? {}) as Partial<Claim>;
  // The file may have come with a clone or an archive, and must not name a folder elsewhere.
  return /^[a-z0-9][a-z0-9-]*$/.test(home) ? { home, root: last } : { home: usualName(root), root };
}

/** Whether a different project, and not this one by another path, lies at `other` and has the home of this name. */
function isRival(other: string | null, root: string, name: string): boolean {
  if (other === null || other === root) return false;
  const [theirs, ours] = [other, root].map((each) => statSync(stateFolder(each), { throwIfNoEntry: false }));
  const isSame = theirs?.ino === ours?.ino && theirs?.dev === ours?.dev;
  return theirs !== undefined && !isSame && claimOf(other).home === name;
}

export function isAnothersHome(home: string, root: string): boolean {
  return isRival(readIfThere(join(home, POINTER)), root, basename(home));
}

const hasBeenUsed = (home: string): boolean =>
  ["workspaces", "artifacts", "backups"].some((name) => existsSync(join(home, name)));

/** With `isNew`, a used home is left to the project that was at this path before, which may only have moved. */
export function homeOf(root: string, env: NodeJS.ProcessEnv, isNew: boolean): string {
  const claim = claimOf(root);
  const claimed = statePath(env, claim.home);
  if (!isNew && !isRival(claim.root, root, claim.home) && !isAnothersHome(claimed, root)) return claimed;
  for (let count = 1; ; count++) {
    const home = statePath(env, count === 1 ? usualName(root) : `${usualName(root)}-${count}`);
    if (!isAnothersHome(home, root) && !(isNew && hasBeenUsed(home))) return home;
  }
}

/** The folder that holds a home, and the same user's other folders of state. */
function stateHomesAround(home: string): string[] {
  const folder = dirname(home);
  const usual = IN_HOME.find((each) => folder.endsWith(`/${each}`));
  return usual ? stateHomes({ HOME: folder.slice(0, -usual.length) }) : [folder];
}

/** A project's home, and any that a project at the same path had before its state was deleted. */
export function homesAt({ home, root }: Place): string[] {
  const named = stateHomesAround(home)
    .flatMap(pathsIn)
    .filter((other) => basename(other).startsWith(usualName(root)));
  return [home, ...named.filter((other) => other !== home && readIfThere(join(other, POINTER)) === root)];
}

const claimFor = ({ home, root }: Place): string => JSON.stringify({ home: basename(home), root } satisfies Claim);

function isUnclaimed(place: Place): boolean {
  return readIfThere(claimFile(place.root)) !== claimFor(place) && existsSync(stateFolder(place.root));
}

/** Records a move or a copy at the first command, even a read. A read must still work on a read-only disk. */
export function noteWhereProjectIs(place: Place): void {
  if (isUnclaimed(place)) ifPossible(() => prepareHome(place));
}

export function prepareHome(place: Place): void {
  const { home, root } = place;
  if (isUnclaimed(place)) replaceFile(claimFile(root), claimFor(place));
  if (readIfThere(join(home, POINTER)) === root) return;
  mkdirSync(home, { recursive: true, mode: 0o700 });
  replaceFile(join(home, POINTER), root);
}
