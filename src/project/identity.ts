import { basename } from "node:path";
import { saveSetting, settingsOf } from "../store/settings.ts";
import { randomName } from "./connection.ts";
import type { ProjectRuntime } from "./runtime.ts";

/** Returns the project's id, and creates one on first use. */
export async function projectIdOf({ db, project }: Pick<ProjectRuntime, "db" | "project">): Promise<string> {
  return db.write(async (sql) => {
    const { id } = await settingsOf(sql);
    if (id) return id;
    const made = randomName(basename(project.root));
    await saveSetting(sql, "id", made);
    return made;
  }, "project id");
}
