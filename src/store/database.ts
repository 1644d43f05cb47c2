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
  /** Waits for whoever holds this name, and then holds it until the transaction ends. */
  lock(name: string): Promise<void>;
  /** Numbers are unique in the project, and never given twice. It takes `count` in a row, and returns the first. */
  nextNumber(name: string, count?: number): Promise<number>;
  /** It is numbered and stored at the commit, so that numbers have no gaps and rise in the order of commits. */
  append(event: NewEvent): void;
}

/** Any `work` may be run again from its start, after a lost connection or a deadlock. */
export interface Database {
  /** Everything read inside comes from one snapshot. */
  read<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /** Durable once it returns; undone if it throws. It runs alone or, given a lock, beside writes that hold others. */
  write<T>(work: (sql: Sql) => Promise<T>, lock?: string): Promise<T>;
  /** Runs real reads and writes, then undoes them all. Their events go into `appended`. */
  rehearse<T>(work: (db: Database, appended: NewEvent[]) => Promise<T>): Promise<T>;
  /** Calls back when events may have been appended, until the signal aborts. The result says whether it can just now. */
  listen(onChange: () => void, signal: AbortSignal): () => boolean;
  /** The same connections, for a caller that waits out an outage in its own way. */
  with(retryPolicy: RetryPolicy): Database;
  close(): Promise<void>;
}

/** What a rehearsal is handed: all of it happens in the one transaction. */
export function insideTransaction(sql: Sql, appended: NewEvent[]): Database {
  const inside: Database = {
    read: (work) => work(sql),
    write: async (work, lock) => {
      if (lock) await sql.lock(lock);
      return work(sql);
    },
    rehearse: (work) => work(inside, appended),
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
  /** Rows numbered after this one. */
  cursor?: number | undefined;
  newestFirst?: boolean;
}
