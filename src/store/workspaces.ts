// The pool of idle workspaces. A workspace is of use only on the machine that made it.

import { basename } from "node:path";
import type { Turn } from "../kernel/records.ts";
import type { Sql } from "./database.ts";
import { Table } from "./table.ts";
import { todos } from "./todos.ts";
import { turns } from "./turns.ts";

const idle = new Table<{ id: string; goal_id: string; machine: string; since: number }>("idle_workspaces");

const OF_POOL = "WHERE goal_id = ? AND machine = ?";

/** The name of an idle workspace, if there is one. The pool holds only names, so a copied project gets its own. */
export async function takeWorkspace(sql: Sql, goalId: string, machine: string): Promise<string | null> {
  const text = `DELETE FROM idle_workspaces WHERE id = (SELECT min(id) FROM idle_workspaces ${OF_POOL}) RETURNING id`;
  const [found] = await sql.query<{ id: string }>(text, goalId, machine);
  return found?.id ?? null;
}

export function returnWorkspace(sql: Sql, goal_id: string, machine: string, folder: string): Promise<void> {
  return idle.insert(sql, { id: basename(folder), goal_id, machine, since: sql.now });
}

/** Removes from the pool the workspaces that have been idle since before a time, and returns their names. */
export async function takeIdleWorkspaces(sql: Sql, goalId: string, machine: string, before: number): Promise<string[]> {
  const text = `DELETE FROM idle_workspaces ${OF_POOL} AND since < ? RETURNING id`;
  return (await sql.query<{ id: string }>(text, goalId, machine, before)).map(({ id }) => id);
}

/** The last turn that used a workspace. Null if the workspace is back in the pool, or a todo still holds it. */
export async function lastTurnOfAbandoned(sql: Sql, goalId: string, folder: string): Promise<Turn | null> {
  const [name, where] = [basename(folder), "WHERE goal_id = ? AND workspace = ?"];
  const isInUse = (await idle.get(sql, name)) || (await todos.first(sql, where, goalId, name));
  return isInUse ? null : turns.first(sql, `${where} ORDER BY number DESC`, goalId, folder);
}
