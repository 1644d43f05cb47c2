import type { Note } from "../kernel/records.ts";
import type { Page, PageRequest, Sql } from "./database.ts";
import { Table } from "./table.ts";

export const notes = new Table<Note>("notes");

const BY_AGENTS = "WHERE goal_id = ? AND agent_id IS NOT NULL";

/** The owner's notes to this goal and to all goals, oldest first. */
export async function ownersNotes(sql: Sql, goalId: string, limit = Number.MAX_SAFE_INTEGER): Promise<Note[]> {
  const latest = "AND agent_id IS NULL ORDER BY number DESC LIMIT ?";
  const own = await notes.all(sql, `WHERE goal_id = ? ${latest}`, goalId, limit);
  const shared = await notes.all(sql, `WHERE goal_id IS NULL ${latest}`, limit);
  return [...own, ...shared].sort((a, b) => a.number - b.number);
}

/** The latest, oldest first. */
export async function agentsNotes(sql: Sql, goalId: string, limit: number): Promise<Note[]> {
  return (await notes.all(sql, `${BY_AGENTS} ORDER BY number DESC LIMIT ?`, goalId, limit)).reverse();
}

export const countAgentsNotes = (sql: Sql, goalId: string): Promise<number> => notes.count(sql, BY_AGENTS, goalId);

/** The notes that reach a goal or, with no id, all of the project's. */
export function pageOfNotes(sql: Sql, goalId: string | undefined, request: PageRequest): Promise<Page<Note>> {
  return notes.page(sql, {}, request, undefined, goalId ? ["(goal_id = ? OR goal_id IS NULL)", goalId] : []);
}
