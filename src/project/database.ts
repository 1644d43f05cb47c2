import { backUpAsSqlite } from "../store/copy.ts";
import type { Database } from "../store/database.ts";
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
