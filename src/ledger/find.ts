// Looks records up by id, and refuses an unknown one by name.

import type { Criterion } from "../kernel/criteria.ts";
import type { Gate } from "../kernel/gates.ts";
import type { Agent, Evidence, Goal, Monitor, Note, Todo, Turn } from "../kernel/records.ts";
import { notFound } from "../kernel/refusal.ts";
import { agents } from "../store/agents.ts";
import { criteria } from "../store/criteria.ts";
import type { Sql } from "../store/database.ts";
import { evidence } from "../store/evidence.ts";
import { gates } from "../store/gates.ts";
import { goals } from "../store/goals.ts";
import { monitors } from "../store/monitors.ts";
import { notes } from "../store/notes.ts";
import type { Table } from "../store/table.ts";
import { todos } from "../store/todos.ts";
import { turns } from "../store/turns.ts";

/** If `goalId` is given, a record of another goal counts as not found. */
type Finder<Row> = (sql: Sql, id: string, goalId?: string) => Promise<Row>;

function finder<Row extends object>(table: Table<Row>, noun: Parameters<typeof notFound>[0]): Finder<Row> {
  return async (sql, id, goalId) => {
    const row = await table.get(sql, id);
    if (!row) throw notFound(noun, id);
    if (goalId !== undefined && "goal_id" in row && row.goal_id !== goalId) throw notFound(noun, id, goalId);
    return row;
  };
}

export const findGoal: Finder<Goal> = finder(goals, "goal");
export const findTodo: Finder<Todo> = finder(todos, "todo");
export const findGate: Finder<Gate> = finder(gates, "gate");
export const findAgent: Finder<Agent> = finder(agents, "agent");
export const findTurn: Finder<Turn> = finder(turns, "turn");
export const findEvidence: Finder<Evidence> = finder(evidence, "evidence");
export const findCriterion: Finder<Criterion> = finder(criteria, "criterion");
export const findNote: Finder<Note> = finder(notes, "note");
export const findMonitor: Finder<Monitor> = finder(monitors, "monitor");
