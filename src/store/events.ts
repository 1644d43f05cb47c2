import type { EventData, LoopEvent } from "../kernel/events.ts";
import type { NewEvent, Sql } from "./database.ts";
import { Table } from "./table.ts";

export const events = new Table<LoopEvent>("events", { json: ["happening"] });

export async function lastEventNumber(sql: Sql): Promise<number> {
  return (await events.first(sql, "ORDER BY number DESC"))?.number ?? 0;
}

export function lastEventOf(sql: Sql, goalId: string): Promise<LoopEvent | null> {
  return events.first(sql, "WHERE goal_id = ? ORDER BY number DESC", goalId);
}

/** A goal's events after the one with this `seq`, oldest first. */
export function eventsOfTypes(sql: Sql, goalId: string, seq: number, types: EventData["type"][]): Promise<LoopEvent[]> {
  const isWanted = types.map((type) => `happening LIKE '{"type":"${type}"%'`).join(" OR ");
  return events.all(sql, `WHERE goal_id = ? AND seq > ? AND (${isWanted}) ORDER BY seq`, goalId, seq);
}

/** The cursor that starts a page at this time. */
export async function cursorAt(sql: Sql, time: number): Promise<number> {
  const first = await events.first(sql, 'WHERE "at" >= ? ORDER BY "at", number', time);
  return first ? first.number - 1 : lastEventNumber(sql);
}

/** The cursor that leaves just the last `count` events. */
export async function cursorOfLast(sql: Sql, goalId: string | undefined, count: number): Promise<number> {
  const [where, ...params] = goalId === undefined ? [""] : ["WHERE goal_id = ?", goalId];
  const [before] = await events.all(sql, `${where} ORDER BY number DESC LIMIT 1 OFFSET ?`, ...params, count);
  return before?.number ?? 0;
}

/** Events have no gaps, so they are counted by subtraction. */
export async function countAfter(sql: Sql, goalId: string | undefined, cursor: number): Promise<number> {
  if (goalId === undefined) return Math.max(0, (await lastEventNumber(sql)) - cursor);
  const first = await events.first(sql, "WHERE goal_id = ? AND number > ? ORDER BY number", goalId, cursor);
  const last = await lastEventOf(sql, goalId);
  return first && last ? (last.seq ?? 0) - (first.seq ?? 0) + 1 : 0;
}

export function numbered(appended: NewEvent[], first: number, at: number): LoopEvent[] {
  return appended.map((event, index) => ({ number: first + index, at, ...event }));
}

/** Null in the result stands for an event that belongs to no goal. */
export async function goalsWithEventsAfter(sql: Sql, cursor: number): Promise<(string | null)[]> {
  // With DISTINCT, a planner may choose to walk the index of goals, which holds every event.
  const rows = await sql.query<Pick<LoopEvent, "goal_id">>("SELECT goal_id FROM events WHERE number > ?", cursor);
  return [...new Set(rows.map(({ goal_id }) => goal_id))];
}
