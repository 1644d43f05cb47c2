import type { Poller } from "../kernel/records.ts";
import type { Sql } from "./database.ts";
import { Table } from "./table.ts";

/** The progress and health of one thing that an extension does. `status` reports the ones that are failing. */
export interface ExtensionTask {
  id: string;
  extension: string;
  kind: "deliver" | "listen" | "context";
  /** The number of the last event that needs no more delivering. */
  cursor: number;
  /** The last todo sent of those that existed before the extension was enabled. It is null once all are sent. */
  todo_cursor: number | null;
  /** Where the next report starts. */
  reported_at: number;
  /** The number of failures in a row. */
  failures: number;
  error: string | null;
  retry_at: number | null;
  poller: Poller | null;
}

export const extensionTasks = new Table<ExtensionTask>("duties", { json: ["poller"] });

export function failingExtensionTasks(sql: Sql): Promise<ExtensionTask[]> {
  return extensionTasks.all(sql, "WHERE error IS NOT NULL ORDER BY id");
}
