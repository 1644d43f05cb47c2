// Polls the pull request, and makes one todo of each thing there that needs work.

import type { WorkContext } from "../../checks/context.ts";
import type { Comment, FailedCheck, Pull } from "../../forge/forge.ts";
import type { Goal, Todo } from "../../kernel/records.ts";
import { oneLine, someOf } from "../../kernel/text.ts";
import { openGate, withdrawGates } from "../../ledger/gates.ts";
import { markGoalDone } from "../../ledger/goals.ts";
import { type GoalTx, wakeRecipe } from "../../ledger/ledger.ts";
import type { PollResult } from "../../ledger/monitors.ts";
import { addTodo } from "../../ledger/todos.ts";
import { persistCommits } from "../../project/commits.ts";
import { unfinishedMerge } from "../../store/todos.ts";
import { type Access, accessTo, faultOf } from "./access.ts";
import type { Fix, FollowUp, IssueRecord, OpenedPull } from "./store.ts";
import * as store from "./store.ts";
import { isMarked, quote, UNTRUSTED } from "./words.ts";

const QUOTED_BYTES = 4000;

/** What one poll has to hand, once the pull request is open. */
interface Poll extends Fix {
  opened: OpenedPull;
  access: Access;
  pull: Pull;
}

interface NewFollowUp extends Omit<FollowUp, "todo_id"> {
  text: string;
  /** A commit to merge into the todo's workspace. */
  merges?: string;
}

function ofComment({ key, author, body, url, thread }: Comment): NewFollowUp {
  const task = 'Make the change that it asks for, if that is right. Your "summary" is offered as the reply.';
  const text = `Address a review comment by ${author}.\n${task}\n${UNTRUSTED}\n${quote(thread ? `On ${thread.place}:\n${body}` : body, QUOTED_BYTES)}`;
  return { key, text, reply_to: { url, thread_id: thread?.id ?? null } };
}

function ofFailures(head: string, checks: FailedCheck[]): NewFollowUp {
  const reports = checks.map(({ name, url, output }) => [name, url, output].filter(Boolean).join("\n")).join("\n\n");
  const text = `Make the pull request's CI pass.\nIt failed on ${head.slice(0, 7)}. ${UNTRUSTED}\n${quote(reports, QUOTED_BYTES)}`;
  return { key: store.failureKey(head), text, reply_to: null };
}

/** Finds a commit to merge: first what someone else has pushed to the branch, and then a base that conflicts. */
async function ofCommits({ ctx, goal, access, issue, opened, pull }: Poll, seen: Set<string>): Promise<NewFollowUp[]> {
  const { repository } = ctx.rt;
  const { fetch } = access;
  const isForeign = !seen.has(`head-${pull.head}`) && !(await repository.isAncestor(pull.head, opened.pushed));
  const key = `${isForeign ? "head" : "conflict"}-${pull.head}`;
  if (!isForeign && (!pull.conflicts || seen.has(key))) return [];
  const merges = await (isForeign ? fetch(opened.from, issue.branch) : fetch(issue.repo, issue.repo.default_branch));
  if (await repository.isAncestor(merges, goal.tip)) return [];
  await persistCommits(ctx.rt, goal.id, [{ commit: merges, ref: `public/${merges}` }]);
  const { conflicts } = await repository.merge(goal.tip, merges);
  const what = isForeign
    ? "what others have pushed to the pull request"
    : "the base branch, which the pull request conflicts with";
  const how =
    conflicts.length > 0
      ? `Resolve the conflicts in ${someOf(conflicts, 10)}, keeping what both sides meant.`
      : 'If all is well, say so in "summary".';
  return [{ key, text: `Bring in ${what}.\nThe workspace has it. ${how}`, reply_to: null, merges }];
}

