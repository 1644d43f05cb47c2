// Where a goal stands: loads the few rows that a decision needs, and asks the kernel.
import { type Asker, type Decision, decide, type Facts } from "../kernel/decide.ts";
import type { Goal } from "../kernel/records.ts";
import { allAgents } from "../store/agents.ts";
import type { Sql } from "../store/database.ts";
import { openGates } from "../store/gates.ts";
import { nextMonitor } from "../store/monitors.ts";
import { firstReadyTodos, firstWaitingTodo } from "../store/todos.ts";
import { liveTurnInPlace, liveTurns } from "../store/turns.ts";
import { quotaOf } from "./quota.ts";

export interface Standing extends Facts {
  decision: Decision;
}

/** A decision needs only the oldest gate on a todo, and whoever shows them wants more. */
export async function standingOf(sql: Sql, goal: Goal, asker: Asker = {}, gatesOnTodos = 1): Promise<Standing> {
  const facts: Facts = {
    now: sql.now,
    goal,
    gates: goal.open_gate_count > 0 ? await openGates(sql, goal.id, gatesOnTodos) : [],
    ready: await firstReadyTodos(sql, goal.id),
    live: await liveTurns(sql, goal.id),
    inFolder: goal.in_place ? await liveTurnInPlace(sql) : null,
    waiting: await firstWaitingTodo(sql, goal.id),
    monitor: await nextMonitor(sql, goal.id),
    quota: await quotaOf(sql, goal),
    agents: await allAgents(sql),
    asker,
  };
  return { ...facts, decision: decide(facts) };
}
