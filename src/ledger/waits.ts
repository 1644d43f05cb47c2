// Records the polls and the end of a todo's wait. Only one process at a time polls a wait.

import type { GateDraft } from "../kernel/gates.ts";
import { TIMING } from "../kernel/limits.ts";
import { isFinished, type Poller, type Runner, type Todo, type Wait } from "../kernel/records.ts";
import { oneLine, storable, titleOf } from "../kernel/text.ts";
import type { Sql } from "../store/database.ts";
import { waitingTodos, waitingTodosOf } from "../store/todos.ts";
import { returnWorkspace } from "../store/workspaces.ts";
import { type IsAlive, isPresent } from "./abandoned.ts";
import { addAllEvidence, type EvidenceDraft } from "./evidence.ts";
import { findTodo } from "./find.ts";
import { openGate } from "./gates.ts";
import type { GoalTx, GoalWrite } from "./ledger.ts";
import { saveTodo } from "./todo-status.ts";

export type WaitingTodo = Todo & { wait: Wait };

export function isBeingPolled({ poller }: { poller: Poller | null }, now: number, isAlive: IsAlive): boolean {
  return poller !== null && isPresent(poller, now, isAlive);
}

export function pollerFor(sql: Sql, runner: Runner): Poller {
  return { runner, lease_until: sql.now + 2 * TIMING.pollTimeoutMs };
}

/** Reserves a wait for one poll. Returns null if another process is polling it, or has done so since `seen`. */
export async function takeWait(
  tx: GoalTx,
  seen: WaitingTodo,
  runner: Runner,
  isAlive: IsAlive,
): Promise<WaitingTodo | null> {
  const { wait, poll_at } = await findTodo(tx.sql, seen.id);
  if (wait?.turn_id !== seen.wait.turn_id || poll_at !== seen.poll_at || isBeingPolled(wait, tx.sql.now, isAlive))
    return null;
  return (await saveTodo(tx, seen.id, { wait: { ...wait, poller: pollerFor(tx.sql, runner) } })) as WaitingTodo;
}

/** The todo as it is now, if it still has this wait. The owner or another machine may have changed or ended it. */
async function stillWaiting({ sql }: GoalTx, seen: WaitingTodo): Promise<WaitingTodo | null> {
  const todo = await findTodo(sql, seen.id);
  return todo.wait?.turn_id === seen.wait.turn_id ? (todo as WaitingTodo) : null;
}

/** A job's time runs from its start, which a pause may have put off. */
export async function recordJob(tx: GoalTx, seen: WaitingTodo, job: Runner, now: number): Promise<void> {
  const todo = await stillWaiting(tx, seen);
  if (!todo) return;
  const deadline = now + todo.wait.timeout_ms;
  await saveTodo(tx, todo.id, {
    wait: { ...todo.wait, job, deadline },
    ...(!todo.wait.until && { poll_at: deadline }),
  });
}

export async function goOnWaiting(tx: GoalTx, seen: WaitingTodo, polled: boolean): Promise<void> {
  const todo = await stillWaiting(tx, seen);
  if (!todo) return;
  const { id, wait, poll_at } = todo;
  const next = polled ? Math.min(wait.deadline, tx.sql.now + wait.every_ms) : poll_at;
  await saveTodo(tx, id, { wait: { ...wait, poller: null }, poll_at: next });
}

/** The todos whose job is running, as far as this machine can tell. */
export async function todosWithJobs(tx: GoalTx, isAlive: IsAlive): Promise<WaitingTodo[]> {
  return ((await waitingTodosOf(tx.sql, tx.goal.id)) as WaitingTodo[]).filter(
    ({ wait }) => wait.job && isAlive(wait.job) !== false,
  );
}

/** The job's own machine ends it, and wakes the todo. */
export async function requestJobStop(tx: GoalTx, { id, wait }: WaitingTodo): Promise<WaitingTodo> {
  return (await saveTodo(tx, id, { wait: { ...wait, stop_requested: true } })) as WaitingTodo;
}

export interface WaitEnding {
  /** Text for the next brief, whose first line says how the wait ended. */
  account: string;
  /** Whether the wait timed out or could never have ended. The owner is then asked what to do. */
  expired: boolean;
  /** A commit of the workspace as the wait left it, if its files could be read. */
  kept?: string | null | undefined;
  /** Set when the workspace's files could not be read, so that no later turn cleans it. */
  retireWorkspace?: boolean;
  gate?: GateDraft | null;
  evidence: EvidenceDraft[];
}

export async function wake(
  tx: GoalTx,
  seen: WaitingTodo,
  { account, expired, kept, retireWorkspace, gate, evidence }: WaitEnding,
): Promise<void> {
  if (!(await stillWaiting(tx, seen))) return;
  const { id, wait } = seen;
  const evidence_id = await addAllEvidence(tx, wait.turn_id, evidence);
  const todo = await saveTodo(tx, id, {
    wait: null,
    poll_at: null,
    woke: storable(account),
    ...(kept && { kept }),
    ...(retireWorkspace && { workspace: null, machine: null }),
  });
  if (isFinished(todo)) {
    const { goal_id, machine, workspace } = todo;
    if (workspace && machine) await returnWorkspace(tx.sql, { goal_id, todo_id: id, machine, workspace });
    await saveTodo(tx, id, { workspace: null, machine: null });
    return;
  }
  const why = oneLine(account.split("\n")[0] ?? "", 200);
  await tx.emit({ type: "todo_woke", todo_id: id, why });
  if (gate) await openGate(tx, gate);
  if (!expired) return;
  const question = `Todo ${id} (${titleOf(todo, 60)}) waited in vain. ${why} Give it another turn?`;
  await openGate(tx, { cause: { type: "wait_expired" }, question, blocks: [id], turn_id: wait.turn_id, evidence_id });
}

/** Writes that wake todos whose job has ended, for `readAsIfSettled`. The next claim would wake them too. */
export async function endedJobs(sql: Sql, isAlive: IsAlive): Promise<[goalId: string, GoalWrite][]> {
  return ((await waitingTodos(sql)) as WaitingTodo[])
    .filter(({ wait }) => wait.job && isAlive(wait.job) === false)
    .map((todo) => [todo.goal_id, (tx) => wake(tx, todo, { account: "Its job ended.", expired: false, evidence: [] })]);
}
