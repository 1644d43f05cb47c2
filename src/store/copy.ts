// Copies a project's rows from one database to another, of either kind.

import { createHash, type Hash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../kernel/refusal.ts";
import { SEQUENCES } from "./counters.ts";
import type { Sql, Value } from "./database.ts";
import { MIGRATIONS } from "./migrations.ts";
import { openSqlite } from "./sqlite.ts";

interface TableLayout {
  name: string;
  columns: string[];
  key: string[];
}

const ROWS_AT_ONCE = 500;
/** Blobs are copied in smaller pages, because each may be 25 MB. */
const BLOBS_AT_ONCE = 8;

/** Lists the tables in an order that foreign keys allow. `presences` is left out: it only says who is running now. */
async function layoutsOf(migrations: string[]): Promise<TableLayout[]> {
  const model = await openSqlite(":memory:", { backups: "", migrations });
  const text = `SELECT t.name AS "table", c.name, c.pk FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name <> 'presences' ORDER BY t.rowid, c.pk, c.cid`;
  const columns = await model
    .read((sql) => sql.query<{ table: string; name: string; pk: number }>(text))
    .finally(() => model.close());
  return [...new Set(columns.map(({ table }) => table))].map((name) => {
    const own = columns.filter(({ table }) => table === name);
    return {
      name,
      columns: own.map((column) => column.name),
      key: own.flatMap((column) => (column.pk ? column.name : [])),
    };
  });
}

const listOf = (columns: string[]): string => columns.map((column) => `"${column}"`).join(", ");
const tupleOf = (columns: string[]): string => `(${columns.map(() => "?").join(", ")})`;

async function* pagesOf(sql: Sql, { name, columns, key }: TableLayout): AsyncGenerator<Value[][]> {
  const size = name === "blobs" || name === "baselines" ? BLOBS_AT_ONCE : ROWS_AT_ONCE;
  for (let after: Value[] = []; ; ) {
    const where = after.length > 0 ? `WHERE (${listOf(key)}) > ${tupleOf(key)}` : "";
    const text = `SELECT ${listOf(columns)} FROM ${name} ${where} ORDER BY ${listOf(key)} LIMIT ${size}`;
    const page = await sql.query<Record<string, Value>>(text, ...after);
    // These counters are recomputed after the copy, because PostgreSQL keeps them in sequences.
    const rows = page.filter((row) => name !== "counters" || !SEQUENCES.includes(String(row.name)));
    if (rows.length > 0) yield rows.map((row) => columns.map((column) => row[column] ?? null));
    if (page.length < size) return;
    after = key.map((column) => page.at(-1)?.[column] ?? null);
  }
}

function addToHash(hash: Hash, rows: Value[][]): void {
  for (const value of rows.flat()) hash.update(value instanceof Uint8Array ? value : `${JSON.stringify(value)},`);
}

/** `to` must be empty and locked. Each table is read back and compared by hash. Returns the row count of each. */
export async function copyRows(from: Sql, to: Sql, migrations = MIGRATIONS): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const layout of await layoutsOf(migrations)) {
    const { name, columns } = layout;
    const [read, written] = [createHash("sha256"), createHash("sha256")];
    let count = 0;
    for await (const rows of pagesOf(from, layout)) {
      count += rows.length;
      addToHash(read, rows);
      const tuples = rows.map(() => tupleOf(columns)).join(", ");
      await to.query(`INSERT INTO ${name} (${listOf(columns)}) VALUES ${tuples}`, ...rows.flat());
    }
    for await (const rows of pagesOf(to, layout)) addToHash(written, rows);
    if (read.digest("hex") !== written.digest("hex")) {
      const message = `The copy of the table ${name} differs from it. Nothing was changed.`;
      throw new Refusal("storage_failed", message, "Try again.");
    }
    counts[name] = count;
  }
  for (const name of SEQUENCES.filter((each) => counts[each])) {
    const [last] = await to.query<{ number: number }>(`SELECT max(number) AS number FROM ${name}`);
    await to.nextNumber(name, last?.number);
  }
  return counts;
}

/** Backs the state up before a migration. `migrations` are those that have been applied to it. */
export async function backUpAsSqlite(from: Sql, backups: string, migrations: string[]): Promise<void> {
  mkdirSync(backups, { recursive: true });
  const file = join(backups, `schema-${migrations.length}-${Date.now()}.db`);
  const copy = await openSqlite(file, { backups, migrations, oneFile: true });
  const fill = async (to: Sql): Promise<void> => {
    // A migration may have put rows in the new file, which the state has too.
    for (const { name } of (await layoutsOf(migrations)).reverse()) await to.query(`DELETE FROM ${name}`);
    await copyRows(from, to, migrations);
  };
  await copy.write(fill).finally(() => copy.close());
}

/** Updates a machine's name after a move, because its name depends on the kind of database. */
export async function renameMachine(sql: Sql, from: string, to: string): Promise<void> {
  if (from === to) return;
  for (const table of ["turns", "todos", "idle_workspaces", "branches"])
    await sql.query(`UPDATE ${table} SET machine = ? WHERE machine = ?`, to, from);
}

/** After a move to SQLite, which only one machine can open, no todo may wait for another machine. */
export async function forgetOtherMachines(sql: Sql, machine: string): Promise<void> {
  await sql.query("UPDATE todos SET machine = NULL, workspace = NULL WHERE machine <> ? AND wait IS NULL", machine);
  for (const table of ["idle_workspaces", "branches"])
    await sql.query(`DELETE FROM ${table} WHERE machine <> ?`, machine);
}
