// Publishes an approved draft. Every step can be repeated, so after a crash it is still published exactly once.

import type { WorkContext } from "../../checks/context.ts";
import type { Goal } from "../../kernel/records.ts";
import { openGateOnce } from "../../ledger/gates.ts";
import { changeGoal, type GoalTx, type GoalWrite, markRecipeIdle } from "../../ledger/ledger.ts";
import { addMonitor } from "../../ledger/monitors.ts";
import { pause } from "../../process/timers.ts";
import { monitors, recipeMonitorOf } from "../../store/monitors.ts";
import { type Access, accessTo, faultOf } from "./access.ts";
import { type Case, type Draft, drafts, leads, nameOf, type Opened, pulls, type Reply } from "./store.ts";
import type { Repo } from "./forge.ts";
import { markOf } from "./words.ts";

/** A new fork takes a while before it can be pushed to. */
const FORK_WAITS_MS = [500, 2000, 5000, 15_000];

async function lookAgainIn(tx: GoalTx, issue: Case, afterMs: number): Promise<void> {
  const poll_at = tx.sql.now + afterMs;
  const monitor = await recipeMonitorOf(tx.sql, tx.goal.id);
  if (monitor) return monitors.update(tx.sql, monitor.id, { poll_at });
  const text = `Follow the pull request for ${nameOf(issue, issue.number)}`;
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

export async function owesNoReply({ sql, goal }: GoalTx, replies: Reply[]): Promise<void> {
  for (const { key } of replies) {
    const lead = await leads.find(sql, goal.id, key);
    if (lead) await leads.put(sql, goal.id, { ...lead, reply_to: null }, key);
  }
}

async function pushToFork(
  { signal }: WorkContext,
  access: Access,
  fork: Repo,
  branch: string,
  commit: string,
): Promise<void> {
  for (const waitMs of FORK_WAITS_MS) {
    const error = await access.push(fork, branch, commit).then(
      () => null,
      (error: Error) => error,
    );
    if (error === null) return;
    if (!/not found/i.test(error.message)) throw error;
    await pause(waitMs, signal);
    signal.throwIfAborted();
  }
  return access.push(fork, branch, commit);
}

async function open(
  ctx: WorkContext,
  access: Access,
  issue: Case,
  commit: string,
  opening: NonNullable<Draft["opening"]>,
): Promise<Opened> {
  const { repo, branch } = issue;
  const from = repo.can_push ? repo : await access.forge.fork(repo);
  await (repo.can_push ? access.push(from, branch, commit) : pushToFork(ctx, access, from, branch, commit));
  const opened = await access.forge.openPullOnce(repo, { from, branch, base: repo.default_branch, ...opening });
  return { ...opened, from, pushed: commit, closed_gate_id: null };
}

/** Returns null if the pull request has been merged, closed or pushed to since the draft was made. */
async function update(
  { rt }: WorkContext,
  { forge, push }: Access,
  issue: Case,
  pull: Opened,
  { commit, replies }: Draft,
): Promise<Opened | null> {
  const { state, head } = await forge.pull(issue.repo, pull.number);
  if (state !== "open" || (commit && !(await rt.repository.isAncestor(head, commit)))) return null;
  if (commit) await push(pull.from, issue.branch, commit);
  const said = replies.length > 0 ? await forge.pullComments(issue.repo, pull.number) : [];
  for (const { key, thread_id, body } of replies) {
    if (!said.some((comment) => comment.body.includes(markOf(key))))
      await forge.reply(issue.repo, pull.number, thread_id, body);
  }
  return { ...pull, pushed: commit ?? pull.pushed };
}

async function send(ctx: WorkContext, issue: Case, pull: Opened | null, draft: Draft): Promise<Opened | null> {
  const access = await accessTo(ctx.rt, issue);
  if (pull) return update(ctx, access, issue, pull, draft);
  if (!draft.commit || !draft.opening) throw new Error("A first draft must have a commit and a title.");
  return open(ctx, access, issue, draft.commit, draft.opening);
}

/** Returns null once the draft is published and recorded. Otherwise it returns what to record instead. */
export async function sendDraft(
  ctx: WorkContext,
  goal: Goal,
  issue: Case,
  pull: Opened | null,
  draft: Draft,
): Promise<GoalWrite | null> {
  let sent: Opened | null;
  try {
    sent = await send(ctx, issue, pull, draft);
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
      await drafts.forget(tx.sql, goal.id);
      markRecipeIdle(
        tx.goal,
        "The pull request has changed since your approval, so nothing was sent. It is being read again.",
      );
      await lookAgainIn(tx, issue, 0);
    };
  const opened = sent;
  const text = `${pull ? "Updated" : "Opened"} the pull request ${opened.url}`;
  await changeGoal(ctx.rt, goal.id, async (tx) => {
    await pulls.put(tx.sql, goal.id, {
      ...opened,
      closed_gate_id: (await pulls.find(tx.sql, goal.id))?.closed_gate_id ?? null,
    });
    await drafts.forget(tx.sql, goal.id);
    await owesNoReply(tx, draft.replies);
    if (tx.goal.status === "active" || tx.goal.status === "paused") await lookAgainIn(tx, issue, issue.every_ms);
    await tx.emit({ type: "recipe_reported", text });
  });
  ctx.rt.observe({ type: "notice", text });
  return null;
}
