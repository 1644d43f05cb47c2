import type { Database } from "../store/database.ts";
import { MIGRATIONS } from "../store/migrations.ts";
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
  const { openPostgres } = await import("../store/postgres/postgres.ts");
  return openPostgres(connection, connection.name, {
    create,
    migrates,
    idleMs: leaseMsIn(env) / 3,
    backUp: async (sql, version) =>
      (await import("../store/copy.ts")).backUpAsSqlite(sql, backupsFolder(project), MIGRATIONS.slice(0, version)),
  });
}
