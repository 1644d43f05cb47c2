// Puts a suite's temporary files on a RAM disk where there is one. Each turn syncs to the disk dozens of times.
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";

const RAM_DISK = "/dev/shm";
const NEEDED_BYTES = 2 * 2 ** 30;

/** In a container it is often small, or may hold no programs. */
function isUsable() {
  if (!existsSync("/proc/mounts") || !existsSync(RAM_DISK)) return false;
  const mounts = readFileSync("/proc/mounts", "utf8").split("\n");
  const options = mounts.findLast((line) => line.split(" ")[1] === RAM_DISK)?.split(" ")[3] ?? "";
  const { bavail, bsize } = statfsSync(RAM_DISK);
  return options.startsWith("rw") && !options.includes("noexec") && bavail * bsize >= NEEDED_BYTES;
}

export default function setup() {
  if (process.env.TMPDIR || !isUsable()) return;
  const folder = mkdtempSync(join(RAM_DISK, "loopx-"));
  // PostgreSQL may run as another user, who must be able to reach its own folder inside.
  chmodSync(folder, 0o711);
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
