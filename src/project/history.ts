// Tells a goal's own commits from the owner's, and moves the goal's onto a history that the owner has rewritten.

import type { Head } from "../git/checkout.ts";
import type { LoggedCommit, Repository } from "../git/repository.ts";
import type { Goal } from "../kernel/records.ts";
import { oneLine } from "../kernel/text.ts";
import type { ProjectRuntime } from "./runtime.ts";

type Git = Pick<ProjectRuntime, "repository" | "checkout">;

/** The last one counts, since an agent's summary comes before LoopX's own trailers. */
export function trailerOf({ message }: LoggedCommit, name: "Goal" | "Turn"): string | undefined {
  return [...message.matchAll(new RegExp(`^LoopX-${name}: (.+)$`, "gm"))].at(-1)?.[1];
}

function isOwn(commit: LoggedCommit, goal: Goal): boolean {
  // LoopX's merges and undos name no goal.
  return commit.byLoopx && goal.id === (trailerOf(commit, "Goal") ?? goal.id);
}

/** The commits behind the goal's tip that `head` lacks, oldest first. `delivered` are its own that were merged before. */
async function commitsAhead(repository: Repository, goal: Goal, head: string) {
  const behindBase = new Set((await repository.log(head, goal.base)).map(({ id }) => id));
  const all = await repository.log(head, goal.tip);
  const own = all.filter((commit) => isOwn(commit, goal));
  return {
    foreign: all.filter((commit) => !isOwn(commit, goal)),
    delivered: own.filter(({ id }) => behindBase.has(id)),
    undelivered: own.filter(({ id }) => !behindBase.has(id)),
  };
}

/** A commit that is merely on another branch, or not pulled yet, has not been dropped. */
export async function wereDropped({ checkout }: Git, { branch }: Head, commits: LoggedCommit[]): Promise<boolean> {
  return branch !== null && commits.length > 0 && checkout.onceHad(branch, newestOf(commits));
}

/** What a merge would bring along: commits that are not the goal's work, and work that the owner merged and dropped. */
export async function strayCommits(git: Git, goal: Goal, head: Head): Promise<LoggedCommit[]> {
  const { foreign, delivered } = await commitsAhead(git.repository, goal, head.commit);
  return (await wereDropped(git, head, delivered)) ? [...foreign, ...delivered] : foreign;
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
  const replayed = await replayAll(repository, (await commitsAhead(repository, goal, head)).undelivered, head);
  if (replayed && (await repository.files(replayed, tree)).length === 0) return replayed;
  return repository.commit(tree, [head], `${oneLine(goal.objective, 72)}\n\nLoopX-Goal: ${goal.id}\n`);
}
