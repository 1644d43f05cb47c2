// Opening and closing gates. What the owner's decision then does is in decisions.ts.
import type { Gate, GateStatus } from "../kernel/records.ts";
import { oneLine } from "../kernel/text.ts";
import type { GateDraft } from "../kernel/verdict.ts";
import { addHold, dropHold, gates, heldTodoIds, openGates } from "../store/gates.ts";
import type { GoalTx } from "./ledger.ts";
import { saveTodo } from "./todo-status.ts";

/** The subject of the gate that opens when no agent can take a goal's work. No id has a space in it. */
export const NO_ABLE_AGENT = "no able agent";

export async function openGate(tx: GoalTx, draft: GateDraft): Promise<Gate> {
  const number = await gates.nextNumber(tx.sql);
  const gate: Gate = {
    id: `g${number}`,
    number,
    goal_id: tx.goal.id,
    holds: "goal",
    options: [],
    blocks: [],
    subject: null,
    turn_id: null,
    evidence_id: null,
    grant: null,
    files: [],
    ...draft,
    status: "open",
    answer: null,
    opened_at: tx.sql.now,
    decided_at: null,
    decided_by: null,
  };
  await gates.insert(tx.sql, gate);
  tx.goal.open_gate_count++;
  for (const todoId of gate.blocks) {
    await addHold(tx.sql, gate.id, todoId);
    await saveTodo(tx, todoId);
  }
  await tx.emit({ type: "gate_opened", gate_id: gate.id, kind: gate.kind, question: oneLine(gate.question, 200) });
  return gate;
}

/** For LoopX's own gates: several turns that meet the same fault ask the owner once. */
export async function openGateOnce(tx: GoalTx, draft: GateDraft): Promise<Gate> {
  const wide = draft.holds === "todos" ? [] : await openGates(tx.sql, tx.goal.id, 0);
  const same = wide.find((gate) => gate.kind === draft.kind && gate.subject === (draft.subject ?? null));
  return same ?? openGate(tx, draft);
}

/** Rejection alone leaves the todos held. */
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

/** Withdraws the open gates whose question has become moot. Gates on todos are looked at only if asked for. */
export async function withdrawGates(tx: GoalTx, isMoot: (gate: Gate) => boolean, onTodosToo = false): Promise<void> {
  if (tx.goal.open_gate_count === 0) return;
  for (const gate of await openGates(tx.sql, tx.goal.id, onTodosToo ? undefined : 0)) {
    if (isMoot(gate)) await closeGate(tx, gate, "withdrawn", null);
  }
}

/** A gate that is left with nothing to hold is withdrawn. */
export async function releaseTodo(tx: GoalTx, gate: Gate, todoId: string): Promise<void> {
  await dropHold(tx.sql, gate.id, todoId);
  const holdsNothing = (await heldTodoIds(tx.sql, gate.id)).length === 0;
  if (holdsNothing && gate.status === "open") await closeGate(tx, gate, "withdrawn", null);
}
