// A review's comments: each is a criterion, and one todo answers them all.

import type { Criterion } from "../kernel/criteria.ts";
import { OWNER, type Todo, type Turn } from "../kernel/records.ts";
import { plural, someOf } from "../kernel/text.ts";
import { criteriaOfTodo } from "../store/criteria.ts";
import { addCriterion, type CriterionDraft } from "./criteria.ts";
import { hasCriteria, saveCriterion } from "./criterion-status.ts";
import type { GoalTx } from "./ledger.ts";
import { addTodo } from "./todos.ts";
import { withdrawDraft } from "./withdraw-draft.ts";

export type CommentDraft = Pick<CriterionDraft, "text" | "at" | "code">;

export interface Review {
  todo: Todo;
  criteria: Criterion[];
}

/** The todo's title is the subject of its commit, unless its agent gives a better one. */
function titleOfReview(comments: CommentDraft[]): string {
  const names = [...new Set(comments.flatMap(({ at }) => at?.path.split("/").at(-1) ?? []))];
  const where = names.length > 0 && comments.every(({ at }) => at) ? ` on ${someOf(names, 2)}` : "";
  return `Address ${plural(comments.length, "review comment")}${where}`.replace(/\s+/g, " ");
}

/** `author` is the owner, or a reviewer on the pull request. */
export async function addReview(
  tx: GoalTx,
  { origin, author }: { origin: "owner" | "forge"; author: string },
  comments: CommentDraft[],
): Promise<Review> {
  const task =
    origin === "owner"
      ? "Do what each asks. A question may need only its answer."
      : "Make the change that each asks for, if that is right.";
  const text = `${titleOfReview(comments)}\nThey are ${origin === "owner" ? "the owner's" : `by ${author}, on the pull request`}, and are this todo's criteria. ${task}`;
  const todo = await addTodo(tx, { text, origin: origin === "owner" ? origin : "publication" });
  const criteria: Criterion[] = [];
  for (const comment of comments)
    criteria.push(await addCriterion(tx, { ...comment, origin, author, is_comment: true, todo_ids: [todo.id] }));
  return { todo, criteria };
}

/** `commit` is what the owner read. */
export async function addOwnersReview(tx: GoalTx, comments: CommentDraft[], commit: string): Promise<Review> {
  const review = await addReview(tx, { origin: "owner", author: OWNER }, comments);
  tx.goal.reviewed = commit;
  await withdrawDraft(tx);
  return review;
}

/** A comment that got no answer of its own is answered by the summary of the turn that finished its todo. */
export async function answerComments(tx: GoalTx, { todo_id }: Turn, summary: string | null): Promise<void> {
  if (!summary || !hasCriteria(tx.goal)) return;
  for (const criterion of await criteriaOfTodo(tx.sql, todo_id))
    if (criterion.is_comment && criterion.answer === null) await saveCriterion(tx, criterion, { answer: summary });
}
