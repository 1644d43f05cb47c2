// What becomes of a goal's tip and of its approved files, when someone else's commit replaces one of its own.

import type { Repository } from "../git/repository.ts";
import { subjectOf } from "../kernel/commit-message.ts";
import type { Goal } from "../kernel/records.ts";
import type { Adoption } from "../ledger/adoption.ts";
import { replayAll } from "./history.ts";

/** `commit` takes the place of the goal's commit `since`, and stands on the owner's `base`. */
export interface Rewrite {
  since: string;
  commit: string;
  base: string;
}

/** What landed after `since` goes on top. If that conflicts, it is `unplaced`, and the tip is the commit alone. */
export async function movedOnto(
  repository: Repository,
  goal: Goal,
  { since, commit }: Rewrite,
): Promise<Pick<Adoption, "tip" | "unplaced">> {
  if (since === goal.tip) return { tip: commit, unplaced: null };
  const message = `${subjectOf(goal.objective)}\n\nLoopX-Goal: ${goal.id}\n`;
  const later = await repository.commit(`${goal.tip}^{tree}`, [since], message);
  const { tree, conflicts } = await repository.replay(later, commit);
  if (conflicts.length > 0) return { tip: commit, unplaced: { commit: later, conflicts } };
  if ((await repository.files(commit, tree)).length === 0) return { tip: commit, unplaced: null };
  const replayed = await replayAll(repository, await repository.log(since, goal.tip), commit);
  const isSame = replayed !== null && (await repository.files(replayed, tree)).length === 0;
  return { tip: isSame ? replayed : await repository.commit(tree, [commit], message), unplaced: null };
}

/**
 * Only the lines that they changed are theirs. So a squash approves no agent's edit of a test, and neither does their
 * own edit of another part of that file.
 */
export async function approvedAfter(repository: Repository, goal: Goal, rewrite: Rewrite): Promise<string> {
  const { since, commit, base } = rewrite;
  const hasMoved = base !== goal.base;
  const onBase =
    goal.approved === goal.base ? base : await repository.amend(goal.approved, await repository.files(goal.base, base));
  // What the new base brings is no change of theirs to the branch.
  const before = hasMoved
    ? await repository.derive(
        (await repository.replay(await repository.derive(`${base}^{tree}`, goal.base), since)).tree,
        since,
      )
    : since;
  // A file that is as the agents left it is the agents', however it got there.
  const unlikeTip = new Set((await repository.files(goal.tip, commit)).map(({ path }) => path));
  const changed = (await repository.files(before, commit)).filter(({ path }) => unlikeTip.has(path));
  if (changed.length === 0) return onBase;
  const { tree, conflicts } = await repository.replay(await repository.amend(before, changed), onBase);
  const versions = await repository.files(onBase, tree);
  return repository.amend(
    onBase,
    versions.filter(({ path }) => !conflicts.includes(path)),
  );
}
