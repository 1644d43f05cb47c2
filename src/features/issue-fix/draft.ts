// Drafts what would be published next, scans it for leaks, and asks the owner.

import type { WorkContext } from "../../checks/context.ts";
import { finalChecks } from "../../checks/goal-checks.ts";
import { leaksBetween, unapprovedChanges } from "../../delivery/promotion.ts";
import type { Goal } from "../../kernel/records.ts";
import { oneLine, someOf } from "../../kernel/text.ts";
import { addEvidence } from "../../ledger/evidence.ts";
import { findTodo } from "../../ledger/find.ts";
import { openGate, openGateOnce } from "../../ledger/gates.ts";
import { takeFinalChecks } from "../../ledger/goal-checks.ts";
import { type GoalTx, type GoalWrite, markRecipeIdle } from "../../ledger/ledger.ts";
import { addTodo } from "../../ledger/todos.ts";
import { paragraphs } from "../../presentation/layout.ts";
import { persistCommits } from "../../project/commits.ts";
import type { Scrub } from "../../project/scrub.ts";
import type { Sql } from "../../store/database.ts";
import { latestTurns } from "../../store/turns.ts";
import type { Draft, Fix, OpenedPull, Reply } from "./store.ts";
import * as store from "./store.ts";
import { inert, markOf } from "./words.ts";

const SUMMARY_BYTES = 4000;

