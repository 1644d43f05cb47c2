import type { GateCause } from "../kernel/gates.ts";
import { FRESH_COUNTS } from "../kernel/ladder.ts";
import { DEFAULTS, LIMITS } from "../kernel/limits.ts";
import { isFinished, type ProposedTodo, type Todo } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { routeOf, UNROUTED } from "../kernel/routing.ts";
import { oneLine, someOf } from "../kernel/text.ts";
import { consentsTo, gatesOnTodo } from "../store/gates.ts";
import {
  childrenOf,
  countAddedBy,
  linkDependencies,
  links,
  todos,
  unfinishedTodosOf,
  waitersOf,
  waitsFor,
} from "../store/todos.ts";
import { liveTurnOf } from "../store/turns.ts";
import { findTodo } from "./find.ts";
import { openGate, releaseFromGates, releaseTodo, withdrawGates } from "./gates.ts";
import { changedFields, type FieldChanges, type GoalTx, wakeRecipe } from "./ledger.ts";
import { insertTodos, saveTodo } from "./todo-status.ts";
import { markReworded, requestStop } from "./turns.ts";

export type TodoChanges = FieldChanges<Pick<Todo, "text" | "check" | "priority" | "after" | "scope" | "needs">>;
export type TodoDraft = TodoChanges &
  Pick<Todo, "text" | "origin"> &
  FieldChanges<Pick<Todo, "parent_id" | "added_by_turn" | "merges" | "onto">>;

export async function addTodo(tx: GoalTx, draft: TodoDraft): Promise<Todo> {
  await reopenForWork(tx, draft.origin);
  if (draft.added_by_turn && (await countAddedBy(tx.sql, draft.added_by_turn)) >= LIMITS.todosPerTurn) {
    const message = `This turn has reached the limit of ${LIMITS.todosPerTurn} todos from one turn.`;
    throw new Refusal("too_large", message, "Add fewer, larger todos. Each can be split later.");
  }
  const parent = draft.parent_id ? await parentFor(tx, draft.parent_id) : null;
  const todo = newTodo(tx, await todos.nextNumber(tx.sql), draft, parent);
  await insertTodos(tx, [todo]);
  await tx.emit({ type: "todo_added", todo_id: todo.id, text: oneLine(todo.text, 200) });
  if (parent) {
    await links.insert(tx.sql, { todo_id: parent.id, kind: "child", waits_for: todo.id });
    await saveTodo(tx, parent.id);
  }
  return draft.after?.length ? setDependencies(tx, todo, draft.after) : todo;
}

/** The todo gets the goal's check, unless that is known to pass already. */
export function addObjectiveAsTodo(tx: GoalTx): Promise<Todo> {
  const { objective, check, check_at_tip } = tx.goal;
  return addTodo(tx, { text: objective, origin: "objective", check: check_at_tip === "green" ? null : check });
}

/** Adds the todos that a turn's result proposes. */
export async function addProposed(tx: GoalTx, turnId: string, proposed: ProposedTodo[], parent?: Todo): Promise<void> {
  const added: Todo[] = [];
  for (const { text, check, priority, needs } of proposed) {
    const draft = { text, check, needs, priority: priority ?? parent?.priority, parent_id: parent?.id };
    added.push(await addTodo(tx, { ...draft, origin: "agent", added_by_turn: turnId }));
  }
  for (const [position, todo] of added.entries()) {
    const after = proposed[position]?.after.flatMap((other) => added[other]?.id ?? []) ?? [];
    if (after.length > 0) await setDependencies(tx, todo, after);
  }
}

/** Builds a todo's record, without storing it or linking its dependencies. */
export function newTodo(tx: GoalTx, number: number, draft: TodoDraft, parent: Todo | null): Todo {
  const routed = { ...UNROUTED, needs: draft.needs?.length ? draft.needs : (parent?.needs ?? []) };
  return {
    route: routeOf(routed),
    handoff: null,
    handoff_pending: false,
    wait: null,
    poll_at: null,
    woke: null,
    workspace: null,
    id: `t${number}`,
    number,
    goal_id: tx.goal.id,
    text: draft.text,
    status: "open",
    ready: true,
    priority: draft.priority ?? DEFAULTS.priority,
    after: [],
    parent_id: parent?.id ?? null,
    depth: parent ? parent.depth + 1 : 0,
    // A child inherits its parent's scope, so that splitting a todo cannot escape it.
    scope: draft.scope?.length ? draft.scope : (parent?.scope ?? []),
    origin: draft.origin,
    added_by_turn: draft.added_by_turn ?? null,
    check: draft.check ?? null,
    check_by_owner: draft.origin !== "agent",
    check_at_start: null,
    verified: false,
    proof: null,
    kept: draft.merges ?? null,
    approvals: [],
    rejected: [],
    merges: draft.merges ?? null,
    onto: draft.onto ?? null,
    created_at: tx.sql.now,
    // The spreads come last, because V8 is many times slower to build an object that starts with one.
    ...routed,
    ...FRESH_COUNTS,
  };
}

/** New work withdraws any acceptance gate. The owner's new work also reopens a goal that is done but not merged. */
export async function reopenForWork(tx: GoalTx, origin: Todo["origin"]): Promise<void> {
  const { goal } = tx;
  if (goal.status === "done" && goal.merged_at === null && origin === "owner") {
    goal.status = "active";
    goal.done_by = null;
    await tx.emit({ type: "goal_reopened" });
  }
  if (isFinished(goal)) {
    const message = `Goal ${goal.id} is ${goal.merged_at ? "merged" : goal.status}, and takes no more work.`;
    throw new Refusal("wrong_state", message, 'Start another: loopx start-goal "…"');
  }
  wakeRecipe(goal);
  await withdrawGates(tx, (gate) => gate.kind === "acceptance");
}

