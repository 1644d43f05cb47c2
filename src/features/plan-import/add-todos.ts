// Adds many todos at once. The result is the same as adding them one by one, but is worked out in memory.

import type { EventData } from "../../kernel/events.ts";
import { proofOfTodo } from "../../kernel/proof.ts";
import { isFinished, type Todo } from "../../kernel/records.ts";
import { oneLine } from "../../kernel/text.ts";
import { findTodo } from "../../ledger/find.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import { insertTodos, saveTodo } from "../../ledger/todo-status.ts";
import { newTodo, reopenForWork } from "../../ledger/todos.ts";
import { type Link, links, todos } from "../../store/todos.ts";
import type { PlanTask } from "./plan.ts";

/** A position in the same list, or the id of a todo that the goal has. */
export type Reference = number | string;

export interface Addition extends Pick<PlanTask, "text" | "status" | "priority"> {
  parent: Reference | null;
  after: Reference[];
}

function eventsOf({ id, text, status, proof }: Todo): EventData[] {
  const added: EventData = { type: "todo_added", todo_id: id, text: oneLine(text, 200) };
  if (status === "done") return [added, { type: "todo_done", todo_id: id, verified: false, proof }];
  return status === "cancelled" ? [added, { type: "todo_cancelled", todo_id: id }] : [added];
}

function linksOf({ id, parent_id, after }: Todo): Link[] {
  const found = after.map((waits_for): Link => ({ todo_id: id, kind: "after", waits_for }));
  return parent_id ? [...found, { todo_id: parent_id, kind: "child", waits_for: id }] : found;
}

/** The caller has ruled out cycles, too many levels of parents, and waiting for what is cancelled. */
export async function importTodos(tx: GoalTx, actor: string, additions: Addition[]): Promise<Todo[]> {
  if (additions.length === 0) return [];
  const { sql, goal } = tx;
  await reopenForWork(tx, "owner");
  const first = await todos.nextNumber(sql, additions.length);

  const known = new Map<Reference, Todo>();
  for (const id of new Set(additions.flatMap(({ parent, after }) => [parent, ...after]))) {
    if (typeof id === "string") known.set(id, await findTodo(sql, id, goal.id));
  }
  // This recurses only through parents, whose depth is limited.
  const todoAt = (reference: Reference): Todo => {
    const found = known.get(reference);
    if (found) return found;
    const { text, priority, status, parent } = additions[Number(reference)] as Addition;
    const above = parent === null ? null : todoAt(parent);
    const todo = newTodo(tx, first + Number(reference), { text, priority, origin: "owner" }, above);
    todo.status = status;
    todo.proof = proofOfTodo(todo, goal);
    known.set(reference, todo);
    return todo;
  };

  const waiting = new Set(additions.flatMap(({ parent, status }) => (status === "open" ? (parent ?? []) : [])));
  const added = additions.map(({ after }, at) => {
    const todo = todoAt(at);
    const dependencies = [...new Set(after)].map(todoAt);
    todo.after = dependencies.map(({ id }) => id);
    if (todo.status === "open" && waiting.has(at)) todo.status = "waiting";
    todo.ready = todo.status === "open" && dependencies.every(isFinished);
    return todo;
  });

  await insertTodos(
    tx,
    added.toSorted((a, b) => a.depth - b.depth),
  );
  await links.insertAll(sql, added.flatMap(linksOf));
  for (const parent of waiting) if (typeof parent === "string") await saveTodo(tx, parent);
  for (const happening of added.flatMap(eventsOf))
    sql.append({ goal_id: goal.id, seq: ++goal.last_event, actor, happening });
  return added;
}
