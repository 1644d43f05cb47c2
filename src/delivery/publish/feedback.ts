// What a pull request asks for: reviews, failed CI, and a base that conflicts. Each becomes one todo.

import type { Comment, FailedCheck, Pull } from "../../forge/forge.ts";
import { hasWorkLeft } from "../../kernel/decide.ts";
import { groupBy } from "../../kernel/group.ts";
import { LIMITS } from "../../kernel/limits.ts";
import type { Todo } from "../../kernel/records.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { clip, clipStart, oneLine, someOf, storable } from "../../kernel/text.ts";
import { quote, UNTRUSTED, visible, withoutHtmlComments } from "../../kernel/untrusted.ts";
import { addReview, type CommentDraft } from "../../ledger/comments.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import { addTodo } from "../../ledger/todos.ts";
import { asPublic, persistCommits } from "../../project/commits.ts";
import { locate, NOWHERE } from "../../project/places.ts";
import type { Sql } from "../../store/database.ts";
import * as store from "../../store/publications.ts";
import { unfinishedMerge } from "../../store/todos.ts";
import type { Access } from "./access.ts";
import type { PublishContext } from "./policy.ts";
import { isMarked } from "./words.ts";

const REPORT_BYTES = 2000;
/** Shared by the logs of the first few jobs that failed. */
const LOG_BYTES = 9000;
const LOGS_READ = 3;
const COMMENT_BYTES = 16_000;
const IGNORED_KEPT = 10;

/** What one poll has to hand, once the pull request is open. */
export interface Poll extends PublishContext {
  opened: store.OpenedPull;
  access: Access & { github: NonNullable<Access["github"]> };
  pull: Pull;
}

/** Records something that was found, unless another poll has. Returns the todo that it added. */
export type Finding = (tx: GoalTx) => Promise<Todo | null>;

const isKnown = async ({ sql, goal }: GoalTx, key: string): Promise<boolean> =>
  (await store.followUps.find(sql, goal.id, key)) !== null;

function asMergeTodo(key: string, text: string, merges: string): Finding {
  return async (tx) => {
    if (await isKnown(tx, key)) return null;
    const todo = await addTodo(tx, { text, origin: "publication", merges, priority: 0 });
    await store.followUps.put(tx.sql, tx.goal.id, { key, todo_id: todo.id, reply_to: null }, key);
    await store.publicCommits.put(tx.sql, tx.goal.id, merges, merges);
    return todo;
  };
}

async function ofConflict({ ctx, goal, access, destination }: Poll, key: string): Promise<Finding[]> {
  const { repository } = ctx.rt;
  const merges = await access.base.fetch(destination.base);
  if (merges === null || (await repository.isAncestor(merges, goal.tip))) return [];
  await persistCommits(ctx.rt, goal.id, [asPublic(merges)]);
  const { conflicts } = await repository.merge(goal.tip, merges);
  const how =
    conflicts.length > 0
      ? `Resolve the conflicts in ${someOf(conflicts, 10)}, keeping what both sides meant.`
      : 'If all is well, say so in "summary".';
  return [
    asMergeTodo(
      key,
      `Bring in the base branch, which the pull request conflicts with.\nThe workspace has it. ${how}`,
      merges,
    ),
  ];
}

async function ofFailures(poll: Poll, failures: FailedCheck[]): Promise<Finding[]> {
  const { ctx, access, pull } = poll;
  const checks = await ctx.rt.db.read((sql) => newFailures(sql, poll, failures));
  const { forge, repo } = access.github;
  const { redact } = ctx.secrets;
  const reports = checks.map(({ name, url, output }) => [name, url, output].filter(Boolean).join("\n")).join("\n\n");
  const parts = [quote(redact(reports), REPORT_BYTES * Math.min(checks.length, LOGS_READ))];
  const jobs = checks.flatMap(({ name, job_id }) => (job_id === null ? [] : { name, job_id })).slice(0, LOGS_READ);
  for (const { name, job_id } of jobs) {
    // More is read than is kept, so that the cut leaves no half of a secret.
    const log = await forge.logEnd(repo, job_id, 2 * LOG_BYTES);
    const end = log && clipStart(visible(redact(log)), Math.floor(LOG_BYTES / jobs.length));
    if (end) parts.push(`The end of a job's log:\n${quote(`${oneLine(name, 100)}:\n${end}`)}`);
  }
  const text = `Make the pull request's CI pass.\nIt failed on ${pull.head.slice(0, 7)}. ${UNTRUSTED}\n${parts.join("\n")}`;
  const key = store.failureKey(pull.head);
  const record: Finding = async (tx) => {
    const earlier = await store.followUps.find(tx.sql, tx.goal.id, key);
    if ((await newFailures(tx.sql, poll, checks)).length < checks.length) return null;
    const todo = await addTodo(tx, { text, origin: "publication" });
    const names = [...(earlier?.checks ?? []), ...checks.map(({ name }) => name)];
    await store.followUps.put(tx.sql, tx.goal.id, { key, todo_id: todo.id, checks: names, reply_to: null }, key);
    return todo;
  };
  return checks.length > 0 ? [record] : [];
}