async function parentFor(tx: GoalTx, id: string): Promise<Todo> {
  const parent = await findTodo(tx.sql, id, tx.goal.id);
  if (isFinished(parent)) {
    throw new Refusal("wrong_state", `The parent ${id} is ${parent.status}.`, "Add a todo with no --parent.");
  }
  if (parent.depth >= LIMITS.parentLevels) {
    const message = `A child of ${id} would pass the limit of ${LIMITS.parentLevels} levels of parents.`;
    throw new Refusal("too_large", message, `Add it beside ${id} instead: --parent ${parent.parent_id}`);
  }
  return parent;
}

export async function setDependencies(tx: GoalTx, todo: Todo, ids: string[]): Promise<Todo> {
  const after = [...new Set(ids)];
  for (const id of after.filter((id) => !todo.after.includes(id))) {
    const dependency = await findTodo(tx.sql, id, tx.goal.id);
    if (dependency.status === "cancelled") {
      throw new Refusal("wrong_state", `The dependency ${id} is cancelled.`, `Reopen it first: loopx todo retry ${id}`);
    }
    if (await waitsFor(tx.sql, id, todo.id)) {
      const message = `That would make a cycle: ${id} ${id === todo.id ? "is this todo" : "would wait for this todo"}.`;
      throw new Refusal("invalid_input", message, `Leave out --after ${id}. A parent waits for its children.`);
    }
  }
  await linkDependencies(tx.sql, todo.id, after);
  return saveTodo(tx, todo.id, { after });
}

export async function unfinishedTodo(tx: GoalTx, id: string): Promise<Todo> {
  const todo = await findTodo(tx.sql, id, tx.goal.id);
  if (!isFinished(todo)) return todo;
  const hint = todo.status === "done" ? 'Add a new one: loopx todo add "…"' : `Reopen it: loopx todo retry ${id}`;
  throw new Refusal("wrong_state", `Todo ${id} is ${todo.status}.`, hint);
}

export async function updateTodo(tx: GoalTx, id: string, wanted: TodoChanges): Promise<Todo> {
  const todo = await unfinishedTodo(tx, id);
  const changes = changedFields(todo, wanted);
  if (Object.keys(changes).length === 0) return todo;
  await tx.emit({ type: "todo_updated", todo_id: id, fields: Object.keys(changes) });
  const { after, ...fields } = changes;
  if (after) await setDependencies(tx, todo, after);
  if ("check" in fields) {
    Object.assign(fields, { check_by_owner: true, check_at_start: null }, FRESH_COUNTS);
    // The todo was stuck on the old check.
    await releaseFromGates(tx, id, "todo_stuck");
  }
  if ("needs" in fields) await releaseFromGates(tx, id, "no_able_agent");
  if (!("text" in fields)) return saveTodo(tx, id, fields);
  // Work for the old text does not count as finished, whether it is held or still under way.
  const turn = await liveTurnOf(tx.sql, id);
  if (turn) await markReworded(tx, turn);
  return saveTodo(tx, id, { ...fields, held_result: null });
}

/** Cancels the todo and its unfinished children. What depends on them is held for the owner. */
export async function cancelTodo(tx: GoalTx, id: string): Promise<Todo> {
  const family = [await unfinishedTodo(tx, id)];
  for (const member of family) {
    family.push(...(await childrenOf(tx.sql, member.id)).filter((child) => !isFinished(child)));
  }
  for (const member of family) await markCancelled(tx, member.id);
  for (const member of family) await askAboutCancelled(tx, member);
  return findTodo(tx.sql, id);
}

export async function cancelUnfinished(tx: GoalTx): Promise<void> {
  for (const todo of await unfinishedTodosOf(tx.sql, tx.goal.id, "all")) await markCancelled(tx, todo.id);
}

export async function markCancelled(tx: GoalTx, id: string): Promise<void> {
  await saveTodo(tx, id, { status: "cancelled", held_result: null });
  await tx.emit({ type: "todo_cancelled", todo_id: id });
  for (const gate of await gatesOnTodo(tx.sql, id)) await releaseTodo(tx, gate, id);
  const turn = await liveTurnOf(tx.sql, id);
  if (turn) await requestStop(tx, turn);
}

const dependencyCancelled = (id: string): GateCause => ({ type: "dependency_cancelled", todo_id: id });

async function askToGoOnWithout(tx: GoalTx, id: string, blocks: string[]): Promise<void> {
  const question = `Todo ${id} was cancelled, but was to come before ${someOf(blocks)}. Go on without it?`;
  await openGate(tx, { cause: dependencyCancelled(id), question, blocks });
}

/** Reopens a todo. It is held for each cancelled dependency that the owner has not yet let it go on without. */
export async function reopenTodo(tx: GoalTx, id: string, fields: Partial<Todo>): Promise<Todo> {
  const { after } = await saveTodo(tx, id, { ...fields, status: "open", held_result: null });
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
  await reopenForWork(tx, "owner");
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
    handoff_pending: false,
    ...(todo.machine !== null &&
      todo.machine !== machine && { machine: null, workspace: null, wait: null, poll_at: null }),
    ...FRESH_COUNTS,
  });
  await withdrawGates(tx, ({ cause }) => "todo_id" in cause && cause.todo_id === id, true);
  return retried;
}
