import { LIMITS } from "../kernel/limits.ts";
import { isPlanning } from "../kernel/records.ts";
import { badResult, problemsOfWork } from "../kernel/result-problems.ts";
import { failed, judgeResult } from "../kernel/verdict.ts";
import { findGoal, findTodo } from "../ledger/find.ts";
import { handoffRefusal } from "../ledger/handoffs.ts";
import { gatesHolding } from "../store/gates.ts";
import { countAddedBy } from "../store/todos.ts";
import type { LiveTurn } from "./live-turn.ts";
import type { Candidate, Conclusion } from "./values.ts";

/** Gives a result the verdict that it earns before any check, if it earns one. Such a turn skips the landing queue. */
export async function screenResult({ rt, turn }: LiveTurn, candidate: Candidate): Promise<Candidate | Conclusion> {
  const { result } = candidate;
  const verdict = await rt.db.read(async (sql) => {
    if ((await countAddedBy(sql, turn.id)) + result.todos.length > LIMITS.todosPerTurn)
      return failed("bad_result", `The turn adds more than the limit of ${LIMITS.todosPerTurn} todos.`);
    const todo = await findTodo(sql, turn.todo_id);
    const problems = isPlanning(todo) ? [] : problemsOfWork(result);
    if (problems.length > 0) return badResult(problems);
    const refusal =
      result.handoff &&
      (await handoffRefusal(sql, await findGoal(sql, turn.goal_id), todo, turn.agent_id, result.handoff.to));
    if (refusal) return failed("bad_result", `${refusal.message} ${refusal.hint}`);
    // The agent may have opened a gate on its own work, or handed its todo off, by command.
    const gates = await gatesHolding(sql, turn.goal_id, turn.todo_id);
    const asked = gates.some((gate) => gate.turn_id === turn.id && gate.cause.type !== "handed_to_owner");
    return judgeResult(result, todo, asked, todo.handoff?.turn_id === turn.id);
  });
  return verdict ? { ...candidate, verdict } : candidate;
}
