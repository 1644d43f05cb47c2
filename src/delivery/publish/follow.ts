// Polls the pull request, with no model, until it is merged.

import type { Pull } from "../../forge/forge.ts";
import { fullName } from "../../forge/names.ts";
import { unfinishedTodos } from "../../kernel/decide.ts";
import { isPublishing } from "../../kernel/publication.ts";
import { branchOf, type Todo } from "../../kernel/records.ts";
import { oneLine, plural } from "../../kernel/text.ts";
import { findGoal } from "../../ledger/find.ts";
import { openGate, withdrawGates } from "../../ledger/gates.ts";
import { type GoalTx, wake } from "../../ledger/ledger.ts";
import type { PollResult } from "../../ledger/monitors.ts";
import { beginPublication, describeUnheard, endPublication } from "../../ledger/publication.ts";
import * as store from "../../store/publications.ts";
import { adoptBranch } from "../../turn/adoption.ts";
import { rebaseOnDelivered } from "../delivered.ts";
import { accessTo } from "./access.ts";
import { faultOf } from "./faults.ts";
import { type Finding, findingsOf, type Poll } from "./feedback.ts";
import { takeInPushes } from "./others-commits.ts";
import type { PublishContext } from "./policy.ts";

async function recordMerge(tx: GoalTx, { policy, destination, access, pull }: Poll, isWhole: boolean): Promise<void> {
  const { sql, goal } = tx;
  const undone = unfinishedTodos(goal);
  const leftovers = [
    !isWhole && `Work that was never pushed stays on ${branchOf(goal)}.`,
    undone > 0 && `That cancels ${plural(undone, "unfinished todo")}.`,
    ...(await describeUnheard(sql, goal)),
  ];
  const left = goal.standing ? "" : leftovers.map((each) => (each ? ` ${each}` : "")).join("");
  await tx.emit({
    type: policy.reports,
    text: `${fullName(access.github.repo)}#${pull.number} has been merged.${left}`,
  });
  const commit = pull.merge_commit ?? pull.head;
  await tx.emit({ type: "goal_merged", commit, into: destination.base, forced: false, overridden: [] });
  await endPublication(tx, "merged");
  if (!goal.standing) goal.merged_at = sql.now;
}

async function recordState(tx: GoalTx, { state, url }: Pull): Promise<void> {
  const { sql, goal } = tx;
  const opened = await store.pulls.get(sql, goal.id);
  if (goal.publication) Object.assign(goal.publication, { state, url });
  if (state === "closed" && opened.closed_gate_id === null) {
    const keep = goal.publication?.accepted || goal.standing ? " Reject to keep the work, and stop following." : "";
    const question = `The pull request was closed without a merge: ${url}\nCancel this goal, or continue to wait for it to be reopened?${keep}`;
    const gate = await openGate(tx, { cause: { type: "pull_request_closed" }, question });
    await store.pulls.put(sql, goal.id, { ...opened, closed_gate_id: gate.id });
  } else if (state === "open" && opened.closed_gate_id !== null) {
    await withdrawGates(tx, ({ id }) => id === opened.closed_gate_id);
    await store.pulls.put(sql, goal.id, { ...opened, closed_gate_id: null });
    wake(goal);
  }
}

/** Returns whether the merge had all of the goal's work. A standing goal goes on from the merged base. */
async function settleMerge({ ctx, goal, access, destination, opened, pull }: Poll): Promise<boolean> {
  const { rt } = ctx;
  const sourceOf = (commit: string) => rt.db.read((sql) => store.sources.find(sql, goal.id, commit));
  const source = (await sourceOf(pull.head)) ?? (await sourceOf(opened.pushed));
  const isWhole = (await rt.repository.files(source ?? opened.pushed, goal.tip)).length === 0;
  const main = goal.standing && (await access.base.fetch(destination.base));
  if (source && main && main !== goal.base) await rebaseOnDelivered(rt, goal.id, source, main);
  return isWhole;
}

/** Commits come in first, so that comments on them find their lines, and are answered on top of them. */
async function lookInto(poll: Poll): Promise<Finding[]> {
  const { rt } = poll.ctx;
  await adoptBranch(rt, poll.goal.id);
  await takeInPushes(poll);
  return findingsOf({ ...poll, goal: await rt.db.read((sql) => findGoal(sql, poll.goal.id)) });
}

export async function poll(publishing: PublishContext): Promise<PollResult> {
  const { ctx, goal, destination, opened } = publishing;
  // A draft that could not be sent is tried again now.
  const retry = async (tx: GoalTx): Promise<null> => {
    if (await store.drafts.find(tx.sql, goal.id)) wake(tx.goal);
    return null;
  };
  if (!opened) return { record: retry };
  try {
    const cache = (await ctx.rt.db.read((sql) => store.answers.find(sql, goal.id))) ?? {};
    const known = JSON.stringify(cache);
    const { github, ...git } = await accessTo(ctx.rt, destination, cache);
    if (!github) throw new Error("Only GitHub has pull requests.");
    const pull = await github.forge.pull(github.repo, opened.number);
    const polled: Poll = { ...publishing, opened, access: { ...git, github }, pull };
    const findings = pull.state === "open" ? await lookInto(polled) : [];
    const isWhole = pull.state === "merged" && (await settleMerge(polled));
    return {
      async record(tx) {
        // 0.1.0 kept no such record.
        if (!tx.goal.publication) beginPublication(tx, destination);
        if (!isPublishing(tx.goal)) return null;
        if (JSON.stringify(github.forge.answers()) !== known)
          await store.answers.put(tx.sql, goal.id, github.forge.answers());
        await retry(tx);
        await (pull.state === "merged" ? recordMerge(tx, polled, isWhole) : recordState(tx, pull));
        let last: Todo | null = null;
        for (const record of findings) last = (await record(tx)) ?? last;
        return last;
      },
    };
  } catch (error) {
    const { fault, message, hint, retryAfterMs } = faultOf(error);
    const log = ctx.secrets.redact(`${message} ${hint}`);
    return fault === "limited" ? { backoffMs: retryAfterMs ?? 0 } : { failure: oneLine(log, 400), log };
  }
}
