import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Refusal } from "../kernel/refusal.ts";
import { takeFromCounter } from "./counters.ts";
import { type Database, insideTransaction, type NewEvent, type Sql, type Value } from "./database.ts";
import { events, numbered } from "./events.ts";
import { MIGRATIONS, notMigrated, refuseIfNewer } from "./migrations.ts";

interface Statement {
  all(...params: Value[]): unknown[];
  columns(): { name: string }[];
  setReturnArrays(arrays: boolean): void;
}

interface Connection {
  exec(text: string): void;
  prepare(text: string): Statement;
  close(): void;
}

export interface SqliteOptions {
  /** Where a copy goes before the schema is changed. */
  backups: string;
  /** Read the whole file for damage first. */
  verify?: boolean;
  /** For a copy that will be moved. It keeps no write-ahead log, which closing does not always empty. */
  oneFile?: boolean;
  migrates?: boolean;
  clock?: () => number;
  migrations?: string[];
}

const BUSY_TIMEOUT_MS = 30_000;
const BUSY = 5;
const CORRUPT = 11;
export const RESTORE = "Put a backup in its place: loopx restore. With none, move .loopx away and start again.";
const FAULTS: Record<number, [cause: string, fix: string]> = {
  5: ["is held by another program", "Close whatever has it open, then try again."],
  8: ["is read-only", "Make the folder and its files writable."],
  10: ["could not be read or written", "Check that the disk is healthy, writable and not full."],
  11: ["is damaged", RESTORE],
  13: ["is on a full disk", "Free some space, then try again. Nothing was half written."],
  14: ["could not be opened", "Check that its folder is there, is writable, and is not on a full disk."],
  26: ["is damaged", RESTORE],
};

function connect(path: string): Connection {
  // SQLite before 3.51.3 can lose commits when it resets its log.
  const builtInIsSafe =
    Number((process.versions.sqlite ?? "0").replace(/\.(\d+)/g, (_, n) => n.padStart(3, "0"))) >= 3051003;
  const driver = builtInIsSafe ? "node:sqlite" : "@photostructure/sqlite";
  const { DatabaseSync }: { DatabaseSync: new (path: string) => Connection } = createRequire(import.meta.url)(driver);
  return new DatabaseSync(path);
}

/** SQLite's words for those faults, which are all that @photostructure/sqlite gives when a query fails midway. */
const CODES: Record<string, number> = {
  "database is locked": 5,
  "attempt to write a readonly database": 8,
  "disk I/O error": 10,
  "database disk image is malformed": 11,
  "database or disk is full": 13,
  "unable to open database file": 14,
  "file is not a database": 26,
};

function codeOf(error: unknown): number {
  const { errcode, message = "" } = (error ?? {}) as { errcode?: number; message?: string };
  return (errcode ?? CODES[message] ?? 0) & 0xff;
}

/** The driver makes arrays several times faster than objects. */
function prepared(connection: Connection, text: string): (params: Value[]) => unknown[] {
  // SQLite plans a statement anew at every use, if its limit is a bare parameter.
  const statement = connection.prepare(text.replace("LIMIT ?", "LIMIT +?"));
  statement.setReturnArrays(true);
  let names: string[] | undefined;
  let blank: Record<string, Value> | undefined;
  const named = (values: Value[]): object => {
    names ??= statement.columns().map(({ name }) => name);
    blank ??= Object.fromEntries(names.map((name) => [name, null]));
    const row = { ...blank };
    for (let at = 0; at < names.length; at++) row[names[at] as string] = values[at] as Value;
    return row;
  };
  return (params) => (statement.all(...params) as Value[][]).map(named);
}

