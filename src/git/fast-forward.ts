// Moves the owner's checkout forward. Git writes the files one by one, so a note is kept from which to undo a part.

import { lstatSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ABSENT, type ChangedFile } from "../kernel/change.ts";
import { ifPossible } from "../kernel/if-possible.ts";
import { tryParseJson } from "../kernel/json.ts";
import type { ProcessId } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { readIfThere } from "../process/files.ts";
import { isAlive, newMarkId, thisProcess } from "../process/identity.ts";
import { endProcessTree, markVariable } from "../process/process-tree.ts";
import { entries, type GitOptions, type GitResult } from "./git.ts";
import { filesIn } from "./raw-diff.ts";

export interface Head {
  commit: string;
  /** Null when HEAD is detached. */
  branch: string | null;
}

/** What this needs of the owner's checkout. */
interface Checkout {
  path: string;
  git(args: string[], options?: GitOptions): Promise<GitResult>;
  gitPath(name: string): Promise<string>;
  head(): Promise<Head>;
  clearStaleLock(name: string, madeBefore: number): Promise<void>;
}

interface Note {
  from: Head;
  to: string;
  process: ProcessId;
  /** Git's processes carry this mark, since they may outlive LoopX. */
  mark: string;
  /** The paths that the merge adds, and at which the owner had an ignored file already. */
  taken: string[];
}

const NOTE = "loopx-merge.json";
const FLAGS = [
  "--quiet",
  "--ff-only",
  "--no-autostash",
  "--no-overwrite-ignore",
  "--no-verify-signatures",
  "--no-squash",
];
/** Git takes its locks as it starts, so a later one is another command's. */
const LOCKS_WITHIN_MS = 60_000;
/** The marks of this process's own merges. A server outlives a merge that it could not undo. */
const underWay = new Set<string>();

const isThere = (path: string): boolean => ifPossible(() => !lstatSync(path).isDirectory()) ?? false;

async function changes(checkout: Checkout, from: string, to: string): Promise<ChangedFile[]> {
  return filesIn((await checkout.git(["diff-tree", "-r", "-z", "--no-renames", from, to])).stdout);
}

export async function fastForward(checkout: Checkout, from: Head, to: string): Promise<void> {
  const added = (await changes(checkout, from.commit, to)).filter(({ status }) => status === "added");
  const taken = added.map(({ path }) => path).filter((path) => isThere(join(checkout.path, path)));
  const note: Note = { from, to, process: thisProcess(), mark: newMarkId(), taken };
  const file = await checkout.gitPath(NOTE);
  await undoUnfinished(checkout);
  writeFileSync(file, JSON.stringify(note), { flush: true });
  underWay.add(note.mark);
  try {
    await checkout.git(["merge", ...FLAGS, to], { env: { [markVariable(note.mark)]: "1" } });
    rmSync(file);
  } catch (error) {
    // Git checks that nothing is in the way before it writes anything.
    if (!(error instanceof Error && IN_THE_WAY.test(error.message))) await undo(checkout, note, file);
    rmSync(file);
    throw error;
  } finally {
    underWay.delete(note.mark);
  }
}

export const IN_THE_WAY = /would be (overwritten|removed)|would lose/;

/** Undoes what a killed merge left in the checkout, and returns how many files it put back. */
export async function undoUnfinished(checkout: Checkout): Promise<number> {
  const file = await checkout.gitPath(NOTE);
  // A note that is cut short was being written, so git had not started.
  const note = tryParseJson(readIfThere(file) ?? "") as Note | undefined;
  if (!note) return 0;
  if (note.process.id === thisProcess().id ? underWay.has(note.mark) : isAlive(note.process)) {
    const message = `Another merge is under way in this checkout (pid ${note.process.pid}).`;
    throw new Refusal("wrong_state", message, "Merge again when it has ended: loopx goal merge");
  }
  const restored = await undo(checkout, note, file);
  rmSync(file, { force: true });
  return restored;
}

