// Decides where a project's state is stored, before an operation that may be the project's first.

import { projectsOn } from "../git/remote.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { connect } from "../project/connect.ts";
import { addressIn, addressOf, saveConnection, withoutLogin } from "../project/connection.ts";
import { join } from "../project/join.ts";
import { isConnected, type Project } from "../project/project.ts";
import { resolveRemote } from "../project/remotes.ts";
import { openGit } from "./runtime.ts";

export interface StorageOptions {
  database?: string | undefined;
  remote?: string | undefined;
  name?: string | undefined;
}

/** Returns the PostgreSQL address to connect to, or null if the state stays where it is or goes in SQLite. */
export function addressWanted(project: Project, { database, name }: StorageOptions, env: NodeJS.ProcessEnv) {
  const isNew = !isConnected(project);
  if (database !== undefined && !isNew && !project.connection)
    throw new Refusal("wrong_state", "This project's state is in SQLite.", "Move it: loopx store move --to URL");
  const address = database === undefined ? (isNew ? addressIn(env) : null) : addressOf(database, "--database", env);
  if (name === undefined || address || name === project.connection?.name) return address;
  throw new UsageError("--name chooses among the projects of a database.", "Give --database too.");
}

export async function connectChecked(
  found: Project,
  storage: StorageOptions,
  { cwd, env }: { cwd: string; env: NodeJS.ProcessEnv },
): Promise<{ project: Project; joined: boolean }> {
  const address = addressWanted(found, storage, env);
  const { checkout, repository } = openGit(found, withoutLogin(found, env));
  const remote = storage.remote && (await resolveRemote(storage.remote, checkout, cwd));
  // A mistyped URL must not leave a half-made project behind.
  if (remote && !address) await projectsOn(remote, env);
  const result = address
    ? await join(found, checkout, { address, name: storage.name, remote }, env)
    : { project: found, joined: false };
  await connect(result.project, checkout, repository);
  if (address) saveConnection(result.project);
  return result;
}
