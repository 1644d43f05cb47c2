// What a turn that lands does to the plan. A part that cannot be applied fails nothing, and is told to the next turn.

import { type Amendment, isFinished, type Todo, type Turn, type TurnResult } from "../kernel/records.ts";
import { oneLine, someOf } from "../kernel/text.ts";
import { criteria, criteriaOfTodo, statusesOfTodos } from "../store/criteria.ts";
import { hasChildren, todos } from "../store/todos.ts";
import { latestTurns } from "../store/turns.ts";
import { dropTodo } from "./cancellation.ts";
import { saveCriterion } from "./criterion-status.ts";
import type { GoalTx } from "./ledger.ts";
import { reviseApproach } from "./plan.ts";
import { saveTodo } from "./todo-status.ts";

/** The criteria that would have no todo without this one, and that no turn has answered. */
async function criteriaRelyingOn({ sql }: GoalTx, todo: Todo): Promise<string[]> {
  const relying: string[] = [];
  for (const { id, status, answered_by } of await criteriaOfTodo(sql, todo.id)) {
    const others = (await statusesOfTodos(sql, id)).filter(
      (each) => each.id !== todo.id && each.status !== "cancelled",
    );
    if (status !== "dropped" && answered_by === null && others.length === 0) relying.push(id);
  }
  return relying;
}

async function whyUnamendable(tx: GoalTx, todo: Todo, { cancel }: Amendment): Promise<string | null> {
  if (todo.origin === "owner" || todo.edited) return "it is the owner's";
  if (todo.origin !== "agent") return "no agent made it";
  if (isFinished(todo)) return `it is ${todo.status}`;
  const [turn] = await latestTurns(tx.sql, "todo_id", todo.id, 1);
  if (turn || (await hasChildren(tx.sql, todo.id, "any"))) return "it has started";
  const relying = cancel ? await criteriaRelyingOn(tx, todo) : [];
  return relying.length > 0 ? `no other todo is to make ${someOf(relying)} true` : null;
}

async function amend(tx: GoalTx, turn: Turn, author: string, amendment: Amendment): Promise<string | null> {
  const { id, cancel, text, why } = amendment;
  const found = await todos.get(tx.sql, id);
  const todo = found?.goal_id === tx.goal.id ? found : null;
  const refusal = todo ? await whyUnamendable(tx, todo, amendment) : "the goal has no such todo";
  if (refusal || !todo) {
    const wanted = cancel ? "cancel it" : `make it read: ${text}`;
    return `The amendment to ${oneLine(id, 40)} was refused, since ${refusal}. It was to ${wanted}${why ? ` (${why})` : ""}`;
  }
  await tx.emit({ type: "todo_amended", todo_id: id, turn_id: turn.id, cancelled: cancel, was: todo.text, why });
  await (text === null ? dropTodo(tx, todo, { by: author, why }) : saveTodo(tx, id, { text }));
  return null;
}

async function answer(tx: GoalTx, turn: Turn, id: string, briefed: number): Promise<string | null> {
  const criterion = await criteria.get(tx.sql, id);
  if (criterion?.goal_id !== tx.goal.id) return `"met" names ${oneLine(id, 40)}, which is no criterion of this goal.`;
  if (criterion.worded > briefed)
    return `"met" did not answer ${id}, since the owner changed it after that turn's brief.`;
  await saveCriterion(tx, criterion, { answered_by: turn.id });
  return null;
}

/** Returns what was not applied, each with the reason. `author` is the agent that gave the result. */
export async function applyToPlan(tx: GoalTx, turn: Turn, author: string, result: TurnResult): Promise<string[]> {
  const ignored: (string | null)[] = [];
  for (const { id } of result.met) ignored.push(await answer(tx, turn, id, result.briefed ?? turn.briefed));
  for (const amendment of result.amend) ignored.push(await amend(tx, turn, author, amendment));
  const { approach = null, criteria: more = [] } = result.plan ?? {};
  if (more.length > 0) ignored.push(`Only a planning turn adds criteria, so these were left out: ${more.join("; ")}`);
  if (approach && tx.goal.unseen.some(({ kind }) => kind === "approach"))
    ignored.push("The revised approach was left out, since the owner edited the approach during that turn.");
  else if (approach) await reviseApproach(tx, approach, turn.id);
  return ignored.flatMap((each) => each ?? []);
}
