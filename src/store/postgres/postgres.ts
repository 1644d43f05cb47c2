// One project's state in PostgreSQL. Writes on different goals run side by side, each under its own advisory lock.
// Every setting and lock ends with its transaction, since a pooler may then lend the session to another client.
import { TIMING } from "../../kernel/limits.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { isOutage, NO_RETRY, type RetryPolicy, retrying } from "../../process/retry.ts";
import { type Database, insideTransaction, type Sql } from "../database.ts";
import { MIGRATIONS, NotMigrated, refuseIfNewer } from "../migrations.ts";
import type { Address } from "./address.ts";
import { ProjectMoved } from "./faults.ts";
import { Listener } from "./listener.ts";
import { applySteps, type Migration, migrate, schemaOf, versionOf } from "./schema.ts";
import { PostgresServer } from "./server.ts";
import { lockCall, type Receipt, Transaction } from "./transaction.ts";

export interface PostgresOptions extends Partial<Migration> {
  /** Set the project up if it is not there. */
  create?: boolean;
  migrates?: boolean;
  /** How long a suspended process can hold a lock, before the server ends its transaction. */
  idleMs?: number;
  clock?: () => number;
}

interface Shared {
  server: PostgresServer;
  listener: Listener;
  schema: string;
  migrations: string[];
  /** Whether the stored schema was an older one when it was last seen. */
  isOld: boolean;
  migrate(): Promise<void>;
  idleMs: number;
  clock: (() => number) | undefined;
}

type Preamble = { version: number; moved_to: string | null; now: number; pid: number };

const OUTAGE_MS = 30_000;
const PREAMBLE = `SELECT version, moved_to, (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS now,
  pg_backend_pid() AS pid FROM schema_version`;

/** Begins a transaction that holds these locks, or with "all" the whole project. With null it is read-only. */
async function begin(shared: Shared, locks: string[] | "all" | null, isRehearsal = false): Promise<Transaction> {
  const { server, schema, migrations, idleMs, clock } = shared;
  const calls =
    locks === "all"
      ? [lockCall(schema)]
      : locks && [lockCall(schema, "", true), ...locks.map((name) => lockCall(schema, name))];
  const statements = [
    `BEGIN ISOLATION LEVEL ${calls ? "READ COMMITTED" : "REPEATABLE READ READ ONLY"}`,
    `SET LOCAL search_path = "${schema}"`,
    ...(calls
      ? [`SET LOCAL idle_in_transaction_session_timeout = ${Math.round(idleMs)}`, `SELECT ${calls.join(", ")}`]
      : []),
    PREAMBLE,
  ];
  const connection = await server.borrow();
  try {
    const [row] = await connection.send<Preamble>(statements.join("; "));
    // A loop that has run for days must not write to what a newer LoopX has migrated meanwhile.
    const pending = migrations.slice(refuseIfNewer(row?.version ?? 0, migrations.length));
    if (row?.moved_to) throw new ProjectMoved(row.moved_to);
    shared.isOld = pending.length > 0;
    if (shared.isOld && !isRehearsal) throw new NotMigrated();
    await applySteps(connection, pending);
    const tx = new Transaction(server, connection, schema, locks === "all" ? null : locks);
    tx.now = clock?.() ?? row?.now ?? 0;
    tx.keepsStatements = row?.pid === connection.pid;
    return tx;
  } catch (error) {
    connection.release(true);
    throw error;
  }
}

function databaseOn(shared: Shared, retryPolicy: RetryPolicy): Database {
  function rolledBack<T>(locks: [] | "all" | null, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return retrying(retryPolicy, OUTAGE_MS, async () => {
      const tx = await begin(shared, locks, locks !== null);
      return tx.run(work).finally(() => tx.end(false));
    });
  }

  function write<T>(work: (sql: Sql) => Promise<T>, lock?: string): Promise<T> {
    let unanswered: { receipt: Receipt; value: T } | null = null;
    const attempt = async (): Promise<T> => {
      const tx = await begin(shared, lock ? [lock] : "all");
      let committed = false;
      try {
        // The last attempt held this same lock, so by now it has either committed or rolled back.
        if (unanswered && (await tx.holds(unanswered.receipt))) return unanswered.value;
        unanswered = null;
        const value = await tx.run(work);
        const receipt = tx.newReceipt();
        if (!receipt) return value;
        unanswered = { receipt, value };
        await tx.commit(receipt);
        committed = true;
        return value;
      } finally {
        await tx.end(committed);
      }
    };
    return retrying(retryPolicy, OUTAGE_MS, attempt).catch((error) => {
      if (!unanswered || !isOutage(error)) throw error;
      const hint = "When it is back, look before you try again: loopx history --latest";
      throw new Refusal("unavailable", `${error.message} It is not known whether the change was stored.`, hint);
    });
  }

  return {
    read: (work) => rolledBack(null, work),
    write,
    // A migration runs alone, even one that is rolled back.
    rehearse: (work) =>
      rolledBack(shared.isOld ? "all" : [], (tx) => work(insideTransaction(tx, tx.appended), tx.appended)),
    migrate: shared.migrate,
    listen: (onChange, signal) => shared.listener.add(onChange, signal),
    with: (otherPolicy) => databaseOn(shared, otherPolicy),
    close() {
      shared.listener.stop();
      return shared.server.close();
    },
  };
}

export function noSuchProject(url: string, name: string): Refusal {
  const hint = "Name the database that has it: loopx connect --database URL. Or bring back a backup: loopx restore";
  return new Refusal("storage_failed", `The database ${url} has no project ${name}.`, hint);
}

/** A server that is down is not waited for here, since a mistyped URL looks the same. */
export async function openPostgres(address: Address, name: string, options: PostgresOptions = {}): Promise<Database> {
  const { migrations = MIGRATIONS, backUp = async () => {}, idleMs = TIMING.runnerLeaseMs / 3, clock } = options;
  const server = await PostgresServer.at(address);
  try {
    const version = await server.using((connection) => versionOf(connection, name));
    if (version === null && !options.create) throw noSuchProject(address.url, name);
    const schema = schemaOf(name);
    const shared: Shared = {
      ...{ server, listener: new Listener(server, schema), schema, migrations, idleMs, clock },
      isOld: refuseIfNewer(version ?? 0, migrations.length) < migrations.length,
      async migrate() {
        if (!shared.isOld) return;
        // A migration may take any time, so its connection has no query timeout.
        const unhurried = await PostgresServer.at(address, 0);
        await migrate(unhurried, name, { migrations, backUp }).finally(() => unhurried.close());
        shared.isOld = false;
      },
    };
    if (options.migrates !== false) await shared.migrate();
    return databaseOn(shared, NO_RETRY);
  } catch (error) {
    await server.close();
    throw error;
  }
}