class Sqlite implements Database {
  readonly #path: string;
  readonly #connection: Connection;
  readonly #clock: () => number;
  readonly #schema: number;
  readonly #statements = new Map<string, ReturnType<typeof prepared>>();
  /** One connection holds one transaction at a time. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(path: string, connection: Connection, clock: () => number, schema: number) {
    this.#path = path;
    this.#connection = connection;
    this.#clock = clock;
    this.#schema = schema;
  }

  readonly #query = async <Row>(text: string, ...params: Value[]): Promise<Row[]> => {
    const statement = this.#statements.get(text) ?? prepared(this.#connection, text);
    this.#statements.set(text, statement);
    return statement(params) as Row[];
  };

  #transact<T>(begin: string, end: string, work: (sql: Sql, appended: NewEvent[]) => Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => {
      try {
        this.#connection.exec(begin);
        // A server that has been up for days must not touch what a newer LoopX has migrated meanwhile.
        const [stored] = await this.#query<{ user_version: number }>("PRAGMA user_version");
        refuseIfNewer(stored?.user_version ?? 0, this.#schema);
        const appended: NewEvent[] = [];
        const sql: Sql = {
          now: this.#clock(),
          query: this.#query,
          // There is only ever one writer.
          lock: async () => {},
          nextNumber: (name, count = 1) => takeFromCounter(this.#query, name, count),
          append: (event) => void appended.push(event),
        };
        const value = await work(sql, appended);
        this.#connection.exec(end);
        return value;
      } catch (error) {
        this.#rollBack();
        throw asRefusal(error, this.#path);
      }
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  #rollBack(): void {
    try {
      this.#connection.exec("ROLLBACK");
    } catch {
      // After a full disk or an I/O error, SQLite has rolled back by itself.
    }
  }

  read<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.#transact("BEGIN", "COMMIT", work);
  }

  write<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.#transact("BEGIN IMMEDIATE", "COMMIT", async (sql, appended) => {
      const value = await work(sql);
      if (appended.length > 0)
        await events.insertAll(sql, numbered(appended, await events.nextNumber(sql, appended.length), sql.now));
      return value;
    });
  }

  rehearse<T>(work: (db: Database, appended: NewEvent[]) => Promise<T>): Promise<T> {
    return this.#transact("BEGIN IMMEDIATE", "ROLLBACK", (sql, appended) =>
      work(insideTransaction(sql, appended), appended),
    );
  }

  listen(): () => boolean {
    return () => false;
  }

  with(): Database {
    return this;
  }

  async close(): Promise<void> {
    await this.#queue;
    this.#connection.close();
  }
}

function asRefusal(error: unknown, path: string): unknown {
  const fault = FAULTS[codeOf(error)];
  return fault ? new Refusal("storage_failed", `The database ${path} ${fault[0]}.`, fault[1]) : error;
}

/** The first switch to the write-ahead log ignores the busy timeout. */
async function useWriteAheadLog(connection: Connection): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      return connection.exec("PRAGMA journal_mode = WAL");
    } catch (error) {
      if (codeOf(error) !== BUSY || tries === 500) throw error;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
}

function versionOf(connection: Connection, known: number): number {
  const [{ user_version: version }] = connection.prepare("PRAGMA user_version").all() as [{ user_version: number }];
  return refuseIfNewer(version, known);
}

function verify(connection: Connection): void {
  const [{ quick_check: finding }] = connection.prepare("PRAGMA quick_check(1)").all() as [{ quick_check: string }];
  if (finding !== "ok") throw Object.assign(new Error(finding), { errcode: CORRUPT });
}

/** The copy is of one instant, whoever is writing meanwhile. */
export function copySqlite(path: string, destination: string): void {
  const reader = connect(path);
  try {
    reader.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    reader.prepare("VACUUM INTO ?").all(destination);
  } catch (error) {
    throw asRefusal(error, FAULTS[codeOf(error)]?.[1] === RESTORE ? path : destination);
  } finally {
    reader.close();
  }
}

function migrate(connection: Connection, path: string, options: SqliteOptions): void {
  const { backups, migrates = true, migrations = MIGRATIONS } = options;
  if (versionOf(connection, migrations.length) === migrations.length) return;
  if (!migrates) throw notMigrated();
  connection.exec("BEGIN IMMEDIATE");
  // Another process may have migrated while this one waited for the lock.
  const version = versionOf(connection, migrations.length);
  if (version > 0 && version < migrations.length) {
    mkdirSync(backups, { recursive: true });
    copySqlite(path, join(backups, `schema-${version}-${Date.now()}.db`));
  }
  // Only under that name is a key the row's own number, which saves an index.
  for (const step of migrations.slice(version))
    connection.exec(step.replaceAll("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY"));
  connection.exec(`PRAGMA user_version = ${migrations.length}; COMMIT`);
}

export async function openSqlite(path: string, options: SqliteOptions): Promise<Database> {
  let connection: Connection | undefined;
  try {
    connection = connect(path);
    connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`);
    if (!options.oneFile) await useWriteAheadLog(connection);
    if (options.verify) verify(connection);
    migrate(connection, path, options);
    return new Sqlite(path, connection, options.clock ?? Date.now, (options.migrations ?? MIGRATIONS).length);
  } catch (error) {
    // Closing undoes a migration that failed halfway.
    connection?.close();
    throw asRefusal(error, path);
  }
}
