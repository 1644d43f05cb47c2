// Moves the owner's checkout forward. Git writes the files one by one, so a note is kept from which to undo a part.

import { lstatSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ABSENT, type ChangedFile } from "../kernel/change.ts";
import { ifPossible } from "../kernel/if-possible.ts";
import { tryParseJson } from "../kernel/json.ts";
import type { FileVersion, ProcessId } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { readIfThere } from "../process/files.ts";
import { mayBeAlive, newMarkId, thisProcess } from "../process/identity.ts";
import { endProcessTree, markVariable } from "../process/process-tree.ts";
import { changedFiles, setInIndex } from "./file-versions.ts";
import { entries, type GitOptions, type GitResult } from "./git.ts";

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
  clearStaleLock(name: string, isOurs: (madeAt: number) => boolean): Promise<void>;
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
/** A write that is cut off ends at a whole page. */
const PAGE_BYTES = 4096;
/** The marks of this process's own merges. A server outlives a merge that it could not undo. */
const underWay = new Set<string>();

const isThere = (path: string): boolean => ifPossible(() => !lstatSync(path).isDirectory()) ?? false;

export async function fastForward(checkout: Checkout, from: Head, to: string): Promise<void> {
  const added = (await changedFiles(checkout, from.commit, to)).filter(({ status }) => status === "added");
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
  if (note.process.id === thisProcess().id ? underWay.has(note.mark) : mayBeAlive(note.process)) {
    const message = `Another merge is under way in this checkout (pid ${note.process.pid}).`;
    throw new Refusal("wrong_state", message, "Merge again when it has ended: loopx goal merge");
  }
  const restored = await undo(checkout, note, file);
  rmSync(file, { force: true });
  return restored;
}

async function undo(checkout: Checkout, { from, to, mark, taken }: Note, noteFile: string): Promise<number> {
  if ((await checkout.head()).commit === to) return 0;
  const startedAt = statSync(noteFile).mtimeMs;
  const isOurs = (madeAt: number): boolean => madeAt >= startedAt && madeAt < startedAt + LOCKS_WITHIN_MS;
  const indexLock = statSync(await checkout.gitPath("index.lock"), { throwIfNoEntry: false });
  // While git's lock was there, the owner cannot have tidied up and gone on working.
  const isAsLeft = indexLock !== undefined && isOurs(indexLock.birthtimeMs || indexLock.mtimeMs);
  await endProcessTree({ mark, sessions: new Set(), since: 0 });
  for (const name of ["index", "HEAD", "ORIG_HEAD", ...(from.branch ? [`refs/heads/${from.branch}`] : [])])
    await checkout.clearStaleLock(name, isOurs);

  // What the owner has committed or staged since then is theirs, and so is all of a merge that did finish.
  const since = await changedFiles(checkout, from.commit, (await checkout.head()).commit);
  const spared = new Set([...taken, ...since.map(({ path }) => path)]);
  const index = await indexOf(checkout);
  const files = (await changedFiles(checkout, from.commit, to)).filter(
    (file) =>
      !spared.has(file.path) && [file, file.before].some((version) => isIndexed(index, version)) && !isSubmodule(file),
  );
  const written = await writtenByGit(checkout, to, files, isAsLeft);
  // A new file that git had not reached needs no undoing.
  const touched = written.filter(
    ({ path, status }) => status !== "added" || index.has(path) || isThere(join(checkout.path, path)),
  );
  if (touched.length > 0) await restore(checkout, touched);
  return touched.length;
}

const isSubmodule = ({ mode, before }: ChangedFile): boolean => mode === "160000" || before.mode === "160000";

/** Each path's entry, as `H MODE OID`. One that is in conflict, or outside a sparse checkout, has another letter. */
async function indexOf(checkout: Checkout): Promise<Map<string, string>> {
  const all = await entries(checkout.git(["ls-files", "-z", "-t", "--stage"]));
  return new Map(all.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.slice(0, entry.indexOf("\t") - 2)]));
}

function isIndexed(index: Map<string, string>, { path, mode, oid }: FileVersion): boolean {
  return index.get(path) === (mode === ABSENT ? undefined : `H ${mode} ${oid}`);
}

/** The files that are as the merge wants them and, if nobody has been there since, those that git was still writing. */
async function writtenByGit(
  checkout: Checkout,
  to: string,
  files: ChangedFile[],
  isAsLeft: boolean,
): Promise<ChangedFile[]> {
  const present = new Set(files.filter(({ path }) => isThere(join(checkout.path, path))));
  const unlikeNew = await differing(checkout, [...present]);
  const unlikeOld = await differing(
    checkout,
    [...present].map(({ before }) => before),
  );
  const written = files.filter((file) => !present.has(file) && (file.status !== "modified" || isAsLeft));
  for (const file of [...present].filter(({ path }) => unlikeOld.has(path))) {
    const mayBeCut = isAsLeft || lstatSync(join(checkout.path, file.path)).size % PAGE_BYTES === 0;
    if (!unlikeNew.has(file.path) || (mayBeCut && (await isCutShort(checkout, to, file)))) written.push(file);
  }
  return written;
}

/** The paths whose file is not this version. Git compares them, since line endings and filters may apply. */
async function differing(checkout: Checkout, versions: FileVersion[]): Promise<Set<string>> {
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

async function restore(checkout: Checkout, files: ChangedFile[]): Promise<void> {
  // The index goes first, so that nothing is touched if another command has it locked.
  const versions = files.map(({ before }) => before);
  await setInIndex(checkout, versions);
  for (const { path } of files.filter(({ path }) => isThere(join(checkout.path, path)))) {
    rmSync(join(checkout.path, path));
    // Removing a folder fails unless it is empty.
    for (let folder = dirname(path); folder !== "."; folder = dirname(folder))
      ifPossible(() => rmdirSync(join(checkout.path, folder)));
  }
  const input = versions.flatMap(({ path, mode }) => (mode === ABSENT ? [] : `${path}\0`)).join("");
  await checkout.git(["checkout-index", "--index", "-z", "--stdin"], { input, allow: [1] });
}