async function scrubberOf({ rt }: WorkContext, goal: Goal): Promise<Scrub> {
  const scrub = (await import("../../project/scrub.ts")).scrubberFor(rt, [goal], SUMMARY_BYTES);
  // Agents often name files by their full path in a workspace.
  return (text) => scrub(text).replace(/\[state\]\/workspaces\/[^/]+\/[^/\s]+\//g, "");
}

async function summaryOf(sql: Sql, todoId: string | null): Promise<string> {
  if (todoId === null || (await findTodo(sql, todoId)).status !== "done") return "";
  const turns = await latestTurns(sql, "todo_id", todoId, 10);
  return turns.find(({ mode, summary }) => mode !== "review" && summary)?.summary ?? "";
}

async function openingOf(sql: Sql, { goal, issue }: Fix, scrub: Scrub): Promise<Draft["opening"]> {
  const reproduction = await store.reproductions.find(sql, goal.id);
  const isProven = reproduction && (await findTodo(sql, reproduction.todo_id)).verified;
  const parts = [
    inert(scrub(await summaryOf(sql, await store.descriptionTodos.find(sql, goal.id)))),
    isProven && `This fails without the fix, and passes with it:\n\n    ${oneLine(scrub(reproduction.command), 300)}`,
    `Fixes #${issue.number}.`,
    "Written by an AI agent, and checked by LoopX.",
  ];
  // A stranger's title could otherwise close other issues, from the commit's message.
  const safe = oneLine(scrub(issue.title), 200).replace(/[@#](?=\w)|(?<=\bgh)-(?=\d)/gi, " ");
  return { title: oneLine(`Fix: ${safe}`, 210), body: parts.filter(Boolean).join("\n\n") };
}

async function repliesOf(sql: Sql, { id }: Goal, scrub: Scrub): Promise<Reply[]> {
  const replies: Reply[] = [];
  for (const { key, todo_id, reply_to } of await store.followUps.latest(sql, id)) {
    const words = reply_to && inert(scrub(await summaryOf(sql, todo_id)));
    if (reply_to && words) replies.push({ key, ...reply_to, body: `${words}\n\n${markOf(key)}` });
  }
  return replies;
}

/** Commits the tip's files on top of what is already public, so that no private history is pushed. */
async function squash({ ctx, goal, opened }: Fix, message: string): Promise<{ commit: string; since: string } | null> {
  const { repository, checkout, db } = ctx.rt;
  let parents = opened ? [opened.pushed] : [];
  for (const commit of await db.read((sql) => store.publicCommits.latest(sql, goal.id))) {
    const holds = await Promise.all(parents.map((parent) => repository.isAncestor(commit, parent)));
    if (holds.includes(true) || !(await repository.isAncestor(commit, goal.tip))) continue;
    const covered = await Promise.all(parents.map((parent) => repository.isAncestor(parent, commit)));
    parents = [...parents.filter((_, at) => !covered[at]), commit];
  }
  const since = parents.at(-1) ?? goal.base;
  if (parents.length === 1 && (await repository.files(since, goal.tip)).length === 0) return null;
  const commit = await repository.commit(`${goal.tip}^{tree}`, parents, `${message}\n`, await checkout.author());
  await persistCommits(ctx.rt, goal.id, [{ commit, ref: `drafts/${commit}` }]);
  return { commit, since };
}

async function stopLeak(tx: GoalTx, places: string): Promise<void> {
  const { sql, goal } = tx;
  if ((await store.leakyTips.find(sql, goal.id)) === goal.tip) {
    const question = `Nothing is published while the change leaks: ${places}.\nAllow that in your loopx.toml, or add a todo to remove it; then approve.`;
    await openGateOnce(tx, { cause: { type: "leak_found" }, question });
    return;
  }
  await store.leakyTips.put(sql, goal.id, goal.tip);
  await addTodo(tx, {
    text: `Remove the private details that the change would publish.\nThey are at ${places}.`,
    origin: "recipe",
  });
}

async function rest({ sql, goal }: GoalTx, { url, pushed }: OpenedPull): Promise<void> {
  const failure = await store.followUps.find(sql, goal.id, store.failureKey(pushed));
  const unmended = failure ? `CI failed on ${pushed.slice(0, 7)}, and ${failure.todo_id} changed nothing. ` : "";
  markRecipeIdle(goal, `${unmended}The pull request is open, and is followed at no cost: ${url}`);
}

function questionOf({ issue, opened }: Fix, draft: Omit<Draft, "gate_id">, unapproved: string[], patch: string) {
  const { commit, opening, replies } = draft;
  const binaries = [...patch.matchAll(/^Binary files .* and "?b\/(.*?)"? differ$/gm)].map(([, path = ""]) => path);
  const { owner, repo, default_branch, can_push } = issue.repo;
  const where = can_push ? `${owner}/${repo}` : "your fork, which is made if need be";
  const push = `Push ${commit?.slice(0, 7)} to ${opened ? store.nameOf(issue, opened.number) : `the branch ${issue.branch} of ${where}`}`;
  const acts = [
    commit && push,
    opening && `open a pull request into ${owner}/${repo} ${default_branch}`,
    replies.length > 0 && `${commit ? "reply" : "Reply"} as shown`,
  ];
  return paragraphs(
    `${acts.filter(Boolean).join(", and ")}?`,
    unapproved.length > 0 && `It changes protected files that you have not approved: ${someOf(unapproved)}.`,
    binaries.length > 0 && `It has binary files, which the diff does not show: ${someOf(binaries)}.`,
    opening && `Title: ${opening.title}\n\n${opening.body}`,
    ...replies.map(({ url, body }) => `Reply to ${url}:\n${body}`),
  );
}

export async function draftNext(fix: Fix): Promise<GoalWrite> {
  const { ctx, goal, issue, opened } = fix;
  const { rt } = ctx;
  const scrub = await scrubberOf(ctx, goal);
  const { opening, replies } = await rt.db.read(async (sql) => ({
    opening: opened ? null : await openingOf(sql, fix, scrub),
    replies: await repliesOf(sql, goal, scrub),
  }));
  const message = opening?.title ?? `Update the fix for #${issue.number}`;
  const push = await squash(fix, message);
  if (!push && replies.length === 0)
    return async (tx) => {
      if (opened) return rest(tx, opened);
      await openGateOnce(tx, {
        cause: { type: "nothing_to_publish" },
        question: "Nothing has changed, so there is nothing to publish. Add a todo and approve, or cancel the goal.",
      });
    };

  const results = push && (await finalChecks(ctx, goal));
  const leaks = push ? await leaksBetween(rt, goal, push.since, push.commit) : [];
  const patch = push && (await rt.repository.change(push.since, push.commit)).patch;
  const unapproved = push ? await unapprovedChanges(rt, goal) : [];
  const test = await rt.db.read((sql) => store.reproductions.find(sql, goal.id));
  return async (tx) => {
    if (results && !(await takeFinalChecks(tx, results))) return;
    if (test && results?.failing.includes(test.command) && results.reliesOn.length === 0) {
      await addTodo(tx, { text: "Make the issue's test pass again.", origin: "recipe", check: test.command });
      return;
    }
    if (leaks === null) return stopLeak(tx, "no one place: the change is too large to scan");
    const places = leaks.map(({ file, line, rule }) => `${file}:${line} (${rule})`);
    if (places.length > 0) return stopLeak(tx, someOf(places, 20));
    const draft = { commit: push?.commit ?? null, opening, replies };
    const shown =
      push &&
      (await addEvidence(tx, null, {
        kind: "diff",
        name: `${push.commit.slice(0, 7)}: ${message}`,
        content: ctx.secrets.redact(patch ?? ""),
      }));
    const question = questionOf(fix, draft, unapproved, patch ?? "");
    const gate = await openGate(tx, { cause: { type: "ready_to_publish" }, question, evidence_id: shown?.id ?? null });
    await store.drafts.put(tx.sql, goal.id, { ...draft, gate_id: gate.id });
  };
}
