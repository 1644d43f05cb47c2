// Tells a goal's own commits from the owner's, and moves the goal's onto a history that the owner has rewritten.

import type { LoggedCommit, Repository } from "../git/repository.ts";
import type { Goal } from "../kernel/records.ts";
import { oneLine } from "../kernel/text.ts";

function isOwn({ byLoopx, message }: LoggedCommit, goal: Goal): boolean {
  // LoopX's merges and undos name no goal.
  const named = [...message.matchAll(/^LoopX-Goal: (.+)$/gm)].at(-1)?.[1];
  return byLoopx && goal.id === (named ?? goal.id);
}

/** The commits behind the goal's tip that `head` lacks, oldest first. `strays` are those that are not its own work. */
export async function commitsAhead(
  repository: Repository,
  goal: Goal,
  head: string,
): Promise<{ own: LoggedCommit[]; strays: LoggedCommit[] }> {
  // What the owner has merged is theirs, so it is a stray too if they drop it.
  const behindBase = new Set((await repository.log(head, goal.base)).map(({ id }) => id));
  const isStray = (commit: LoggedCommit): boolean => behindBase.has(commit.id) || !isOwn(commit, goal);
  const all = await repository.log(head, goal.tip);
  return { own: all.filter((commit) => !isStray(commit)), strays: all.filter(isStray) };
}

/** The commits that no other of them descends from. */
export function newestOf(commits: LoggedCommit[]): string[] {
  const parents = new Set(commits.flatMap((commit) => commit.parents));
  return commits.flatMap(({ id }) => (parents.has(id) ? [] : id));
}

/** A commit with the files of `head` that descends from the strays too. Merging it takes their changes out. */
export function superseding(repository: Repository, head: string, strays: LoggedCommit[]): Promise<string> {
  return repository.commit(`${head}^{tree}`, [head, ...newestOf(strays)], "The owner's rewritten history\n");
}

async function replayAll(repository: Repository, commits: LoggedCommit[], onto: string): Promise<string | null> {
  let tip = onto;
  for (const { id, message, author } of commits.filter(({ parents }) => parents.length === 1)) {
    const { tree, conflicts } = await repository.replay(id, tip);
    if (conflicts.length > 0) return null;
    tip = await repository.commit(tree, [tip], message, author);
  }
  return tip;
}

/** Returns a new tip on `head` that has exactly these files. If the goal's commits do not give those, they become one. */
export async function rebasedTip(repository: Repository, goal: Goal, head: string, tree: string): Promise<string> {
  const replayed = await replayAll(repository, (await commitsAhead(repository, goal, head)).own, head);
  if (replayed && (await repository.files(replayed, tree)).length === 0) return replayed;
  return repository.commit(tree, [head], `${oneLine(goal.objective, 72)}\n\nLoopX-Goal: ${goal.id}\n`);
}
