// Finds out what the owner has done to `loopx/<goal>` since LoopX last moved it.

import { isolationRulesOf } from "../kernel/isolation.ts";
import { branchOf, type Goal } from "../kernel/records.ts";
import { branchOn } from "../store/branches.ts";
import { eventsOfTypes } from "../store/events.ts";
import { requireCommitsOf } from "./commits.ts";
import type { ProjectRuntime } from "./runtime.ts";

export type BranchChange =
  /** The owner added commits, or squashed or rebased it. Their work is the difference from `since`. */
  | { type: "changed"; commit: string; since: string }
  /** It cannot become the tip. `why` completes "The branch …". With `hasMore`, it has commits that the goal lacks. */
  | { type: "unusable"; commit: string; why: string; hasMore: boolean };

/** What the goal could take in. One that is over takes in nothing. */
export async function ownersChangeTo(rt: ProjectRuntime, goal: Goal): Promise<BranchChange | null> {
  return goal.merged_at !== null || goal.status === "cancelled" ? null : changeOnBranch(rt, goal);
}

/** Null if the branch is as LoopX left it, is gone, or only lags. */
export async function changeOnBranch(rt: ProjectRuntime, goal: Goal): Promise<BranchChange | null> {
  const name = isolationRulesOf(goal).branch(goal);
  if (!name) return null;
  const commit = await rt.checkout.branchAt(name);
  if (commit === null || commit === goal.tip) return null;
  const { commit: last } = await rt.db.read((sql) => branchOn(sql, goal.id, rt.runner.machine));
  if (commit === last) return null;
  // If another process has just moved the branch and recorded that, `commit` is only where it used to be.
  if ((await rt.checkout.branchAt(name)) !== commit) return changeOnBranch(rt, goal);
  return changeFrom(rt, goal, commit, last);
}

/** The tips that rewrites have replaced. */
export async function formerTips({ db }: ProjectRuntime, goal: Goal): Promise<string[]> {
  const syncs = await db.read((sql) => eventsOfTypes(sql, goal.id, 0, ["goal_synced"]));
  return syncs.flatMap(({ happening }) => ("replaced" in happening && happening.replaced) || []);
}

/** After a restore, the branch or its reflog has work of agents' that the goal knows nothing of. */
async function predatesRestore(rt: ProjectRuntime, goal: Goal, last: string): Promise<boolean> {
  let unknown = await rt.checkout.landingsOn(branchOf(goal), last, goal);
  for (const tip of unknown.length > 0 ? [goal.tip, ...(await formerTips(rt, goal))] : []) {
    const known = new Set(await rt.repository.commitsBehind(tip));
    unknown = unknown.filter((commit) => !known.has(commit));
  }
  return unknown.length > 0;
}

/** Splitting commits begins with a reset, after which the goal's work is in the owner's files and in no commit. */
async function isHalfRewritten(rt: ProjectRuntime, goal: Goal, commit: string, since: string): Promise<boolean> {
  const uncommitted = new Set(await rt.checkout.uncommittedOn(branchOf(goal)));
  if ((await rt.repository.files(commit, since)).some(({ path }) => uncommitted.has(path))) return true;
  for (const main of await mainLinesOf(rt, goal)) if (await rt.repository.isAncestor(commit, main)) return true;
  return false;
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
  const unusable = (why: string, hasMore = true): BranchChange => ({ type: "unusable", commit, why, hasMore });
  // The tip does not tell a reset, since a sync may have rebased it away from the branch.
  if (last && (await repository.isAncestor(commit, last))) {
    // The owner may take back commits of their own. An agent's are taken back by an undo, which reopens their todos.
    const areOwners = (await repository.log(commit, last)).every(({ byLoopx }) => !byLoopx);
    const isChange = areOwners && !(await isHalfRewritten(rt, goal, commit, last));
    return isChange ? { type: "changed", commit, since: last } : unusable("was moved back by hand", false);
  }
  if (await repository.isAncestor(commit, goal.tip)) return null;
  if (last === null) return unusable("was not made by LoopX");
  if (await predatesRestore(rt, goal, last)) return unusable("holds work from before a restore");
  await repository.copyFrom(checkout, commit, `loopx/${goal.id}/branch`);
  const shared = await repository.mergeBase(commit, goal.tip);
  if (shared === null) return unusable("shares no history with the goal");
  // A runner may have died between moving the branch and recording that.
  if (await repository.isAncestor(last, shared)) return { type: "changed", commit, since: shared };
  if (!(await repository.isAncestor(last, commit)) && (await isHalfRewritten(rt, goal, commit, last)))
    return unusable("is in the middle of a rewrite, or has no work of its own");
  return { type: "changed", commit, since: last };
}

/** What to tell an owner who may expect their branch to be what is merged or published. */
export async function leftOnBranch(rt: ProjectRuntime, goal: Goal): Promise<{ text: string; hasMore: boolean } | null> {
  const change = await changeOnBranch(rt, goal);
  if (!change) return null;
  const { why, hasMore } = change.type === "unusable" ? change : { why: "has just changed", hasMore: true };
  const compare = `git diff ${goal.tip.slice(0, 7)} ${change.commit.slice(0, 7)}`;
  return {
    text: `${branchOf(goal)} ${why}, so the goal's tip is used, and not that branch. Compare: ${compare}${hasMore ? "" : "\nTo take a turn back: loopx turn undo ID"}`,
    hasMore,
  };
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
  // A sync may have moved the base on while the branch was checked out.
  const keepsBase = standsOnBase || !(await repository.isAncestor(goal.base, since));
  if (now === null || now === before)
    return keepsBase ? goal.base : ((await repository.mergeBase(goal.base, commit)) ?? commit);
  return keepsBase && (await repository.isAncestor(now, goal.base)) ? goal.base : now;
}

/** The heads of the branch that the goal is for: the owner's own, and their copies of the remotes'. */
export async function mainLinesOf({ repository, checkout }: ProjectRuntime, goal: Goal): Promise<string[]> {
  const heads = await checkout.headsOf(goal.target_branch);
  for (const head of heads) await repository.copyFrom(checkout, head);
  return heads;
}