/** A slow check may fail after a quick one. It gets a todo of its own only if no push is coming that runs both again. */
async function newFailures(sql: Sql, { goal, pull }: Poll, failures: FailedCheck[]): Promise<FailedCheck[]> {
  const earlier = await store.followUps.find(sql, goal.id, store.failureKey(pull.head));
  if (!earlier) return failures;
  const isAtRest = !hasWorkLeft(goal) && (await store.sources.find(sql, goal.id, pull.head)) === goal.tip;
  return isAtRest ? failures.filter(({ name }) => earlier.checks?.includes(name) === false) : [];
}

/** A place that LoopX cannot find, such as one in a commit that it never had, is named in the text instead. */
async function draftOf({ ctx, goal, pull }: Poll, { body, at, thread }: Comment): Promise<CommentDraft> {
  const text = storable(clip(visible(ctx.secrets.redact(withoutHtmlComments(body))), COMMENT_BYTES));
  const commit = at?.side === "old" ? goal.base : (at?.commit ?? pull.head);
  const located = at
    ? await locate(ctx.rt, goal, { path: at.path, line: at.line, commit }).catch((error) => {
        if (error instanceof Refusal && error.code === "not_found") return NOWHERE;
        throw error;
      })
    : NOWHERE;
  return { ...located, text: thread && !located.at ? `On ${oneLine(visible(thread.place), 300)}: ${text}` : text };
}

async function ofReview(poll: Poll, comments: Comment[]): Promise<Finding> {
  const drafts: CommentDraft[] = [];
  for (const comment of comments) drafts.push(await draftOf(poll, comment));
  return async (tx) => {
    const [first] = comments;
    if (!first || (await isKnown(tx, first.key))) return null;
    const { todo, criteria } = await addReview(tx, { origin: "forge", author: first.author }, drafts);
    for (const [at, { key, url, thread }] of comments.entries()) {
      const reply_to = { url, thread_id: thread?.id ?? null };
      await store.followUps.put(
        tx.sql,
        tx.goal.id,
        { key, todo_id: todo.id, criterion_id: criteria[at]?.id, reply_to },
        key,
      );
    }
    return todo;
  };
}

function ofIgnored({ ctx, policy }: Poll, { key, author, url, body }: Comment, why: string): Finding {
  const text = storable(oneLine(visible(ctx.secrets.redact(withoutHtmlComments(body))), 200));
  return async (tx) => {
    const { publication } = tx.goal;
    if (!publication || (await isKnown(tx, key))) return null;
    await store.followUps.put(tx.sql, tx.goal.id, { key, todo_id: null, reply_to: null }, key);
    publication.ignored = [...publication.ignored, { author, url, text, why }].slice(-IGNORED_KEPT);
    publication.ignored_count++;
    await tx.emit({ type: policy.reports, text: `A comment by ${author} is not acted on, because ${why}: ${url}` });
    return null;
  };
}

const PRAISE =
  /^(?:(?:lgtm|looks good(?: to me)?|thanks?(?: you)?|nice(?: work)?|great(?: work)?|\+1|👍)[\s,.!]*){1,4}$/iu;

function whyIgnored({ ignored, body }: Comment): string | null {
  const text = visible(withoutHtmlComments(body));
  return ignored ?? (text === "" ? "it has no text" : PRAISE.test(text) ? "it asks for nothing" : null);
}

export async function findingsOf(poll: Poll): Promise<Finding[]> {
  const { ctx, goal, access, opened, pull } = poll;
  const { forge, repo } = access.github;
  const { known, merging } = await ctx.rt.db.read(async (sql) => ({
    known: new Set((await store.followUps.latest(sql, goal.id)).map(({ key }) => key)),
    merging: await unfinishedMerge(sql, goal.id),
  }));
  const comments = (await forge.pullComments(repo, opened.number, known)).filter(({ body }) => !isMarked(body));
  const failures = await forge.failedChecks(repo, pull.head);
  const conflict = `conflict-${pull.head}`;
  const findings = [
    ...(pull.conflicts && !merging && !known.has(conflict) ? await ofConflict(poll, conflict) : []),
    ...(await ofFailures(poll, failures)),
    ...comments.flatMap((comment) => {
      const why = whyIgnored(comment);
      return why ? ofIgnored(poll, comment, why) : [];
    }),
  ];
  const asking = comments.filter((comment) => !whyIgnored(comment));
  for (const review of groupBy(asking, ({ review }) => review).values())
    findings.push(await ofReview(poll, review.slice(0, LIMITS.criteriaPerTurn)));
  return findings;
}
