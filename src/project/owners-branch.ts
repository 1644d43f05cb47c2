// Finds out what the owner has done to `loopx/<goal>` since LoopX last moved it.

import { isolationRulesOf } from "../kernel/isolation.ts";
import { branchOf, type Goal } from "../kernel/records.ts";
import { branchOn } from "../store/branches.ts";
import { requireCommitsOf } from "./commits.ts";
import type { ProjectRuntime } from "./runtime.ts";

export type BranchChange =
  /** The owner added commits, or squashed or rebased it. Their work is the difference from `since`. */
  | { type: "changed"; commit: string; since: string }
  /** It cannot become the tip. `why` completes "The branch …". */
  | { type: "unusable"; commit: string; why: string };

/** Null if the branch is as LoopX left it, is gone, or only lags. */
export async function ownersChangeTo(rt: ProjectRuntime, goal: Goal): Promise<BranchChange | null> {
  const name = isolationRulesOf(goal).branch(goal);
  if (!name || goal.merged_at !== null || goal.status === "cancelled") return null;
  const commit = await rt.checkout.branchAt(name);
  if (commit === null || commit === goal.tip) return null;
  const { commit: last } = await rt.db.read((sql) => branchOn(sql, goal.id, rt.runner.machine));
  return commit === last ? null : changeFrom(rt, goal, commit, last);
}

/** The branch is at `commit`, and LoopX left it at `last`. */
export async function changeFrom(
  rt: ProjectRuntime,
  goal: Goal,
  commit: string,
  last: string | null,
): Promise<BranchChange | null> {
  const { repository, checkout } = rt;
  await requireCommitsOf(rt, goal);
  const unusable = (why: string): BranchChange => ({ type: "unusable", commit, why });
  if (await repository.isAncestor(commit, goal.tip))
    return last && (await repository.isAncestor(commit, last)) ? unusable("was moved back by hand") : null;
  if (last === null) return unusable("was not made by LoopX");
  // After a restore, the branch or its reflog has work of agents' that the goal knows nothing of.
  for (const landed of await checkout.landingsOn(branchOf(goal), last, goal))
    if (!(await repository.isAncestor(landed, goal.tip))) return unusable("holds work from before a restore");
  await repository.copyFrom(checkout, commit, `loopx/${goal.id}/branch`);
  const shared = await repository.mergeBase(commit, goal.tip);
  if (shared === null) return unusable("shares no history with the goal");
  // A runner may have died between moving the branch and recording that.
  return { type: "changed", commit, since: (await repository.isAncestor(last, shared)) ? shared : last };
}

/** The newest commit of the owner's main line that `commit` has. Null if that line is not known. */
async function forkPointOf({ repository }: ProjectRuntime, commit: string, mains: string[]): Promise<string | null> {
  let newest: string | null = null;
  for (const main of mains) {
    const shared = await repository.mergeBase(commit, main);
    // A main line that has the whole branch has merged it, which is no rebase.
    if (shared && shared !== commit && (!newest || (await repository.isAncestor(newest, shared)))) newest = shared;
  }
  return newest;
}

/**
 * The goal's base, once `commit` has taken the place of `since`. It moves only if the branch was put on other commits of
 * `mains`, the heads of the line that it is to be merged into.
 */
export async function baseAfter(
  rt: ProjectRuntime,
  goal: Goal,
  { commit, since }: { commit: string; since: string },
  mains: string[],
): Promise<string> {
  const { repository } = rt;
  const [before, now] = [await forkPointOf(rt, since, mains), await forkPointOf(rt, commit, mains)];
  const standsOnBase = await repository.isAncestor(goal.base, commit);
  if (now === null || now === before)
    return standsOnBase ? goal.base : ((await repository.mergeBase(goal.base, commit)) ?? commit);
  return standsOnBase && (await repository.isAncestor(now, goal.base)) ? goal.base : now;
}

/** The heads of the branch that the goal is for: the owner's own, and their copies of the remotes'. */
export async function mainLinesOf({ repository, checkout }: ProjectRuntime, goal: Goal): Promise<string[]> {
  const heads = await checkout.headsOf(goal.target_branch);
  for (const head of heads) await repository.copyFrom(checkout, head);
  return heads;
}
