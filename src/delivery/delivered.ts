// A goal that goes on after a merge is judged only by what came since. What was merged is the owner's from then on.

import type { Head } from "../git/checkout.ts";
import { type Goal, isFinished } from "../kernel/records.ts";
import { changeGoal, moveTip } from "../ledger/ledger.ts";
import { persistCommits } from "../project/commits.ts";
import type { ProjectRuntime } from "../project/runtime.ts";
import { adopt, adoptWhenQueued } from "../turn/adoption.ts";

/** Notices what the owner has merged with git. On any other branch, they may only be trying the work out. */
export async function noteMergedByHand(rt: ProjectRuntime, goal: Goal, { branch, commit }: Head): Promise<Goal> {
  return branch !== null && branch === goal.target_branch ? noteDelivered(rt, goal, commit) : goal;
}

/** Moves the goal's base up to the last of its commits that `head` has. */
export async function noteDelivered(rt: ProjectRuntime, goal: Goal, head: string): Promise<Goal> {
  const { repository } = rt;
  // A recipe measures its work against the commit that it started from.
  if (isFinished(goal) || goal.recipe) return goal;
  const base = await repository.mergeBase(head, goal.tip);
  if (!base || base === goal.base || !(await repository.isAncestor(goal.base, base))) return goal;
  const approved = base === goal.tip ? base : await approvedUpTo(rt, goal, base);
  await persistCommits(rt, goal.id, [{ commit: approved, ref: "approved" }]);
  return changeGoal(rt, goal.id, async (tx) => {
    const { tip } = tx.goal;
    if (tx.goal.base !== goal.base || tx.goal.approved !== goal.approved) return tx.goal;
    moveTip(tx, { tip, base, approved });
    await tx.emit({ type: "goal_synced", commit: base, tip });
    return tx.goal;
  });
}

/** The owner's `commit` has the goal's work up to `since`, as other commits. What goes on is put on top of it. */
export async function rebaseOnDelivered(
  rt: ProjectRuntime,
  goalId: string,
  since: string,
  commit: string,
): Promise<void> {
  await adoptWhenQueued(rt, goalId, async (ctx, goal) =>
    isFinished(goal) || goal.recipe ? null : adopt(ctx, goal, { since, commit, base: commit }, "merge"),
  );
}

/** A later version that the owner has approved stays. */
async function approvedUpTo({ repository }: ProjectRuntime, goal: Goal, merged: string): Promise<string> {
  const unapproved = new Set((await repository.files(goal.approved, goal.tip)).map(({ path }) => path));
  const versions = (await repository.files(goal.base, merged)).filter(({ path }) => unapproved.has(path));
  return repository.amend(goal.approved, versions);
}
