// A copy of the tables, for the rules to read. Only what a transaction wrote is loaded again.

import type { Criterion } from "../../src/kernel/criteria.ts";
import type { LoopEvent } from "../../src/kernel/events.ts";
import type { Gate } from "../../src/kernel/gates.ts";
import type { Agent, Approach, Goal, Monitor, Todo, Turn } from "../../src/kernel/records.ts";
import { agents } from "../../src/store/agents.ts";
import { criteria } from "../../src/store/criteria.ts";
import type { Sql } from "../../src/store/database.ts";
import { events } from "../../src/store/events.ts";
import { gates } from "../../src/store/gates.ts";
import { approaches, goals } from "../../src/store/goals.ts";
import { monitors } from "../../src/store/monitors.ts";
import type { Table } from "../../src/store/table.ts";
import { todos } from "../../src/store/todos.ts";
import { turns } from "../../src/store/turns.ts";
import type { Result } from "./agent.ts";
import type { World } from "./world.ts";

/** The tables that a transaction wrote to, each with the ids that it updated. */
export type Written = Map<string, Set<string>>;

/** Lists are oldest first. A row that has not changed is the same object from one copy to the next. */
export interface Rows {
  goals: Goal[];
  todos: Todo[];
  turns: Turn[];
  gates: Gate[];
  criteria: Criterion[];
  approaches: Approach[];
  agents: Agent[];
  monitors: Monitor[];
  holds: { todo_id: string; gate_id: string }[];
  pool: { id: string }[];
  /** Where LoopX has recorded each goal's branch. */
  branches: { goal_id: string; commit: string | null }[];
  newEvents: LoopEvent[];
  lastEvent: number;
}

export const NO_ROWS: Rows = {
  ...{ goals: [], todos: [], turns: [], gates: [], agents: [], monitors: [], holds: [], pool: [] },
  criteria: [],
  approaches: [],
  branches: [],
  newEvents: [],
  lastEvent: 0,
};

export async function refreshed(sql: Sql, rows: Rows, written: Written): Promise<Rows> {
  async function grown<Row extends { id: string; number: number }>(name: string, table: Table<Row>, old: Row[]) {
    const updated = written.get(name);
    if (!updated) return old;
    const fresh: Row[] = [];
    for (const row of old) fresh.push(updated.has(row.id) ? ((await table.get(sql, row.id)) ?? row) : row);
    return [...fresh, ...(await table.all(sql, "WHERE number > ? ORDER BY number", old.at(-1)?.number ?? 0))];
  }
  const newEvents = written.has("events")
    ? await events.all(sql, "WHERE number > ? ORDER BY number", rows.lastEvent)
    : [];
  return {
    goals: await grown("goals", goals, rows.goals),
    todos: await grown("todos", todos, rows.todos),
    turns: await grown("turns", turns, rows.turns),
    gates: await grown("gates", gates, rows.gates),
    criteria: written.has("criteria") ? await criteria.all(sql, "ORDER BY number") : rows.criteria,
    approaches: written.has("approaches") ? await approaches.all(sql, "ORDER BY id") : rows.approaches,
    agents: written.has("agents") ? await agents.all(sql, "ORDER BY number") : rows.agents,
    monitors: written.has("monitors") ? await monitors.all(sql, "ORDER BY number") : rows.monitors,
    holds: written.has("holds") ? await sql.query("SELECT * FROM holds") : rows.holds,
    pool: written.has("idle_workspaces") ? await sql.query("SELECT id FROM idle_workspaces") : rows.pool,
    branches: written.has("branches") ? await sql.query('SELECT goal_id, "commit" FROM branches') : rows.branches,
    newEvents,
    lastEvent: newEvents.at(-1)?.number ?? rows.lastEvent,
  };
}

export function byId<Row extends { id: string }>(rows: Row[], id: string): Row {
  const row = rows.find((each) => each.id === id);
  if (!row) throw new Error(`There is no row ${id}.`);
  return row;
}

export const isLive = (turn: Turn): boolean => turn.outcome === null;

export const isWorkTodo = ({ origin }: Todo): boolean => origin !== "planning" && origin !== "inspection";

export function endedTurns(before: Rows, after: Rows): Turn[] {
  return before.turns.flatMap((was) => (isLive(was) ? byId(after.turns, was.id) : [])).filter((turn) => !isLive(turn));
}

/** What the agent whose work this turn judges wrote. A review, and a check of held work, judge an earlier turn's. */
export function resultOf({ rows, seen }: World, { todo_id, number }: Turn): Result | undefined {
  const worked = rows.turns.findLast(
    (turn) => turn.todo_id === todo_id && turn.number <= number && turn.kind !== "held" && turn.mode !== "review",
  );
  return seen.results.get(worked?.id ?? "");
}

export function openGatesOn({ gates }: Rows, goalId: string): Gate[] {
  return gates.filter((gate) => gate.goal_id === goalId && gate.status === "open");
}

/** An open gate on its whole goal, or an open or rejected one on itself. */
export function gateHolding(rows: Rows, todo: Todo): string | undefined {
  const wide = openGatesOn(rows, todo.goal_id).find((gate) => gate.holds === "goal");
  return wide?.id ?? rows.holds.find((hold) => hold.todo_id === todo.id)?.gate_id;
}

/** A goal that has just become done. People finish it by accepting it, approving its push, or merging its pull request. */
export interface End {
  goal: Goal;
  by: "itself" | "people";
  /** Set if it had been done before, and only its publication has ended. */
  isAgain: boolean;
}

export function endsIn(before: Rows, after: Rows): End[] {
  return after.newEvents.flatMap(({ goal_id, happening }) => {
    if (happening.type !== "goal_done" || goal_id === null) return [];
    const [was, goal] = [byId(before.goals, goal_id), byId(after.goals, goal_id)];
    const state = goal.publication?.state;
    const isAgain = state !== was.publication?.state;
    const isPeoples = isAgain ? state !== "abandoned" : happening.by === "owner";
    return { goal, by: isPeoples ? "people" : "itself", isAgain };
  });
}
