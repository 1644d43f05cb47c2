// The ids that fit a parameter. However many there are, only a few are loaded.
import { GOAL_STATUSES, TODO_STATUSES } from "../../kernel/records.ts";
import { agents } from "../../store/agents.ts";
import type { Sql, Value } from "../../store/database.ts";
import { evidence } from "../../store/evidence.ts";
import { gates } from "../../store/gates.ts";
import { goals } from "../../store/goals.ts";
import { monitors } from "../../store/monitors.ts";
import type { Table } from "../../store/table.ts";
import { todos } from "../../store/todos.ts";
import { turns } from "../../store/turns.ts";
import type { Candidate } from "./position.ts";

export type Lookup = (sql: Sql, typed: string, goalId: string | undefined) => Promise<Candidate[]>;

export const MOST_IDS = 40;
const MOST_DIGITS = 9;

function inGoal(goalId: string | undefined): [clause: string, ...params: Value[]] {
  return goalId ? ["goal_id = ?", goalId] : ["goal_id IN (SELECT id FROM goals WHERE merged_at IS NULL)"];
}

/** The numbers that begin with these digits: 12, 120 to 129, and so on. */
function rangesOf(digits: string): [least: number, most: number][] {
  if (digits === "") return [[1, 10 ** MOST_DIGITS]];
  return Array.from({ length: Math.max(0, MOST_DIGITS + 1 - digits.length) }, (_, more) => [
    Number(digits) * 10 ** more,
    (Number(digits) + 1) * 10 ** more - 1,
  ]);
}

/** For ids that are a letter and a number. */
function numbered<Row extends { id: string; number: number }>(
  table: Table<Row>,
  note: (row: Row) => string,
  ...statuses: string[]
): Lookup {
  // A query for each status: asked for several at once, SQLite walks the whole goal to save itself a sort.
  const filters = statuses.length > 0 ? statuses.map((status) => `AND status = '${status}'`) : [""];
  return async (sql, typed, goalId) => {
    if (!/^([a-z]([1-9]\d*)?)?$/.test(typed)) return [];
    const [ofGoal, ...params] = inGoal(goalId);
    const half = MOST_IDS / 2;
    const end = async (order: "ASC" | "DESC"): Promise<Row[]> => {
      const ranges = rangesOf(typed.slice(1));
      const rows: Row[] = [];
      for (const range of order === "ASC" ? ranges : ranges.reverse()) {
        if (rows.length >= half) break;
        for (const filter of filters) {
          const clauses = `WHERE ${ofGoal} ${filter} AND number BETWEEN ? AND ? ORDER BY number ${order} LIMIT ?`;
          rows.push(...(await table.all(sql, clauses, ...params, ...range, half)));
        }
      }
      return rows.sort((a, b) => a.number - b.number);
    };
    // Both ends, since a shell types in whatever the candidates have in common.
    const rows = [...(await end("ASC")).slice(0, half), ...(await end("DESC")).slice(-half)];
    return [...new Map(rows.map((row) => [row.id, note(row)]))];
  };
}

/** For ids that are names, newest first. */
function named<Row extends { id: string }>(table: Table<Row>, note: (row: Row) => string, ...filters: string[]) {
  return async (sql: Sql, typed: string, ...params: Value[]): Promise<Candidate[]> => {
    const where = [...filters, `substr(id, 1, ${typed.length}) = ?`].join(" AND ");
    const rows = await table.all(sql, `WHERE ${where} ORDER BY number DESC LIMIT ?`, ...params, typed, MOST_IDS);
    return rows.map((row) => [row.id, note(row)]);
  };
}

function goalIds(...statuses: string[]): Lookup {
  const lookup = named(goals, ({ objective }) => objective, `status IN ('${statuses.join("', '")}')`);
  return (sql, typed) => lookup(sql, typed);
}

function turnIds(...filters: string[]): Lookup {
  return (sql, typed, goalId) => {
    const [ofGoal, ...params] = inGoal(goalId);
    const lookup = named(turns, (turn) => `${turn.todo_id} ${turn.outcome ?? "live"}`, ofGoal, ...filters);
    return lookup(sql, typed, ...params);
  };
}

const todoIds = (...statuses: string[]): Lookup => numbered(todos, ({ text }) => text, ...statuses);
const gateIds = (...statuses: string[]): Lookup => numbered(gates, ({ question }) => question, ...statuses);
const agentIds: Lookup = (sql, typed) => named(agents, ({ host }) => host)(sql, typed);
const unfinishedTodos = todoIds("open", "running", "blocked", "waiting");
const liveTurns = turnIds("outcome IS NULL");

/** By the field's name, or by a command and a field where that one differs. Null is for an id that is new. */
const LOOKUPS: Record<string, Lookup | null> = {
  goal_id: goalIds(...GOAL_STATUSES),
  "start-goal: goal_id": null,
  "research start: goal_id": null,
  "issue-fix start: goal_id": null,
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
  "benchmark run: agent": null,
  "agent remove: id": agentIds,
  "todo handoff: to": agentIds,
  monitor: numbered(monitors, ({ text }) => text),
  "evidence show: id": numbered(evidence, ({ name }) => name),
};

export function lookupFor(command: string | undefined, field: string): Lookup | null {
  const own = LOOKUPS[`${command}: ${field}`];
  return own === undefined ? (LOOKUPS[field] ?? null) : own;
}
