// The one place that writes a todo, so that its status, its readiness and the goal's counts cannot drift.

import { proofOfTodo } from "../kernel/proof.ts";
import { isFinished, isWork, type Todo, type TodoStatus } from "../kernel/records.ts";
import { routeOf } from "../kernel/routing.ts";
import { gatesOnTodo } from "../store/gates.ts";
import { hasChildren, todos, unfinishedDependency, waitersOf } from "../store/todos.ts";
import { liveTurnOf } from "../store/turns.ts";
import { refreshCriteriaOf } from "./criterion-status.ts";
import { findTodo } from "./find.ts";
import { changedFields, type GoalTx } from "./ledger.ts";

async function unfinishedStatus({ sql }: GoalTx, { id, wait }: Todo): Promise<TodoStatus> {
  if (await liveTurnOf(sql, id)) return "running";
  if ((await gatesOnTodo(sql, id)).length > 0) return "blocked";
  return wait || (await hasChildren(sql, id, "unfinished")) ? "waiting" : "open";
}

function count({ goal }: GoalTx, todo: Todo, sign: 1 | -1): void {
  if (!isWork(todo)) return;
  goal.todo_counts[todo.status] += sign;
  if (todo.verified) goal.verified_count += sign;
  if (todo.proof === "tested") goal.tested_count += sign;
}

/** `all` must list parents before their children. */
export async function insertTodos(tx: GoalTx, all: Todo[]): Promise<void> {
  await todos.insertAll(tx.sql, all);
  for (const todo of all) count(tx, todo, 1);
}

/** Callers set only `done` and `cancelled`. Any other status follows from the todo's turns, gates and children. */
export async function saveTodo(tx: GoalTx, id: string, fields: Partial<Todo> = {}): Promise<Todo> {
  const before = await findTodo(tx.sql, id);
  const todo = { ...before, ...fields };
  if (!isFinished(todo)) todo.status = await unfinishedStatus(tx, todo);
  else todo.handoff_pending = false;
  todo.route = routeOf(todo, tx.goal);
  todo.proof = proofOfTodo(todo, tx.goal);
  todo.ready = todo.status === "open" && !(todo.after.length > 0 && (await unfinishedDependency(tx.sql, id)));
  await todos.update(tx.sql, id, changedFields(before, todo));
  count(tx, before, -1);
  count(tx, todo, 1);
  if (isFinished(before) !== isFinished(todo)) {
    for (const waiter of await waitersOf(tx.sql, id)) await saveTodo(tx, waiter.id);
    await refreshCriteriaOf(tx, id);
  }
  return todo;
}
