// Makes the commit that joins a goal's work to the owner's HEAD: a fast-forward, a merge or a squash.

import type { Head } from "../git/checkout.ts";
import { committedBy, requireOwner, signed, signsCommits } from "../git/owners-commits.ts";
import { subjectOf } from "../kernel/commit-message.ts";
import { LIMITS } from "../kernel/limits.ts";
import { branchOf, type Goal } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { oneLine, someOf } from "../kernel/text.ts";
import type { Runtime } from "../turn/runtime.ts";
import { publicScrub, squashMessage, titleFor } from "./messages.ts";

/** Makes one commit of the work, with this message or else with one of LoopX's. */
export interface Squash {
  message: string | undefined;
}

export async function mergedCommit(rt: Runtime, goal: Goal, head: Head, squash: Squash | null): Promise<string> {
  const { repository, checkout } = rt;
  if (await repository.isAncestor(goal.tip, head.commit)) return head.commit;
  if (!squash && (await repository.isAncestor(head.commit, goal.tip))) return goal.tip;
  const { tree, conflicts } = await repository.merge(head.commit, goal.tip);
  if (conflicts.length > 0) {
    const message = `The goal's work conflicts with your newer commits, in ${someOf(conflicts)}. Nothing was changed.`;
    const hint = `Have an agent resolve it with loopx goal sync, or do so yourself: git merge ${branchOf(goal)}`;
    throw new Refusal("conflict", message, hint);
  }
  // The owner has squashed or picked the work already.
  if ((await repository.files(head.commit, tree)).length === 0) return head.commit;
  if (squash) return squashedCommit(rt, goal, head, tree, squash.message);
  const message = `Merge ${branchOf(goal)}\n\n${oneLine(goal.objective, 500)}\n`;
  return repository.commit(tree, [head.commit, goal.tip], message, await checkout.author());
}

async function squashedCommit(rt: Runtime, goal: Goal, head: Head, tree: string, given?: string): Promise<string> {
  const { repository, checkout } = rt;
  const owner = await requireOwner(checkout);
  const commits = await repository.log(head.commit, goal.tip);
  const scrub = await publicScrub(rt, goal, LIMITS.textBytes);
  const message = given
    ? `${given.replaceAll("\r\n", "\n").trim()}\n`
    : squashMessage(goal, commits, titleFor(commits, subjectOf(goal.objective), scrub), owner, scrub);
  const commit = await repository.commit(tree, [head.commit], message, owner, committedBy(owner));
  return (await signsCommits(checkout)) ? signed(rt, await repository.log(head.commit, commit)) : commit;
}
