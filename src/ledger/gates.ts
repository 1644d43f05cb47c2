// Opening and closing gates. What the owner's decision then does is in decisions.ts.
import { type Gate, type GateCause, type GateDraft, leadOf, shapeOf, topicOf } from "../kernel/gates.ts";
import type { GateStatus } from "../kernel/records.ts";
import { oneLine } from "../kernel/text.ts";
import { addHold, dropHold, gates, gatesOnTodo, heldTodoIds, openGates } from "../store/gates.ts";
import type { GoalTx } from "./ledger.ts";
import { saveTodo } from "./todo-status.ts";

async function hold(tx: GoalTx, gate: Gate, todoIds: string[]): Promise<void> {
  for (const todoId of todoIds) {
    await addHold(tx.sql, gate.id, todoId);
    await saveTodo(tx, todoId);
  }
}

export async function openGate(tx: GoalTx, draft: GateDraft): Promise<Gate> {
  const number = await gates.nextNumber(tx.sql);
  const gate: Gate = {
    id: `g${number}`,
    number,
    goal_id: tx.goal.id,
    turn_id: null,
    evidence_id: null,
    ...draft,
    ...shapeOf(draft),
    status: "open",
    answer: null,
    opened_at: tx.sql.now,
    decided_at: null,
    decided_by: null,
  };
  await gates.insert(tx.sql, gate);
  tx.goal.open_gate_count++;
  await hold(tx, gate, gate.blocks);
  await tx.emit({ type: "gate_opened", gate_id: gate.id, kind: gate.kind, question: oneLine(leadOf(gate), 200) });
  return gate;
}

/** Reuses an open gate on the same topic, so that several turns that meet one fault ask the owner once. */
export async function openGateOnce(tx: GoalTx, draft: GateDraft): Promise<Gate> {
  const wide = shapeOf(draft).holds === "todos" ? [] : await openGates(tx.sql, tx.goal.id, 0);
  const same = wide.find((gate) => topicOf(gate) === topicOf(draft));
  return same ?? openGate(tx, draft);
}

/** Makes an open gate hold these todos too. A gate on the whole goal does so already. */
export async function widenGate(tx: GoalTx, gate: Gate, todoIds: string[]): Promise<void> {
  if (gate.holds !== "todos" || todoIds.length === 0) return;
  await gates.update(tx.sql, gate.id, { blocks: [...gate.blocks, ...todoIds] });
  await hold(tx, gate, todoIds);
}

/** Closing a gate releases its todos, unless the gate was rejected. */
export async function closeGate(tx: GoalTx, gate: Gate, status: GateStatus, answer: string | null): Promise<Gate> {
  const fields = { status, answer, decided_at: tx.sql.now, decided_by: status === "withdrawn" ? "loopx" : tx.actor };
  await gates.update(tx.sql, gate.id, fields);
  tx.goal.open_gate_count--;
  await tx.emit({ type: "gate_decided", gate_id: gate.id, status, answer: answer && oneLine(answer, 200) });
  for (const todoId of status === "rejected" ? [] : await heldTodoIds(tx.sql, gate.id)) {
    await dropHold(tx.sql, gate.id, todoId);
    await saveTodo(tx, todoId);
  }
  return { ...gate, ...fields };
}

/** Withdraws the open gates whose question no longer matters. Gates on todos are included only with `onTodosToo`. */
export async function withdrawGates(tx: GoalTx, isMoot: (gate: Gate) => boolean, onTodosToo = false): Promise<void> {
  if (tx.goal.open_gate_count === 0) return;
  for (const gate of await openGates(tx.sql, tx.goal.id, onTodosToo ? undefined : 0)) {
    if (isMoot(gate)) await closeGate(tx, gate, "withdrawn", null);
  }
}

/** Frees a todo from the open gates that have one of these causes. */
export async function releaseFromGates(tx: GoalTx, todoId: string, ...causes: GateCause["type"][]): Promise<void> {
  for (const gate of await gatesOnTodo(tx.sql, todoId)) {
    if (gate.status === "open" && causes.includes(gate.cause.type)) await releaseTodo(tx, gate, todoId);
  }
}

/** A gate that is left with nothing to hold is withdrawn. */
export async function releaseTodo(tx: GoalTx, gate: Gate, todoId: string): Promise<void> {
  await dropHold(tx.sql, gate.id, todoId);
  const holdsNothing = (await heldTodoIds(tx.sql, gate.id)).length === 0;
  if (holdsNothing && gate.status === "open") await closeGate(tx, gate, "withdrawn", null);
}
