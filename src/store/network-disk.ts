// SQLite's write-ahead log is indexed in shared memory, so two machines that open one file can corrupt it.
import { Refusal } from "../kernel/refusal.ts";
import { nearestExisting } from "../process/files.ts";
import { platform } from "../process/platform/index.ts";
import { warn } from "../process/warn.ts";

/** Says why SQLite is unsafe in a folder, which need not exist yet. Null if it is safe, or if there is no telling. */
export function networkDiskFault(folder: string, env: NodeJS.ProcessEnv): Refusal | null {
  if (env.LOOPX_ALLOW_NETWORK_DISK === "1") return null;
  const name = platform.networkFileSystemOf(nearestExisting(folder));
  if (!name) return null;
  return new Refusal(
    "storage_failed",
    `${folder} is on a network file system (${name}), where SQLite can lose or corrupt data.`,
    "Keep the project on a local disk, or its state in PostgreSQL: loopx connect --database URL for a new project, " +
      "or loopx store move --to URL. If only this machine will ever open it, set LOOPX_ALLOW_NETWORK_DISK=1.",
  );
}

/** No new state is made there. */
export function refuseIfOnNetwork(folder: string, env: NodeJS.ProcessEnv): void {
  const fault = networkDiskFault(folder, env);
  if (fault) throw fault;
}

/** State that is there already still opens, so that its work can go on, and it can be backed up or moved. */
export function warnIfOnNetwork(folder: string, env: NodeJS.ProcessEnv): void {
  const fault = networkDiskFault(folder, env);
  if (fault) warn(`${fault.message} ${fault.hint}`);
}