async function search(poll: Poll): Promise<NewFollowUp[]> {
  const { ctx, goal, access, issue, opened, pull } = poll;
  const { seen, merging } = await ctx.rt.db.read(async (sql) => ({
    seen: new Set((await store.followUps.latest(sql, goal.id)).map(({ key }) => key)),
    merging: await unfinishedMerge(sql, goal.id),
  }));
  const comments = (await access.forge.pullComments(issue.repo, opened.number)).filter(
    ({ by_maintainer, body }) => by_maintainer && !isMarked(body),
  );
  const failures = await access.forge.failedChecks(issue.repo, pull.head);
  const found = [
    ...(merging ? [] : await ofCommits(poll, seen)),
    ...(failures.length > 0 ? [ofFailures(pull.head, failures)] : []),
    ...comments.map(ofComment),
  ];
  return found.filter(({ key }) => !seen.has(key)).map((each) => ({ ...each, text: ctx.secrets.redact(each.text) }));
}

async function addTodos(tx: GoalTx, found: NewFollowUp[]): Promise<Todo | null> {
  const { sql, goal } = tx;
  // LoopX's own push may have gone out while this poll was under way.
  const own = [(await store.pulls.find(sql, goal.id))?.pushed, (await store.drafts.find(sql, goal.id))?.commit];
  let last: Todo | null = null;
  for (const { key, text, reply_to, merges } of found) {
    if ((merges && own.includes(merges)) || (await store.followUps.find(sql, goal.id, key))) continue;
    last = await addTodo(tx, { text, origin: "recipe", merges, priority: merges ? 0 : undefined });
    await store.followUps.put(sql, goal.id, { key, todo_id: last.id, reply_to }, key);
    if (merges) await store.publicCommits.put(sql, goal.id, merges, merges);
  }
  return last;
}

async function recordState(tx: GoalTx, issue: IssueRecord, { state, number, url }: Pull): Promise<void> {
  const { sql, goal } = tx;
  const opened = await store.pulls.get(sql, goal.id);
  if (state === "merged") {
    await withdrawGates(tx, () => true, true);
    await tx.emit({ type: "recipe_reported", text: `${store.nameOf(issue, number)} has been merged.` });
    await markGoalDone(tx, "recipe");
    goal.merged_at = sql.now;
  } else if (state === "closed" && opened.closed_gate_id === null) {
    const question = `The pull request was closed without a merge: ${url}\nCancel this goal, or continue to wait for it to be reopened?`;
    const gate = await openGate(tx, { cause: { type: "pull_request_closed" }, question });
    await store.pulls.put(sql, goal.id, { ...opened, closed_gate_id: gate.id });
  } else if (state === "open" && opened.closed_gate_id !== null) {
    await withdrawGates(tx, ({ id }) => id === opened.closed_gate_id);
    await store.pulls.put(sql, goal.id, { ...opened, closed_gate_id: null });
    wakeRecipe(goal);
  }
}

export async function poll(ctx: WorkContext, goal: Goal): Promise<PollResult> {
  const { issue, opened, cache } = await ctx.rt.db.read(async (sql) => ({
    issue: await store.issues.get(sql, goal.id),
    opened: await store.pulls.find(sql, goal.id),
    cache: (await store.answers.find(sql, goal.id)) ?? {},
  }));
  // A draft that could not be sent is tried again now.
  const retry = async (tx: GoalTx): Promise<null> => {
    if (await store.drafts.find(tx.sql, goal.id)) wakeRecipe(tx.goal);
    return null;
  };
  if (!opened) return { record: retry };
  try {
    const known = JSON.stringify(cache);
    const access = await accessTo(ctx.rt, issue, cache);
    const pull = await access.forge.pull(issue.repo, opened.number);
    const found = pull.state === "open" ? await search({ ctx, goal, access, issue, opened, pull }) : [];
    return {
      async record(tx) {
        if (JSON.stringify(access.forge.answers()) !== known)
          await store.answers.put(tx.sql, goal.id, access.forge.answers());
        await retry(tx);
        await recordState(tx, issue, pull);
        return addTodos(tx, found);
      },
    };
  } catch (error) {
    const { fault, message, retryAfterMs } = faultOf(error);
    return fault === "limited" ? { backoffMs: retryAfterMs ?? 0 } : { failure: oneLine(message, 300), log: message };
  }
}
