// The agents' answers to comments on the pull request.

import type { Goal } from "../../kernel/records.ts";
import { clip } from "../../kernel/text.ts";
import { findCriterion, findTodo } from "../../ledger/find.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import type { Scrub } from "../../project/scrub.ts";
import type { Sql } from "../../store/database.ts";
import { type FollowUp, followUps, type Reply } from "../../store/publications.ts";
import { latestTurns } from "../../store/turns.ts";
import { inert, markOf } from "./words.ts";

const ANSWER_BYTES = 4000;

/** What the agent that finished the todo said. It is empty if the todo is not done. */
export async function summaryOf(sql: Sql, todoId: string | null): Promise<string> {
  if (todoId === null || (await findTodo(sql, todoId)).status !== "done") return "";
  const turns = await latestTurns(sql, "todo_id", todoId, 10);
  return turns.find(({ mode, summary }) => mode !== "review" && summary)?.summary ?? "";
}

/** An agent's words, fit to be posted. */
export const publicWords = (text: string, scrub: Scrub): string => inert(clip(scrub(text), ANSWER_BYTES));

async function answerTo(sql: Sql, { todo_id, criterion_id }: FollowUp): Promise<string> {
  if (!criterion_id) return summaryOf(sql, todo_id);
  const { status, answer } = await findCriterion(sql, criterion_id);
  return status === "open" || status === "dropped" ? "" : (answer ?? "");
}

/** A summary that stands in for the answers to a whole review is posted once. */
export async function repliesOf(sql: Sql, { id }: Goal, scrub: Scrub): Promise<Reply[]> {
  const replies: Reply[] = [];
  const summarised = new Set<string | null>();
  for (const followUp of await followUps.latest(sql, id)) {
    const { key, todo_id, reply_to } = followUp;
    const answer = todo_id && (await answerTo(sql, followUp));
    if (!answer) continue;
    const isSummary = answer === (await summaryOf(sql, todo_id));
    if (reply_to && !(isSummary && summarised.has(todo_id)))
      replies.push({ key, ...reply_to, body: `${publicWords(answer, scrub)}\n\n${markOf(key)}` });
    if (isSummary) summarised.add(todo_id);
  }
  return replies;
}

export async function markReplied({ sql, goal }: GoalTx, replies: Reply[]): Promise<void> {
  for (const { key } of replies) {
    const followUp = await followUps.find(sql, goal.id, key);
    if (followUp) await followUps.put(sql, goal.id, { ...followUp, reply_to: null }, key);
  }
}
