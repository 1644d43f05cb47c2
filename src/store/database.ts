// What the rest of the store needs from a database. Its SQL must run on SQLite and PostgreSQL alike.

import type { LoopEvent } from "../kernel/events.ts";
import type { RetryPolicy } from "../process/retry.ts";

export type Value = string | number | Uint8Array | null;
export type NewEvent = Omit<LoopEvent, "number" | "at">;

/** One transaction. Parameters are written `?`. */
export interface Sql {
  /** The database's clock when the transaction began. */
  now: number;
  query<Row>(text: string, ...params: Value[]): Promise<Row[]>;
  /** Waits for the lock of this name, and then holds it until the transaction ends. */
  lock(name: string): Promise<void>;
  /** Reserves `count` consecutive numbers and returns the first. No number is given twice in a project. */
  nextNumber(name: string, count?: number): Promise<number>;
  /** The event is numbered and stored at the commit, so that numbers have no gaps and rise in the order of commits. */
  append(event: NewEvent): void;
}

/** Any `work` may be run again from its start, after a lost connection or a deadlock. */
export interface Database {
  /** Everything read inside comes from one snapshot. */
  read<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /** Commits durably, or rolls back if `work` throws. With a lock, writes that hold other locks may run beside it. */
  write<T>(work: (sql: Sql) => Promise<T>, lock?: string): Promise<T>;
  /** Runs real reads and writes, then undoes them all. Their events go into `appended`. */
  rehearse<T>(work: (db: Database, appended: NewEvent[]) => Promise<T>): Promise<T>;
  /**
   * Migrates a database that was opened with `migrates: false`. Until then, an older schema refuses reads and writes,
   * and each rehearsal migrates it and rolls that back too.
   */
  migrate(): Promise<void>;
  /** Calls back when events may have been appended. The returned function says whether notifications work just now. */
  listen(onChange: () => void, signal: AbortSignal): () => boolean;
  /** Shares this database's connections, but waits out an outage by another policy. */
  with(retryPolicy: RetryPolicy): Database;
  close(): Promise<void>;
}

/** The database that `rehearse` hands to its work. Every read and write joins the one open transaction. */
export function insideTransaction(sql: Sql, appended: NewEvent[]): Database {
  const inside: Database = {
    read: (work) => work(sql),
    write: async (work, lock) => {
      if (lock) await sql.lock(lock);
      return work(sql);
    },
    rehearse: (work) => work(inside, appended),
    migrate: async () => {},
    listen: () => () => false,
    with: () => inside,
    close: async () => {},
  };
  return inside;
}

export interface Page<Row> {
  rows: Row[];
  total: number;
  /** The number of the last row, when more follow. */
  next: number | null;
}

export interface PageRequest {
  limit: number;
  /** The page starts after the row with this number. */
  cursor?: number | undefined;
  newestFirst?: boolean;
}
