import type { Goal, Note } from "../kernel/records.ts";
import type { Sql } from "./database.ts";
import { Table } from "./table.ts";

export const goals = new Table<Goal>("goals", {
  json: [
    ...(["scope", "protect", "ask_before", "copy", "link", "cache", "sandbox_env", "sandbox_read"] as const),
    ...(["agents", "limits", "spent", "todo_counts", "stale", "recipe"] as const),
  ],
  booleans: ["in_place", "sandbox", "protection_waived", "standing", "tried"],
});
export const notes = new Table<Note>("notes");

export const goalLock = (id: string): string => `goal ${id}`;

export function unmergedGoals(sql: Sql): Promise<Goal[]> {
  return goals.all(sql, "WHERE merged_at IS NULL ORDER BY number");
}

export function newestGoal(sql: Sql): Promise<Goal | null> {
  return goals.first(sql, "ORDER BY number DESC");
}

/** Oldest first. */
export async function latestNotes(sql: Sql, goalId: string, by: "owner" | "agents", limit: number): Promise<Note[]> {
  const author = by === "owner" ? "agent_id IS NULL" : "agent_id IS NOT NULL";
  return (
    await notes.all(sql, `WHERE goal_id = ? AND ${author} ORDER BY number DESC LIMIT ?`, goalId, limit)
  ).reverse();
}
