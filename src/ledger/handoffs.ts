import { type Goal, type Handoff, OWNER, type Todo } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { UNROUTED, whyUnable } from "../kernel/routing.ts";
import { oneLine, someOf } from "../kernel/text.ts";
import { allAgents } from "../store/agents.ts";
import type { Sql } from "../store/database.ts";
import { findTodo } from "./find.ts";
import { openGate, releaseFromGates } from "./gates.ts";
import type { GoalTx } from "./ledger.ts";
import { saveTodo } from "./todo-status.ts";

export async function handoffRefusal(
  sql: Sql,
  goal: Goal,
  { needs }: Todo,
  from: string,
  to: string,
): Promise<Refusal | null> {
  if (to === OWNER) return null;
  const agents = await allAgents(sql);
  const agent = agents.find(({ id }) => id === to);
  const hint = `Hand it to one of: ${someOf([OWNER, ...agents.filter((each) => each.id !== from && !whyUnable(each, { ...UNROUTED, needs }, goal)).map(({ id }) => id)], 10)}.`;
  if (!agent) return new Refusal("not_found", `There is no agent "${oneLine(to, 80)}" to hand off to.`, hint);
  const why = to === from ? "has it already" : whyUnable(agent, { ...UNROUTED, needs }, goal);
  return why ? new Refusal("invalid_input", `The todo cannot be handed to ${to}, which ${why}.`, hint) : null;
}

/** Frees a todo from the gates that only asked who is to take it. */
async function takeFromOwner(tx: GoalTx, id: string): Promise<void> {
  await releaseFromGates(tx, id, "handed_to_owner", "no_able_agent");
  await saveTodo(tx, id);
}

export async function handOff(
  tx: GoalTx,
  todo: Todo,
  { to, note }: Handoff,
  from: string,
  turnId: string | null,
): Promise<Todo> {
  await takeFromOwner(tx, todo.id);
  await tx.emit({ type: "todo_handed_off", todo_id: todo.id, to, note: oneLine(note, 200) });
  if (to === OWNER) {
    const question = `${from === OWNER ? `You took ${todo.id} over` : `${from} hands ${todo.id} to you`}. ${note}\nAnswer to give it back, or work on it: loopx todo claim ${todo.id}`;
    await openGate(tx, { cause: { type: "handed_to_owner" }, question, blocks: [todo.id], turn_id: turnId });
  }
  return saveTodo(tx, todo.id, {
    handoff: { to, note, from, turn_id: turnId },
    handoff_pending: true,
    assignee: to === OWNER ? null : to,
    edited: todo.edited || from === OWNER,
    handoffs: from === OWNER ? 0 : todo.handoffs + 1,
    // The receiver decides afresh whether the work is finished.
    held_result: null,
  });
}

/** An owner who claims what was handed to them has answered its gate. */
export async function takeIfHandedToOwner(tx: GoalTx, id: string): Promise<void> {
  const { handoff, handoff_pending } = await findTodo(tx.sql, id, tx.goal.id);
  if (handoff_pending && handoff?.to === OWNER) await takeFromOwner(tx, id);
}