async function undo(checkout: Checkout, { from, to, mark, taken }: Note, noteFile: string): Promise<number> {
  if ((await checkout.head()).commit === to) return 0;
  await endProcessTree({ mark, sessions: new Set(), since: 0 });
  const madeBefore = statSync(noteFile).mtimeMs + LOCKS_WITHIN_MS;
  for (const name of ["index", "HEAD", "ORIG_HEAD", ...(from.branch ? [`refs/heads/${from.branch}`] : [])])
    await checkout.clearStaleLock(name, madeBefore);

  // What the owner has committed since then is theirs, and so is all of a merge that did finish.
  const since = await changes(checkout, from.commit, (await checkout.head()).commit);
  const spared = new Set([...taken, ...since.map(({ path }) => path)]);
  const files = (await changes(checkout, from.commit, to)).filter(
    ({ path, mode, before }) => !spared.has(path) && mode !== "160000" && before.mode !== "160000",
  );
  const written = await writtenByGit(checkout, to, files);
  await restore(checkout, written);
  return written.length;
}

/** The files that are gone, or hold their new content or the start of it. Any other has been edited since, or not reached. */
async function writtenByGit(checkout: Checkout, to: string, files: ChangedFile[]): Promise<ChangedFile[]> {
  const present = files.filter(({ path }) => isThere(join(checkout.path, path)));
  const [unlikeNew, unlikeOld] = [
    await differing(checkout, present),
    await differing(
      checkout,
      present.map(({ before }) => before),
    ),
  ];
  const written = files.filter((file) => !present.includes(file));
  for (const file of present.filter(({ path }) => unlikeOld.has(path))) {
    if (!unlikeNew.has(file.path) || (await isCutShort(checkout, to, file))) written.push(file);
  }
  return written;
}

/** The paths whose file is not this version. Git compares them, since line endings and filters may apply. */
async function differing(checkout: Checkout, versions: ChangedFile["before"][]): Promise<Set<string>> {
  const env = { GIT_INDEX_FILE: await checkout.gitPath("loopx-merge.index") };
  const absent = versions.flatMap(({ path, mode }) => (mode === ABSENT ? path : []));
  try {
    await setInIndex(checkout, versions, env);
    return new Set([...absent, ...(await entries(checkout.git(["ls-files", "-z", "--modified"], { env })))]);
  } finally {
    for (const suffix of ["", ".lock"]) rmSync(env.GIT_INDEX_FILE + suffix, { force: true });
  }
}

async function isCutShort(checkout: Checkout, to: string, { path, mode }: ChangedFile): Promise<boolean> {
  const file = join(checkout.path, path);
  if (!mode.startsWith("100") || !lstatSync(file).isFile()) return false;
  const { stdout: whole } = await checkout.git(["cat-file", "--filters", `${to}:${path}`]);
  return whole.startsWith(readFileSync(file, "utf8").replace(/\uFFFD$/, ""));
}

async function setInIndex(checkout: Checkout, versions: ChangedFile["before"][], env = {}): Promise<void> {
  const input = versions.map(({ mode, oid, path }) => `${mode} ${oid}\t${path}\0`).join("");
  await checkout.git(["update-index", "-z", "--index-info"], { input, env });
}

async function restore(checkout: Checkout, files: ChangedFile[]): Promise<void> {
  for (const { path } of files.filter(({ path }) => isThere(join(checkout.path, path)))) {
    rmSync(join(checkout.path, path));
    // Removing a folder fails unless it is empty.
    for (let folder = dirname(path); folder !== "."; folder = dirname(folder))
      ifPossible(() => rmdirSync(join(checkout.path, folder)));
  }
  const versions = files.map(({ before }) => before);
  await setInIndex(checkout, versions);
  const input = versions.flatMap(({ path, mode }) => (mode === ABSENT ? [] : `${path}\0`)).join("");
  await checkout.git(["checkout-index", "--index", "-z", "--stdin"], { input, allow: [1] });
}
