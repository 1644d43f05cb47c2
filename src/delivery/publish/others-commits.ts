// Takes in what someone else has pushed to the pull request, such as a suggestion that a maintainer applied.

import { firstLine } from "../../kernel/text.ts";
import type { GoalWrite } from "../../ledger/ledger.ts";
import { withdrawDraft } from "../../ledger/withdraw-draft.ts";
import { asDraft, asPublic, persistCommits } from "../../project/commits.ts";
import { baseAfter } from "../../project/owners-branch.ts";
import * as store from "../../store/publications.ts";
import { adopt, adoptWhenQueued } from "../../turn/adoption.ts";
import type { Poll } from "./feedback.ts";

/** Afterwards the pull request's head is the last push, and the goal has a commit with the same files. */
export async function takeInPushes({ ctx, goal: { id }, access, destination, opened, pull }: Poll): Promise<void> {
  const { rt } = ctx;
  const { repository, db } = rt;
  if (pull.head === opened.pushed) return;
  // GitHub's API may lag behind a push, so git has the last word.
  const head = await access.head(opened.from).fetch(destination.branch);
  if (head === null || head === opened.pushed) return;
  const main = await access.base.fetch(destination.base);
  const mains = main === null ? [] : [main];
  await persistCommits(rt, id, [head, ...mains].map(asPublic));

  await adoptWhenQueued(rt, id, async (ctx, goal) => {
    const { now, source, isOurs, isSending } = await db.read(async (sql) => ({
      now: await store.pulls.get(sql, id),
      source: await store.sources.find(sql, id, opened.pushed),
      isOurs: (await store.sources.find(sql, id, head)) !== null,
      isSending: (await store.drafts.find(sql, id))?.commit === head,
    }));
    // LoopX's own push went out meanwhile, or is still to be recorded after a crash.
    if (now.pushed !== opened.pushed || isSending) return null;
    const noteHead: GoalWrite = async (tx) => {
      await store.pulls.put(tx.sql, id, { ...(await store.pulls.get(tx.sql, id)), pushed: head });
      await withdrawDraft(tx);
    };
    if (isOurs) return noteHead;
    // The owner, or a todo of 0.1.0, has merged it already.
    if (await repository.isAncestor(head, goal.tip))
      return (tx) => noteHead(tx).then(() => store.sources.put(tx.sql, id, head, head));

    const goesOn = source !== null && (await repository.isAncestor(source, goal.tip));
    const parent = goesOn ? source : goal.base;
    const since = goesOn ? source : await repository.derive(`${opened.pushed}^{tree}`, parent);
    // They may have merged the base branch in, or rebased onto it.
    const fork = main && (await repository.mergeBase(head, main));
    const parents = fork && !(await repository.isAncestor(fork, parent)) ? [parent, fork] : [parent];
    const [last] = await repository.commits([head]);
    const commit = await repository.commit(
      `${head}^{tree}`,
      parents,
      `${firstLine(last?.message ?? "")}\n`,
      last?.author,
    );
    const base = await baseAfter(rt, goal, { commit, since }, mains);
    await persistCommits(rt, id, [asDraft(commit)]);
    const write = await adopt(ctx, goal, { since, commit, base }, "pull_request");
    return async (tx) => {
      await write(tx);
      await noteHead(tx);
      await store.sources.put(tx.sql, id, commit, head);
      if (main) await store.publicCommits.put(tx.sql, id, main, main);
    };
  });
}
