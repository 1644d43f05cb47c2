// What a turn's result adds to its goal, once the verdict is stored and any gate that it brings is open.

import { isInspection, isPlanning, type Todo, type Turn, type TurnResult } from "../kernel/records.ts";
import { oneLine } from "../kernel/text.ts";
import { isLanding, KEPT_UNTIL_REREAD, type Verdict } from "../kernel/verdict.ts";
import { gatesOnTodo } from "../store/gates.ts";
import { linkCriterion } from "./criteria.ts";
import { findTodo } from "./find.ts";
import { widenGate } from "./gates.ts";
import { handOff } from "./handoffs.ts";
import { recordInspection } from "./inspection/findings.ts";
import type { GoalTx } from "./ledger.ts";
import { applyToPlan } from "./plan/amendments.ts";
import { proposePlan } from "./plan/proposal.ts";
import { addProposed } from "./todos.ts";

function leavesWork(verdict: Verdict): boolean {
  if ("until" in verdict) return verdict.until !== "reviewed";
  return verdict.outcome === "progress" || (verdict.outcome === "blocked" && !verdict.finished);
}

async function split(tx: GoalTx, turn: Turn, parent: Todo, { todos }: TurnResult): Promise<string[]> {
  const added = (await addProposed(tx, turn.id, todos, parent)).map(({ id }) => id);
  // Todos that come beside a question may be what it asks about, so they wait for its answer.
  for (const gate of added.length > 0 ? await gatesOnTodo(tx.sql, parent.id) : [])
    if (gate.turn_id === turn.id && gate.status === "open" && gate.cause.type === "asked")
      await widenGate(tx, gate, added);
  const ignored: string[] = [];
  for (const [at, id] of added.entries())
    for (const name of todos[at]?.criteria ?? [])
      if (typeof name === "string" && !(await linkCriterion(tx, name, id)))
        ignored.push(`${id} was to make ${oneLine(name, 40)} true, which is no criterion of this goal.`);
  return ignored;
}

/** Returns the parts that were not applied, each with the reason. `author` is the agent that did the work. */
export async function applyResult(
  tx: GoalTx,
  turn: Turn,
  author: string,
  verdict: Verdict,
  result: TurnResult,
): Promise<string[]> {
  // A split that was meant for the old words is left to the next turn.
  if (verdict === KEPT_UNTIL_REREAD) return [];
  const todo = await findTodo(tx.sql, turn.todo_id);
  if (isPlanning(todo)) {
    if (isLanding(verdict)) await proposePlan(tx, turn, result);
    return [];
  }
  if (isInspection(todo)) {
    if (isLanding(verdict)) await recordInspection(tx, turn, result.inspection ?? []);
    return [];
  }
  if (leavesWork(verdict) && result.handoff) await handOff(tx, todo, result.handoff, turn.agent_id, turn.id);
  const ignored = leavesWork(verdict) ? await split(tx, turn, todo, result) : [];
  return isLanding(verdict)
    ? [...ignored, ...(await applyToPlan(tx, turn, author, result, verdict.findings?.named))]
    : ignored;
}
