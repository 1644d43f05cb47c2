// Linux's processes, read from /proc.
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { ifPossible } from "../../kernel/if-possible.ts";
import { type ListedProcess, markVariable, type Processes } from "./platform.ts";

interface Stat {
  parent: number;
  session: number;
  /** Clock ticks after boot. */
  started: number;
}

/** Empty when the process is gone or is another user's. */
export function readProc(pid: number, file: string): string {
  return ifPossible(() => readFileSync(`/proc/${pid}/${file}`, "utf8")) ?? "";
}

/** Null for a process that has ended, including a zombie. */
function readStat(pid: number): Stat | null {
  const text = readProc(pid, "stat");
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  if (text === "" || fields[0] === "Z" || fields[0] === "X") return null;
  return { parent: Number(fields[1]), session: Number(fields[3]), started: Number(fields[19]) };
}

function carries(pid: number, mark: string): boolean {
  if (readProc(pid, "environ").includes(markVariable(mark))) return true;
  return /^Max file locks +(\d{18})/m.exec(readProc(pid, "limits"))?.[1]?.startsWith(mark) ?? false;
}

export const procProcesses: Processes = {
  system: () => ({
    // Containers may share a host name and a folder, but not their pids.
    system: `${hostname()} ${readlinkSync("/proc/self/ns/pid")}`,
    boot: readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim(),
  }),

  isSameSystem: (other, here) => other.system === here.system,

  stateOf(pid) {
    const stat = readStat(pid);
    return stat ? { type: "running", started: String(stat.started) } : { type: "ended" };
  },

  now: () => readStat(process.pid)?.started ?? 0,

  list: (since) =>
    readdirSync("/proc").flatMap((name): ListedProcess[] => {
      const pid = Number(name);
      const stat = /^\d/.test(name) ? readStat(pid) : null;
      return stat && stat.started >= since ? [{ ...stat, pid, belongsTo: ({ mark }) => carries(pid, mark) }] : [];
    }),

  // Mapped files do not count: they are shared, and the kernel can drop them.
  memoryOf: (pids) =>
    pids
      .flatMap((pid) => [...readProc(pid, "status").matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm)])
      .reduce((bytes, [, kb]) => bytes + Number(kb) * 1024, 0),

  // The mark becomes the limit on file locks, which Linux never enforces. The flag is -w in dash and ash, and -x in bash.
  markScript: (mark) => `{ ulimit -S -w ${mark} || ulimit -S -x ${mark}; } 2>/dev/null; `,

  searchEveryMs: 250,
  recheckEveryMs: 15,
};
