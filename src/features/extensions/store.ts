import type { LoopEvent } from "../../kernel/events.ts";
import type { Todo } from "../../kernel/records.ts";
import type { Sql } from "../../store/database.ts";
import { events } from "../../store/events.ts";
import { type ExtensionTask, extensionTasks } from "../../store/extension-tasks.ts";
import { todos } from "../../store/todos.ts";

export const taskId = (extension: string, kind: ExtensionTask["kind"]): string => `${extension} ${kind}`;

/** Runners of older versions take the same lock, so its name must not change. */
export const taskLock = (id: string): string => `duty ${id}`;

/** Returns false if the message has been handled before. */
export async function markHandled(sql: Sql, id: string): Promise<boolean> {
  const text = 'INSERT INTO heard (id, "at") VALUES (?, ?) ON CONFLICT (id) DO NOTHING RETURNING id';
  return (await sql.query(text, id, sql.now)).length > 0;
}

export const allTasks = (sql: Sql): Promise<ExtensionTask[]> => extensionTasks.all(sql, "");

export const tasksOf = (sql: Sql, extension: string): Promise<ExtensionTask[]> =>
  extensionTasks.all(sql, "WHERE extension = ?", extension);

export const removeTask = (sql: Sql, id: string): Promise<void> => extensionTasks.delete(sql, "WHERE id = ?", id);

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
