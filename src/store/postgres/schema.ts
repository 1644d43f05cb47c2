// Each project is one schema of the database.

import { Refusal } from "../../kernel/refusal.ts";
import { SEQUENCES } from "../counters.ts";
import type { Sql } from "../database.ts";
import { refuseIfNewer } from "../migrations.ts";
import type { Settings } from "../settings.ts";
import { type Address, PROJECT_NAME } from "./address.ts";
import { type Connection, PostgresServer } from "./server.ts";
import { lockCall, Transaction } from "./transaction.ts";

const PREFIX = "loopx_";
const OLDEST_VERSION = 13;
/** A migration blocks every machine, so it times out if another machine, or this one, has fallen asleep. */
const STALLED = "60s";

export function schemaOf(name: string): string {
  if (!PROJECT_NAME.test(name)) throw new Error(`A project cannot be named ${name}.`);
  return PREFIX + name;
}

/** The tables that only PostgreSQL needs. A receipt records the latest commit of one connection. */
const OWN_TABLES = `
  CREATE TABLE schema_version (version BIGINT NOT NULL, moved_to TEXT);
  INSERT INTO schema_version VALUES (0, NULL);
  CREATE TABLE receipts (id TEXT PRIMARY KEY, number BIGINT NOT NULL, since BIGINT NOT NULL);
  ${SEQUENCES.map((name) => `CREATE SEQUENCE ${name}_numbers;`).join("\n")}`;

/** Lists the projects that this database user may open. */
export async function projectNames(connection: Connection): Promise<string[]> {
  // Given a name, has_schema_privilege fails on a schema that another session has just created or dropped.
  const rows = await connection.send<{ nspname: string }>(
    `SELECT nspname FROM pg_namespace JOIN pg_class ON relnamespace = pg_namespace.oid
     WHERE relname = 'schema_version' AND starts_with(nspname, '${PREFIX}')
       AND has_schema_privilege(pg_namespace.oid, 'USAGE')
     ORDER BY nspname`,
  );
  return rows.map(({ nspname }) => nspname.slice(PREFIX.length)).filter((name) => PROJECT_NAME.test(name));
}

/** Null when there is no such project. */
export async function versionOf(connection: Connection, name: string): Promise<number | null> {
  const table = `"${schemaOf(name)}".schema_version`;
  const [found] = await connection.send<{ there: boolean }>(`SELECT to_regclass('${table}') IS NOT NULL AS there`);
  if (!found?.there) return null;
  return (await connection.send<{ version: number }>(`SELECT version FROM ${table}`))[0]?.version ?? 0;
}

async function refuseIfUnfit(connection: Connection, url: string): Promise<void> {
  const [{ version = 0, encoding = "" } = {}] = await connection.send<{ version: number; encoding: string }>(
    "SELECT current_setting('server_version_num')::int / 10000 AS version, current_setting('server_encoding') AS encoding",
  );
  if (version < OLDEST_VERSION) {
    const message = `PostgreSQL at ${url} is version ${version}.`;
    throw new Refusal("storage_failed", message, `Use ${OLDEST_VERSION} or newer.`);
  }
  if (encoding !== "UTF8") {
    const hint = "Make one that is: createdb --encoding=UTF8 --template=template0 NAME";
    throw new Refusal("storage_failed", `The database ${url} is in ${encoding}, not UTF8.`, hint);
  }
}

export interface Migration {
  migrations: string[];
  /** Copies the state somewhere safe before its schema is changed. */
  backUp(sql: Sql, version: number): Promise<void>;
}

export async function applySteps(connection: Connection, steps: string[]): Promise<void> {
  if (steps.length === 0) return;
  // PostgreSQL alters no table whose updated rows still await a deferred check.
  await connection.send("SET CONSTRAINTS ALL IMMEDIATE");
  // Text sorts by its bytes, as it does in SQLite.
  for (const step of steps) await connection.send(step.replace(/\bTEXT\b/g, 'TEXT COLLATE "C"'));
  await connection.send("SET CONSTRAINTS ALL DEFERRED");
}

/** Makes the project's schema, or brings it up to date, all or nothing. Meanwhile no other machine writes. */
export function migrate(server: PostgresServer, name: string, { migrations, backUp }: Migration): Promise<void> {
  const schema = schemaOf(name);
  return server.using(async (connection) => {
    await connection.send(
      `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL search_path = "${schema}"; SELECT ${lockCall(schema)};
       SET LOCAL lock_timeout = '${STALLED}'; SET LOCAL idle_in_transaction_session_timeout = '${STALLED}'`,
    );
    // Another machine may have created the schema during the wait for the lock. Only a table query is sure to see it.
    const isThere = (await projectNames(connection)).includes(name);
    if (!isThere) {
      await refuseIfUnfit(connection, server.url);
      await connection.send(`CREATE SCHEMA "${schema}"; ${OWN_TABLES}`);
    }
    const [stored] = await connection.send<{ version: number }>("SELECT version FROM schema_version");
    const version = refuseIfNewer(stored?.version ?? 0, migrations.length);
    if (version > 0 && version < migrations.length)
      await backUp(new Transaction(server, connection, schema, null), version);
    await applySteps(connection, migrations.slice(version));
    await connection.send(`UPDATE schema_version SET version = ${migrations.length}; COMMIT`);
  });
}

export type ListedProject = Settings & { name: string; hasMoved: boolean };

/** No project is opened for this, since that would migrate it. */
export async function projectsIn(address: Address): Promise<ListedProject[]> {
  const server = await PostgresServer.at(address);
  const list = server.using(async (line) => {
    const found: ListedProject[] = [];
    for (const name of await projectNames(line)) {
      const rows = await line.send<{ name: string; value: string }>(`SELECT * FROM "${schemaOf(name)}".settings`);
      const moves = await line.send(`SELECT 1 FROM "${schemaOf(name)}".schema_version WHERE moved_to IS NOT NULL`);
      found.push({ ...Object.fromEntries(rows.map((row) => [row.name, row.value])), name, hasMoved: moves.length > 0 });
    }
    return found;
  });
  return list.finally(() => server.close());
}

/** Marks the project as moved, so that other machines are refused instead of going on with the old copy. */
export async function markMoved(sql: Sql, where: string): Promise<void> {
  await sql.query("UPDATE schema_version SET moved_to = ?", where);
}
