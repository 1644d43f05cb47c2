// Opens a project's database, of whichever kind.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Database, Sql } from "../store/database.ts";
import { MIGRATIONS } from "../store/migrations.ts";
import { openSqlite } from "../store/sqlite.ts";
import { backupsFolder, databaseFile, type Project } from "./project.ts";
import { leaseMsIn } from "./runner.ts";

async function backUpBeforeMigration(project: Project, sql: Sql, version: number): Promise<void> {
  const { copyRows } = await import("../store/copy.ts");
  const [backups, migrations] = [backupsFolder(project), MIGRATIONS.slice(0, version)];
  mkdirSync(backups, { recursive: true });
  const copy = await openSqlite(join(backups, `schema-${version}-${Date.now()}.db`), { backups, migrations });
  await copy.write((to) => copyRows(sql, to, migrations)).finally(() => copy.close());
}

export async function openState(
  project: Project,
  env: NodeJS.ProcessEnv,
  { create = false, verify = false } = {},
): Promise<Database> {
  const { connection } = project;
  if (!connection) return openSqlite(databaseFile(project), { backups: backupsFolder(project), verify });
  const { openPostgres } = await import("../store/postgres/postgres.ts");
  return openPostgres(connection, connection.name, {
    create,
    idleMs: leaseMsIn(env) / 3,
    backUp: (sql, version) => backUpBeforeMigration(project, sql, version),
  });
}
