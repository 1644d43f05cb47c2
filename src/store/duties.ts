import type { Poller } from "../kernel/records.ts";
import type { Sql } from "./database.ts";
import { Table } from "./table.ts";

/** How far an extension has come with one thing that it does, and how that is going. */
export interface Duty {
  id: string;
  extension: string;
  kind: "deliver" | "listen" | "context";
  /** The last event that needs no more delivering. */
  cursor: number;
  /** The last todo sent, of those from before it was enabled; null once all are. */
  todo_cursor: number | null;
  /** Where the next report starts. */
  reported_at: number;
  /** In a row. */
  failures: number;
  error: string | null;
  retry_at: number | null;
  poller: Poller | null;
}

export const duties = new Table<Duty>("duties", { json: ["poller"] });

export const dutyId = (extension: string, kind: Duty["kind"]): string => `${extension} ${kind}`;

export const dutyLock = (id: string): string => `duty ${id}`;

export function failingDuties(sql: Sql): Promise<Duty[]> {
  return duties.all(sql, "WHERE error IS NOT NULL ORDER BY id");
}

/** False when it has been heard before. */
export async function markHeard(sql: Sql, id: string): Promise<boolean> {
  const text = 'INSERT INTO heard (id, "at") VALUES (?, ?) ON CONFLICT (id) DO NOTHING RETURNING id';
  return (await sql.query(text, id, sql.now)).length > 0;
}
