// Tells a goal's own commits from the owner's, and moves the goal's onto a history that the owner has rewritten.

import type { Head } from "../git/checkout.ts";
import type { LoggedCommit, Merged, Repository } from "../git/repository.ts";
import { wholeWorkMessage } from "../kernel/commit-message.ts";
import type { Goal, Todo } from "../kernel/records.ts";
import { adoptedCommits } from "../store/branches.ts";
import type { ProjectRuntime } from "./runtime.ts";

type Git = Pick<ProjectRuntime, "repository" | "checkout" | "db">;

/** The last one counts, since an agent's summary comes before LoopX's own trailers. */
export function trailerOf({ message }: LoggedCommit, name: "Goal" | "Turn"): string | undefined {
  return [...message.matchAll(new RegExp(`^LoopX-${name}: (.+)$`, "gm"))].at(-1)?.[1];
}

/** Returns a test for the commits that are the goal's work: LoopX's for it, and those that were made on its branch. */
async function ownCommits({ db }: Git, goal: Goal): Promise<(commit: LoggedCommit) => boolean> {
  const adopted = new Set(await db.read((sql) => adoptedCommits.find(sql, goal.id)));
  // LoopX's merges and undos name no goal.
  return (commit) => adopted.has(commit.id) || (commit.byLoopx && goal.id === (trailerOf(commit, "Goal") ?? goal.id));
}

/** A commit behind a goal's tip that a merge would bring along, though it is not new work of the goal's. */
export interface Stray extends LoggedCommit {
  /** The owner's branch had it once. One that is on another branch, or not pulled yet, has not been dropped. */
  isDropped: boolean;
}

/** Oldest first. The goal's own commits are among them only if the owner has merged and then dropped them. */
export async function strayCommits(rt: Git, goal: Goal, head: Head): Promise<Stray[]> {
  const { repository, checkout } = rt;
  const isOwn = await ownCommits(rt, goal);
  const ahead = await repository.log(head.commit, goal.tip);
  const dropped = ahead.length > 0 ? await checkout.droppedFrom(head) : new Set();
  return ahead
    .map((commit) => ({ ...commit, isDropped: dropped.has(commit.id) }))
    .filter((commit) => commit.isDropped || !isOwn(commit));
}

/** The commits that no other of them descends from. */
function newestOf(commits: LoggedCommit[]): string[] {
  const parents = new Set(commits.flatMap((commit) => commit.parents));
  return commits.flatMap(({ id }) => (parents.has(id) ? [] : id));
}

/** A commit with the files of `head` that descends from the strays too. Merging it takes their changes out. */
export function superseding(repository: Repository, head: string, strays: LoggedCommit[]): Promise<string> {
  return repository.commit(`${head}^{tree}`, [head, ...newestOf(strays)], "The owner's rewritten history\n");
}

/** Null if one of them conflicts. Merges are left out. */
export async function replayAll(repository: Repository, commits: LoggedCommit[], onto: string): Promise<string | null> {
  let tip = onto;
  for (const { id, message, author } of commits.filter(({ parents }) => parents.length === 1)) {
    const { tree, conflicts } = await repository.replay(id, tip);
    if (conflicts.length > 0) return null;
    tip = await repository.commit(tree, [tip], message, author);
  }
  return tip;
}

/** Returns a new tip on `head` that has exactly these files. If the goal's commits do not give those, they become one. */
export async function rebasedTip(
  rt: Git,
  goal: Goal,
  head: string,
  tree: string,
  strays: LoggedCommit[] = [],
): Promise<string> {
  const { repository } = rt;
  const isOwn = await ownCommits(rt, goal);
  const leftOut = new Set(strays.map(({ id }) => id));
  const own = (await repository.log(head, goal.tip)).filter((commit) => isOwn(commit) && !leftOut.has(commit.id));
  const replayed = await replayAll(repository, own, head);
  if (replayed && (await repository.files(replayed, tree)).length === 0) return replayed;
  return repository.commit(tree, [head], wholeWorkMessage(goal));
}

/**
 * Git keeps a file that one side removed and the other edited or moved, with no marker in it.
 * A file that went with the owner's dropped commits must stay gone, so this removes it.
 */
export async function withoutDroppedFiles(
  repository: Repository,
  merged: Merged,
  work: string,
  owners: string,
): Promise<Merged> {
  if (merged.conflicts.length === 0) return merged;
  const remade = new Set((await repository.files(work, merged.tree)).map(({ path }) => path));
  const gone = (await repository.files(merged.tree, owners)).filter(
    ({ path, status }) => status === "deleted" && merged.conflicts.includes(path) && !remade.has(path),
  );
  if (gone.length === 0) return merged;
  const commit = await repository.amend(await repository.commit(merged.tree, [work], "Merged work\n"), gone);
  const conflicts = merged.conflicts.filter((path) => !gone.some((file) => file.path === path));
  return { ...merged, tree: `${commit}^{tree}`, conflicts };
}

/** Puts a todo's work on another commit. It goes as a patch, so that it brings no history that the owner has dropped. */
export async function workOn(repository: Repository, todo: Todo, work: string, onto: string): Promise<Merged> {
  const isOnOldHistory = async (): Promise<boolean> =>
    !(await repository.isAncestor(await repository.parentOf(work), onto));
  if (todo.merges && (work === todo.merges || !(await isOnOldHistory()))) {
    const merged = await repository.merge(onto, work);
    return todo.onto && work === todo.merges ? withoutDroppedFiles(repository, merged, onto, work) : merged;
  }
  const merged = await repository.replay(work, onto);
  const wasRebased = merged.conflicts.length > 0 && (await isOnOldHistory());
  return wasRebased ? withoutDroppedFiles(repository, merged, work, onto) : merged;
}
