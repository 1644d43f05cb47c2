// Publishes an approved draft. Every step can be repeated, so after a crash it is still published exactly once.

import { openGateOnce } from "../../ledger/gates.ts";
import { changeGoal, type GoalTx, type GoalWrite, markRecipeIdle } from "../../ledger/ledger.ts";
import { addMonitor } from "../../ledger/monitors.ts";
import { pause } from "../../process/timers.ts";
import { monitors, recipeMonitorOf } from "../../store/monitors.ts";
import { type Access, accessTo, faultOf } from "./access.ts";
import type { Draft, Fix, IssueRecord, OpenedPull, Reply } from "./store.ts";
import * as store from "./store.ts";
import { markOf } from "./words.ts";

/** A new fork takes a while before it can be pushed to. */
const FORK_WAITS_MS = [500, 2000, 5000, 15_000];

async function lookAgainIn(tx: GoalTx, issue: IssueRecord, afterMs: number): Promise<void> {
  const poll_at = tx.sql.now + afterMs;
  const monitor = await recipeMonitorOf(tx.sql, tx.goal.id);
  if (monitor) return monitors.update(tx.sql, monitor.id, { poll_at });
  const text = `Follow the pull request for ${store.nameOf(issue, issue.number)}`;
  await addMonitor(tx, {
    text,
    check: null,
    command: null,
    by_recipe: true,
    every_ms: issue.every_ms,
    cron: null,
    timezone: null,
    poll_at,
  });
}

export async function markReplied({ sql, goal }: GoalTx, replies: Reply[]): Promise<void> {
  for (const { key } of replies) {
    const followUp = await store.followUps.find(sql, goal.id, key);
    if (followUp) await store.followUps.put(sql, goal.id, { ...followUp, reply_to: null }, key);
  }
}

/** Pushes, and tries again after each of the waits while the repository is not found. */
async function pushWhenReady(push: () => Promise<void>, waitsMs: number[], signal: AbortSignal): Promise<void> {
  const [waitMs, ...later] = waitsMs;
  return push().catch(async (error: Error) => {
    if (waitMs === undefined || !/not found/i.test(error.message)) throw error;
    await pause(waitMs, signal);
    signal.throwIfAborted();
    return pushWhenReady(push, later, signal);
  });
}

async function open({ ctx, issue }: Fix, { forge, push }: Access, { commit, opening }: Draft): Promise<OpenedPull> {
  if (!commit || !opening) throw new Error("A first draft must have a commit and a title.");
  const { repo, branch } = issue;
  const from = repo.can_push ? repo : await forge.fork(repo);
  await pushWhenReady(() => push(from, branch, commit), repo.can_push ? [] : FORK_WAITS_MS, ctx.signal);
  const opened = await forge.openPullOnce(repo, { from, branch, base: repo.default_branch, ...opening });
  return { ...opened, from, pushed: commit, closed_gate_id: null };
}

/** Returns null if the pull request has been merged, closed or pushed to since the draft was made. */
async function update({ ctx, issue }: Fix, { forge, push }: Access, pull: OpenedPull, { commit, replies }: Draft) {
  const { state, head } = await forge.pull(issue.repo, pull.number);
  if (state !== "open" || (commit && !(await ctx.rt.repository.isAncestor(head, commit)))) return null;
  if (commit) await push(pull.from, issue.branch, commit);
  const said = replies.length > 0 ? await forge.pullComments(issue.repo, pull.number) : [];
  for (const { key, thread_id, body } of replies) {
    if (!said.some((comment) => comment.body.includes(markOf(key))))
      await forge.reply(issue.repo, pull.number, thread_id, body);
  }
  return { ...pull, pushed: commit ?? pull.pushed };
}

/** Returns null once the draft is published and recorded. Otherwise it returns what to record instead. */
export async function sendDraft(fix: Fix, draft: Draft): Promise<GoalWrite | null> {
  const { ctx, goal, issue, opened: pull } = fix;
  let sent: OpenedPull | null;
  try {
    const access = await accessTo(ctx.rt, issue);
    sent = await (pull ? update(fix, access, pull, draft) : open(fix, access, draft));
  } catch (error) {
    ctx.signal.throwIfAborted();
    const { fault, message, retryAfterMs } = faultOf(error);
    return async (tx) => {
      if (fault !== "limited" && fault !== "unreachable") {
        await openGateOnce(tx, {
          cause: { type: "publish_failed" },
          question: `What you approved could not be published: ${message}\nMend that, then approve.`,
        });
        return;
      }
      markRecipeIdle(tx.goal, `What you approved is not published yet, and will be tried again: ${message}`);
      await lookAgainIn(tx, issue, retryAfterMs ?? issue.every_ms);
    };
  }
  if (!sent)
    return async (tx) => {
      await store.drafts.forget(tx.sql, goal.id);
      markRecipeIdle(
        tx.goal,
        "The pull request has changed since your approval, so nothing was sent. It is being read again.",
      );
      await lookAgainIn(tx, issue, 0);
    };
  const opened = sent;
  const text = `${pull ? "Updated" : "Opened"} the pull request ${opened.url}`;
  await changeGoal(ctx.rt, goal.id, async (tx) => {
    await store.pulls.put(tx.sql, goal.id, {
      ...opened,
      closed_gate_id: (await store.pulls.find(tx.sql, goal.id))?.closed_gate_id ?? null,
    });
    await store.drafts.forget(tx.sql, goal.id);
    await markReplied(tx, draft.replies);
    if (tx.goal.status === "active" || tx.goal.status === "paused") await lookAgainIn(tx, issue, issue.every_ms);
    await tx.emit({ type: "recipe_reported", text });
  });
  ctx.rt.observe({ type: "notice", text });
  return null;
}
