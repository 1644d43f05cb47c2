import { resolve } from "node:path";
import { Refusal } from "../kernel/refusal.ts";
import { backUp, checkRestorable, latestBackup, newBackupFolder, restoreFrom } from "../project/backup.ts";
import { connect } from "../project/connect.ts";
import { optional, text } from "./fields.ts";
import { type Context, operation } from "./operation.ts";

function destination({ project, cwd }: Context, { output }: { output?: string | undefined }): string {
  return output === undefined ? newBackupFolder(project) : resolve(cwd, output);
}

export const backup = operation({
  name: "backup",
  summary: "Copy the database and the private repository; a loop may be running",
  example: "--output ~/backups/app",
  callers: "owner",
  input: { output: optional(text, "DIR", "A new folder for it (one in your state folder)") },
  plan: async (context, input) => [`Copy the database and the private repository to ${destination(context, input)}`],
  async run(context, input) {
    const path = destination(context, input);
    await backUp(await context.runtime(), path);
    return { path };
  },
});

async function source({ project, cwd, isAlive }: Context, { from }: { from?: string | undefined }): Promise<string> {
  const path = from === undefined ? latestBackup(project) : resolve(cwd, from);
  if (!path) throw new Refusal("not_found", `There is no backup of ${project.root}.`, "Name one: loopx restore DIR");
  await checkRestorable(project, path, isAlive);
  return path;
}

export const restore = operation({
  name: "restore",
  summary: "Put a backup in the place of the project's state, which is kept beside it",
  example: "~/backups/app",
  callers: "owner",
  project: "optional",
  positional: ["from"],
  input: { from: optional(text, "DIR", "The backup (the latest in your state folder)") },
  plan: async (context, input) => ["Move .loopx/state aside", `Put ${await source(context, input)} in its place`],
  async run(context, input) {
    const path = await source(context, input);
    const replaced = await restoreFrom(context.project, path, context.env);
    const { checkout, repository } = await context.runtime();
    await connect(context.project, checkout, repository);
    return { path, replaced, left: context.project.connection?.url ?? null };
  },
});
