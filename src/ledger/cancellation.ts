// Cancelling todos and reopening them, and what that means for the todos that were to come after.

import type { GateCause } from "../kernel/gates.ts";
import { FRESH_COUNTS } from "../kernel/ladder.ts";
import { isFinished, isInspection, OWNER, type Todo } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { someOf } from "../kernel/text.ts";
import { consentsTo, gatesOnTodo } from "../store/gates.ts";
import { childrenOf, unfinishedTodosOf, waitersOf } from "../store/todos.ts";
import { findTodo } from "./find.ts";
import { openGate, releaseTodo, withdrawGates } from "./gates.ts";
import type { GoalTx } from "./ledger.ts";
import { markCancelled } from "./mark-cancelled.ts";
import { saveTodo } from "./todo-status.ts";
import { inheritDependencies, refuseUnlessWork, reopenForWork, unfinishedTodo } from "./todos.ts";

/** The todo, with its unfinished children and theirs. */
async function familyOf({ sql }: GoalTx, todo: Todo): Promise<Todo[]> {
  const family = [todo];
  for (const member of family) family.push(...(await childrenOf(sql, member.id)).filter((child) => !isFinished(child)));
  return family;
}

/** Takes the todo and its children out of the plan. What came after them takes over their dependencies, with no gate. */
export async function dropTodo(tx: GoalTx, todo: Todo, dropped: Todo["dropped"]): Promise<void> {
  for (const { id } of await familyOf(tx, todo)) {
    const { after } = await findTodo(tx.sql, id);
    for (const waiter of await waitersOf(tx.sql, id))
      if (waiter.after.includes(id)) await inheritDependencies(tx, waiter, [id], after);
    await markCancelled(tx, id, dropped);
  }
}

/** Cancels the todo and its unfinished children. What depends on them is held for the owner. */
export async function cancelTodo(tx: GoalTx, id: string): Promise<Todo> {
  const family = await familyOf(tx, await unfinishedTodo(tx, id));
  for (const member of family) await markCancelled(tx, member.id, { by: OWNER, why: null });
  for (const member of family) await askAboutCancelled(tx, member);
  return findTodo(tx.sql, id);
}

export async function cancelUnfinished(tx: GoalTx): Promise<void> {
  for (const todo of await unfinishedTodosOf(tx.sql, tx.goal.id, "all")) await markCancelled(tx, todo.id);
}

const dependencyCancelled = (id: string): GateCause => ({ type: "dependency_cancelled", todo_id: id });

async function askToGoOnWithout(tx: GoalTx, id: string, blocks: string[]): Promise<void> {
  const question = `Todo ${id} was cancelled, but was to come before ${someOf(blocks)}. Go on without it?`;
  await openGate(tx, { cause: dependencyCancelled(id), question, blocks });
}

/** Reopens a todo. It is held for each cancelled dependency that the owner has not yet let it go on without. */
export async function reopenTodo(tx: GoalTx, id: string, fields: Partial<Todo>): Promise<Todo> {
  const { after } = await saveTodo(tx, id, { ...fields, status: "open", held_result: null, dropped: null });
  for (const dependency of after) {
    if ((await findTodo(tx.sql, dependency)).status !== "cancelled") continue;
    const asked = (await gatesOnTodo(tx.sql, id)).some(
      ({ cause }) => "todo_id" in cause && cause.todo_id === dependency,
    );
    const consents = await consentsTo(tx.sql, tx.goal.id, dependencyCancelled(dependency));
    if (!asked && !consents.some(({ blocks }) => blocks.includes(id))) await askToGoOnWithout(tx, dependency, [id]);
  }
  return findTodo(tx.sql, id);
}

async function askAboutCancelled(tx: GoalTx, { id, origin }: Todo): Promise<void> {
  const blocks = (await waitersOf(tx.sql, id)).filter((todo) => todo.after.includes(id)).map((todo) => todo.id);
  if (blocks.length > 0) await askToGoOnWithout(tx, id, blocks);
  if (origin === "finish") {
    const question =
      `The goal's check fails, and ${id}, which was to make it pass, was cancelled. ` +
      "Approve to try again, or first change the check with loopx goal edit --check.";
    await openGate(tx, { cause: { type: "check_repair_cancelled", todo_id: id }, question });
  }
}

/**
 * Gives a cancelled, stuck or rejected todo a fresh start. An open question still needs its answer.
 * If the todo is tied to a machine other than `machine`, it is freed from that machine too.
 */
export async function retryTodo(tx: GoalTx, id: string, machine: string): Promise<Todo> {
  const todo = await findTodo(tx.sql, id, tx.goal.id);
  if (todo.status === "done" || todo.status === "running") {
    throw new Refusal("wrong_state", `Todo ${id} is ${todo.status}.`, `See it: loopx todo show ${id}`);
  }
  if (todo.status === "cancelled") refuseUnlessWork(todo);
  // New work calls an inspection off, and another try at the inspection is none.
  if (!isInspection(todo)) await reopenForWork(tx, "owner");
  // An imported todo may be unfinished under a parent that is done.
  if (todo.parent_id && todo.status === "cancelled") await unfinishedTodo(tx, todo.parent_id);
  for (const gate of await gatesOnTodo(tx.sql, id)) {
    if (gate.status === "open" && gate.kind !== "stuck") {
      throw new Refusal("wrong_state", `Gate ${gate.id} holds todo ${id}.`, `Decide it: loopx gate show ${gate.id}`);
    }
    const isAboutDependency = "todo_id" in gate.cause && todo.after.includes(gate.cause.todo_id);
    if (gate.status !== "open" || !isAboutDependency) await releaseTodo(tx, gate, id);
  }
  await tx.emit({ type: "todo_retried", todo_id: id });
  const retried = await reopenTodo(tx, id, {
    assignee: null,
    edited: todo.edited || todo.status === "cancelled",
    handoff_pending: false,
    ...(todo.machine !== null &&
      todo.machine !== machine && { machine: null, workspace: null, wait: null, poll_at: null }),
    ...FRESH_COUNTS,
  });
  await withdrawGates(tx, ({ cause }) => "todo_id" in cause && cause.todo_id === id, true);
  return retried;
}
