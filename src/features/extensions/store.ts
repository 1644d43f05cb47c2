import type { LoopEvent } from "../../kernel/events.ts";
import type { Todo } from "../../kernel/records.ts";
import type { Sql } from "../../store/database.ts";
import { events } from "../../store/events.ts";
import type { Duty } from "../../store/extension-tasks.ts";
import { duties } from "../../store/extension-tasks.ts";
import { todos } from "../../store/todos.ts";

export const dutyId = (extension: string, kind: Duty["kind"]): string => `${extension} ${kind}`;

export const dutyLock = (id: string): string => `duty ${id}`;

/** False when it has been heard before. */
export async function markHeard(sql: Sql, id: string): Promise<boolean> {
  const text = 'INSERT INTO heard (id, "at") VALUES (?, ?) ON CONFLICT (id) DO NOTHING RETURNING id';
  return (await sql.query(text, id, sql.now)).length > 0;
}

export const allDuties = (sql: Sql): Promise<Duty[]> => duties.all(sql, "");

export const dutiesOf = (sql: Sql, extension: string): Promise<Duty[]> =>
  duties.all(sql, "WHERE extension = ?", extension);

export const removeDuty = (sql: Sql, id: string): Promise<void> => duties.delete(sql, "WHERE id = ?", id);

export function eventsAfter(sql: Sql, cursor: number, limit: number): Promise<LoopEvent[]> {
  return events.all(sql, "WHERE number > ? ORDER BY number LIMIT ?", cursor, limit);
}

export async function anyGoalEventSince(sql: Sql, time: number): Promise<boolean> {
  return (await events.first(sql, 'WHERE "at" >= ? AND goal_id IS NOT NULL', time)) !== null;
}

export function unmergedTodosAfter(sql: Sql, cursor: number, limit: number): Promise<Todo[]> {
  const unmerged = "goal_id IN (SELECT id FROM goals WHERE merged_at IS NULL)";
  return todos.all(sql, `WHERE number > ? AND ${unmerged} ORDER BY number LIMIT ?`, cursor, limit);
}
