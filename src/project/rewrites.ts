// What becomes of a goal's tip and of its approved files, when someone else's commit replaces one of its own.

import type { Repository } from "../git/repository.ts";
import { wholeWorkMessage } from "../kernel/commit-message.ts";
import type { Goal } from "../kernel/records.ts";
import type { Adoption } from "../ledger/adoption.ts";
import { replayAll } from "./history.ts";

/** `commit` takes the place of the goal's commit `since`, and stands on the owner's `base`. */
export interface Rewrite {
  since: string;
  commit: string;
  base: string;
}

type Moved = Pick<Adoption, "tip" | "unplaced">;

const TAKE_IN = "Take in the changes to the goal's branch\n";

/** The tip stands on a newer base than their commit does, so here it is their change that goes on top. */
async function changeOnTip(repository: Repository, goal: Goal, { since, commit }: Rewrite): Promise<Moved> {
  const change = await repository.commit(`${commit}^{tree}`, [since], TAKE_IN);
  const { tree, conflicts } = await repository.replay(change, goal.tip);
  if (conflicts.length > 0) return { tip: goal.tip, unplaced: { commit: change, conflicts } };
  const areBothOnSince = (await repository.isAncestor(since, commit)) && (await repository.isAncestor(since, goal.tip));
  const parents = areBothOnSince ? [goal.tip, commit] : [goal.tip];
  return { tip: await repository.commit(tree, parents, TAKE_IN), unplaced: null };
}

/** What landed after `since` goes on top. If that conflicts, it is `unplaced`, and the tip is the commit alone. */
export async function movedOnto(repository: Repository, goal: Goal, rewrite: Rewrite): Promise<Moved> {
  const { since, commit, base } = rewrite;
  if (since === goal.tip) return { tip: commit, unplaced: null };
  if (!(await repository.isAncestor(base, commit))) return changeOnTip(repository, goal, rewrite);
  const later = await repository.commit(`${goal.tip}^{tree}`, [since], wholeWorkMessage(goal));
  const { tree, conflicts } = await repository.replay(later, commit);
  if (conflicts.length > 0) return { tip: commit, unplaced: { commit: later, conflicts } };
  if ((await repository.files(commit, tree)).length === 0) return { tip: commit, unplaced: null };
  const replayed = await replayAll(repository, await repository.log([since, commit], goal.tip), commit);
  const isSame = replayed !== null && (await repository.files(replayed, tree)).length === 0;
  return { tip: isSame ? replayed : await repository.commit(tree, [commit], wholeWorkMessage(goal)), unplaced: null };
}

/** What the owner's newer commits change is approved. */
export async function approvedOn(repository: Repository, goal: Goal, base: string): Promise<string> {
  return goal.approved === goal.base ? base : repository.amend(goal.approved, await repository.files(goal.base, base));
}

/**
 * Only the lines that the owner changed are theirs. So a squash approves no agent's edit of a test, and neither does
 * their own edit of another part of that file. `tips` are the goal's present and former ones.
 */
export async function approvedAfter(
  repository: Repository,
  goal: Goal,
  rewrite: Rewrite,
  tips: string[],
): Promise<string> {
  const { since, commit, base } = rewrite;
  const onBase = await approvedOn(repository, goal, base);
  // What a new base brings is no change of theirs to the branch.
  const brought = base !== goal.base && (await repository.derive(`${base}^{tree}`, goal.base));
  const before = brought ? await repository.derive((await repository.replay(brought, since)).tree, since) : since;
  let changed = await repository.files(before, commit);
  // A file that is as the agents once left it is the agents', however it came back. The base's own version is not.
  const unlike = async (other: string) => new Set((await repository.files(other, commit)).map(({ path }) => path));
  const unlikeBase = await unlike(base);
  for (const tip of tips) {
    const unlikeTip = await unlike(tip);
    changed = changed.filter(({ path }) => unlikeTip.has(path) || !unlikeBase.has(path));
  }
  if (changed.length === 0) return onBase;
  const { tree, conflicts } = await repository.replay(await repository.amend(before, changed), onBase);
  const versions = (await repository.files(onBase, tree)).filter(({ path }) => !conflicts.includes(path));
  return repository.amend(onBase, versions);
}
