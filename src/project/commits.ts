// Before the database refers to a commit, the commit must be kept locally and pushed for the other machines.

import type { Goal, Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { shellWord } from "../kernel/text.ts";
import type { ProjectRuntime } from "./runtime.ts";

/** A commit that no branch will lead to needs a ref of its own, or pruning would drop it. */
export type NewCommit = string | { commit: string; ref: string } | null;

/** Call this before any transaction that names new commits. */
export async function persistCommits(rt: ProjectRuntime, goalId: string, commits: NewCommit[]): Promise<void> {
  for (const each of commits) if (each && typeof each !== "string") rt.repository.keep(goalId, each.ref, each.commit);
  await rt.remote?.push(
    goalId,
    commits.map((each) => (typeof each === "string" ? each : each?.commit)),
  );
}

export function keptBy({ id, todo_id }: Turn, commit: string | null): NewCommit {
  return commit && { commit, ref: `kept/${todo_id}-${id}` };
}

/** Fetches the commits if they are not here yet. */
export async function hasCommitsOf(
  { project, remote, repository }: ProjectRuntime,
  { tip, approved }: Goal,
): Promise<boolean> {
  return (!project.connection && !remote) || repository.has([tip, approved]);
}

export async function requireCommitsOf(rt: ProjectRuntime, goal: Goal): Promise<void> {
  if (await hasCommitsOf(rt, goal)) return;
  const where = rt.remote
    ? `are neither here nor on ${rt.remote.url}`
    : "are on another machine, and the project has no remote";
  const hint = `On the machine that has them: loopx connect --remote ${rt.remote ? `${shellWord(rt.remote.url)} --replace-remote` : "URL"}`;
  throw new Refusal("git_failed", `The commits of goal ${goal.id} ${where}.`, hint);
}

/** A commit that came from the remote to which a goal is published. */
export const asPublic = (commit: string): NewCommit => ({ commit, ref: `public/${commit}` });

/** A commit that was made for a goal's publication. */
export const asDraft = (commit: string): NewCommit => ({ commit, ref: `drafts/${commit}` });
