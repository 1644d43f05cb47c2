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

export function failingDuties(sql: Sql): Promise<Duty[]> {
  return duties.all(sql, "WHERE error IS NOT NULL ORDER BY id");
}
