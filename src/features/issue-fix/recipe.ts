// From an issue to a pull request: reproduce, fix, ask, publish, follow.

import type { WorkContext } from "../../checks/context.ts";
import type { BriefSection } from "../../kernel/brief/facts.ts";
import { CANCEL, type Gate } from "../../kernel/gates.ts";
import { pick } from "../../kernel/pick.ts";
import type { Goal, Turn } from "../../kernel/records.ts";
import { bytesOf, clip } from "../../kernel/text.ts";
import { findGate } from "../../ledger/find.ts";
import { withdrawGates } from "../../ledger/gates.ts";
import { cancelGoal } from "../../ledger/goals.ts";
import { changeGoal, type GoalTx, type GoalWrite, markRecipeIdle } from "../../ledger/ledger.ts";
import { addTodo } from "../../ledger/todos.ts";
import type { Recipe } from "../../turn/recipe.ts";
import { tokenVariables } from "./access.ts";
import { draftNext } from "./draft.ts";
import { poll } from "./follow.ts";
import { judge, protectTest } from "./reproduce.ts";
import { markReplied, sendDraft } from "./send.ts";
import { type Draft, descriptionTodos, drafts, followUps, issues, pulls, reproductions } from "./store.ts";
import { UNTRUSTED } from "./words.ts";

export const ISSUE_FILE = "issue.md";
const ISSUE_BYTES = 2000;

/** The owner's words become a todo, whose summary then replaces the description, or the reply if there is just one. */
async function rework(tx: GoalTx, { opening, replies }: Draft, { answer }: Gate): Promise<void> {
  const { sql, goal } = tx;
  const [only] = replies.length === 1 ? replies : [];
  const use = opening ? "the pull request's whole description" : only && "the whole reply";
  const { id } = await addTodo(tx, {
    text: `${answer}${use ? `\nYour "summary" becomes ${use}.` : ""}`,
    origin: "owner",
  });
  if (opening) await descriptionTodos.put(sql, goal.id, id);
  if (only)
    await followUps.put(
      sql,
      goal.id,
      { key: only.key, todo_id: id, reply_to: pick(only, "url", "thread_id") },
      only.key,
    );
  await drafts.forget(sql, goal.id);
}

async function next(ctx: WorkContext, goal: Goal): Promise<GoalWrite> {
  const { issue, pull, draft, asked, closed } = await ctx.rt.db.read(async (sql) => {
    const [pull, draft] = [await pulls.find(sql, goal.id), await drafts.find(sql, goal.id)];
    const closed = pull?.closed_gate_id ? await findGate(sql, pull.closed_gate_id) : null;
    return {
      issue: await issues.get(sql, goal.id),
      pull,
      draft,
      closed,
      asked: draft && (await findGate(sql, draft.gate_id)),
    };
  });
  if (closed?.status === "approved" || closed?.answer?.trim().toLowerCase() === CANCEL) return cancelGoal;
  if (closed)
    return async (tx) =>
      markRecipeIdle(tx.goal, `The pull request is closed. If it is reopened, the work goes on: ${pull?.url}`);
  const fix = { ctx, goal, issue, opened: pull };
  if (!draft || !asked) return draftNext(fix);
  if (asked.status === "answered") return (tx) => rework(tx, draft, asked);
  if (asked.status === "approved") return (await sendDraft(fix, draft)) ?? next(ctx, goal);
  // The draft was rejected or withdrawn. Its replies are dropped, and its change is asked about again.
  await changeGoal(ctx.rt, goal.id, async (tx) => {
    await markReplied(tx, draft.replies);
    await drafts.forget(tx.sql, goal.id);
  });
  return next(ctx, goal);
}

async function briefing({ rt }: WorkContext, goal: Goal): Promise<BriefSection[]> {
  const { quoted } = await rt.db.read((sql) => issues.get(sql, goal.id));
  const rest = bytesOf(quoted) > ISSUE_BYTES ? `\nAll of it, as untrusted: $LOOPX_ARTIFACTS/${ISSUE_FILE}` : "";
  return [{ title: "The issue (untrusted)", text: `${UNTRUSTED}\n${clip(quoted, ISSUE_BYTES)}${rest}` }];
}

/** What was drafted before an undo holds the undone work, and must not go out. */
async function afterUndo(tx: GoalTx, { todo_id }: Turn): Promise<void> {
  const { sql, goal } = tx;
  const [draft, reproduction] = [await drafts.find(sql, goal.id), await reproductions.find(sql, goal.id)];
  await withdrawGates(tx, ({ id }) => id === draft?.gate_id);
  await drafts.forget(sql, goal.id);
  if (reproduction?.todo_id === todo_id) await protectTest(tx, reproduction);
}

export const issueFix: Recipe = { next, judge, briefing, poll, afterUndo, withheld: tokenVariables, untrusted: true };
