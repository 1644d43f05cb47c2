import type { Todo } from "../kernel/records.ts";
import { gatesOnTodo } from "../store/gates.ts";
import { liveTurnOf } from "../store/turns.ts";
import { releaseTodo } from "./gates.ts";
import type { GoalTx } from "./ledger.ts";
import { saveTodo } from "./todo-status.ts";
import { requestStop } from "./turns.ts";

/** Cancels one todo, with its gates and its live turn. What depends on it is left to the caller. */
export async function markCancelled(tx: GoalTx, id: string, dropped: Todo["dropped"] = null): Promise<void> {
  await saveTodo(tx, id, { status: "cancelled", held_result: null, dropped });
  await tx.emit({ type: "todo_cancelled", todo_id: id });
  for (const gate of await gatesOnTodo(tx.sql, id)) await releaseTodo(tx, gate, id);
  const turn = await liveTurnOf(tx.sql, id);
  if (turn) await requestStop(tx, turn);
}
