import { backUpAsSqlite } from "../store/copy.ts";
import type { Database } from "../store/database.ts";
import { dryRunOn } from "../store/dry-run.ts";
import { MIGRATIONS } from "../store/migrations.ts";
import { openPostgres } from "../store/postgres/postgres.ts";
import { openSqlite } from "../store/sqlite.ts";
import { backupsFolder, databaseFile, type Project } from "./project.ts";
import { leaseMsIn } from "./runner.ts";

export async function openState(
  project: Project,
  env: NodeJS.ProcessEnv,
  { create = false, verify = false, migrates = true } = {},
): Promise<Database> {
  const { connection } = project;
  if (!connection) return openSqlite(databaseFile(project), { backups: backupsFolder(project), verify, migrates });
  return openPostgres(connection, connection.name, {
    create,
    migrates,
    idleMs: leaseMsIn(env) / 3,
    backUp: async (sql, version) => backUpAsSqlite(sql, backupsFolder(project), MIGRATIONS.slice(0, version)),
  });
}

/** Opens the state only to look at it. An older schema is read as if it were migrated, and stays as it is. */
export async function inspectState(
  project: Project,
  env: NodeJS.ProcessEnv,
  { verify = false } = {},
): Promise<Database> {
  return dryRunOn(await openState(project, env, { verify, migrates: false }));
}
