// The database that a dry run gets. It commits nothing, and holds a lock no longer than the real operation would.

import type { LoopEvent } from "../kernel/events.ts";
import { SEQUENCES } from "./counters.ts";
import { type Database, insideTransaction, type NewEvent, type Sql } from "./database.ts";
import { lastEventNumber, numbered } from "./events.ts";
import { NotMigrated } from "./migrations.ts";

type Step<T> = (db: Database, appended: NewEvent[]) => Promise<T>;

/** What a dry run has done so far. */
export interface DryRun {
  writes: Step<unknown>[];
  /** The events that those writes would have stored. */
  events: LoopEvent[];
}

/** No real record ever gets a number this high. */
const UNUSED_NUMBER = 2 ** 48;

/** PostgreSQL does not roll a sequence back, so a dry run takes no number from one. */
function withoutSequences(sql: Sql): Sql {
  let next = UNUSED_NUMBER;
  const nextNumber: Sql["nextNumber"] = async (name, count = 1) => {
    if (!SEQUENCES.includes(name)) return sql.nextNumber(name, count);
    next += count;
    return next - count;
  };
  return { now: sql.now, query: sql.query, lock: sql.lock, append: sql.append, nextNumber };
}

/**
 * Each transaction is rolled back as soon as it ends, so no lock is held while the operation reads a file or the
 * network. A later transaction first repeats the earlier writes, which is safe since any write may be run again.
 */
export function dryRunOn(db: Database, run: DryRun = { writes: [], events: [] }): Database {
  const rehearse = <T>(step: Step<T>): Promise<T> =>
    db.rehearse((open, appended) =>
      open.read(async (sql) => {
        const inside = insideTransaction(withoutSequences(sql), appended);
        for (const earlier of run.writes) await earlier(inside, appended);
        return step(inside, appended);
      }),
    );

  async function read<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    const rehearsed = (): Promise<T> => rehearse((inside) => inside.read(work));
    if (run.writes.length > 0) return rehearsed();
    return db.read(work).catch((error) => (error instanceof NotMigrated ? rehearsed() : Promise.reject(error)));
  }

  async function write<T>(work: (sql: Sql) => Promise<T>, lock?: string): Promise<T> {
    const step: Step<T> = (inside) => inside.write(work, lock);
    const { value, events } = await rehearse(async (inside, appended) => ({
      value: await step(inside, appended),
      events: await inside.read(async (sql) => numbered(appended, (await lastEventNumber(sql)) + 1, sql.now)),
    }));
    run.writes.push(step);
    run.events = events;
    return value;
  }

  return { ...db, read, write, rehearse, migrate: async () => {}, with: (policy) => dryRunOn(db.with(policy), run) };
}
