// SQLite's write-ahead log is indexed in shared memory, so two machines that open one file can corrupt it.
import { statfsSync } from "node:fs";
import { Refusal } from "../kernel/refusal.ts";
import { nearestExisting } from "../process/files.ts";
import { warn } from "../process/warn.ts";

/** By the type that Linux's statfs gives. FUSE and 9P are left out, since local disks are served by them too. */
const NETWORK_FILE_SYSTEMS = new Map([
  [0x6969, "NFS"],
  [0x517b, "SMB"],
  [0xff534d42, "SMB"],
  [0xfe534d42, "SMB"],
  [0x00c36400, "CephFS"],
  [0x5346414f, "AFS"],
  [0x6b414653, "AFS"],
  [0x0bd00bd0, "Lustre"],
  [0x47504653, "GPFS"],
  [0x19830326, "BeeGFS"],
]);

/** Says why SQLite is unsafe in a folder, which need not exist yet. Null if it is safe, or if there is no telling. */
export function networkDiskFault(folder: string, env: NodeJS.ProcessEnv): Refusal | null {
  if (process.platform !== "linux" || env.LOOPX_ALLOW_NETWORK_DISK === "1") return null;
  const name = NETWORK_FILE_SYSTEMS.get(statfsSync(nearestExisting(folder)).type);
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
