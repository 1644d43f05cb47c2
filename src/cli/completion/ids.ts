// Looks up the ids that fit a parameter.

import { FEATURES } from "../../app/features.ts";
import { GOAL_STATUSES, TODO_STATUSES } from "../../kernel/records.ts";
import { agents } from "../../store/agents.ts";
import { byIdPrefix, byNumberPrefix, inGoal, withStatus } from "../../store/completion.ts";
import { criteria } from "../../store/criteria.ts";
import type { Sql } from "../../store/database.ts";
import { evidence } from "../../store/evidence.ts";
import { gates } from "../../store/gates.ts";
import { goals } from "../../store/goals.ts";
import { monitors } from "../../store/monitors.ts";
import { notes } from "../../store/notes.ts";
import type { Table } from "../../store/table.ts";
import { todos } from "../../store/todos.ts";
import { turns } from "../../store/turns.ts";
import type { Candidate } from "./position.ts";

export type Lookup = (sql: Sql, typed: string, goalId: string | undefined) => Promise<Candidate[]>;

/** For ids that are a letter and a number. */
function numbered<Row extends { id: string; number: number }>(
  table: Table<Row>,
  note: (row: Row) => string,
  ...statuses: string[]
): Lookup {
  return async (sql, typed, goalId) => {
    if (!/^([a-z]([1-9]\d*)?)?$/.test(typed)) return [];
    const rows = await byNumberPrefix(sql, table, typed.slice(1), inGoal(goalId), statuses);
    return [...new Map(rows.map((row) => [row.id, note(row)]))];
  };
}

function goalIds(...statuses: string[]): Lookup {
  return async (sql, typed) =>
    (await byIdPrefix(sql, goals, typed, withStatus(statuses))).map((goal) => [goal.id, goal.objective]);
}

function turnIds(only?: "live turns"): Lookup {
  return async (sql, typed, goalId) => {
    const found = await byIdPrefix(sql, turns, typed, inGoal(goalId, only));
    return found.map((turn) => [turn.id, `${turn.todo_id} ${turn.outcome ?? "live"}`]);
  };
}

const todoIds = (...statuses: string[]): Lookup => numbered(todos, ({ text }) => text, ...statuses);
const gateIds = (...statuses: string[]): Lookup => numbered(gates, ({ question }) => question, ...statuses);
const agentIds: Lookup = async (sql, typed) => (await byIdPrefix(sql, agents, typed)).map(({ id, host }) => [id, host]);
const unfinishedTodos = todoIds("open", "running", "blocked", "waiting");
const liveTurns = turnIds("live turns");

/** Keyed by a field's name, or by "command: field" for an exception. Null means that the id is a new one. */
const LOOKUPS: Record<string, Lookup | null> = {
  goal_id: goalIds(...GOAL_STATUSES),
  "start-goal: goal_id": null,
  "goal pause: goal_id": goalIds("active"),
  "goal resume: goal_id": goalIds("paused"),
  "goal cancel: goal_id": goalIds("active", "paused"),
  todo: unfinishedTodos,
  parent: unfinishedTodos,
  blocks: unfinishedTodos,
  "todo add: after": unfinishedTodos,
  "todo update: after": unfinishedTodos,
  around: todoIds(...TODO_STATUSES),
  "todo show: todo": todoIds(...TODO_STATUSES),
  "todo claim: todo": todoIds("open"),
  "todo retry: todo": todoIds("blocked", "cancelled"),
  "todo move: before": unfinishedTodos,
  criterion: numbered(criteria, ({ text }) => text, "open", "claimed", "tested"),
  "note remove: note": numbered(notes, ({ text }) => text),
  gate: gateIds("open"),
  "gate show: gate": gateIds(),
  turn: turnIds(),
  turn_id: turnIds(),
  "turn stop: turn": liveTurns,
  "todo complete: turn_id": liveTurns,
  "todo renew: turn_id": liveTurns,
  "todo release: turn_id": liveTurns,
  agent: agentIds,
  agent_id: agentIds,
  review: agentIds,
  planner: agentIds,
  inspector: agentIds,
  "agent remove: id": agentIds,
  "todo handoff: to": agentIds,
  monitor: numbered(monitors, ({ text }) => text),
  "evidence show: id": numbered(evidence, ({ name }) => name),
};

export function lookupFor(command: string | undefined, field: string): Lookup | null {
  if (FEATURES.some(({ notCompleted }) => notCompleted?.includes(`${command}: ${field}`))) return null;
  const own = LOOKUPS[`${command}: ${field}`];
  return own === undefined ? (LOOKUPS[field] ?? null) : own;
}
