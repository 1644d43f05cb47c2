// macOS's processes, read with ps. Inside a sandbox ps cannot start, because it is setuid.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import { ifPossible } from "../../kernel/if-possible.ts";
import { isIn } from "../../kernel/paths.ts";
import { type ListedProcess, markVariable, type Processes, type ProcessTree } from "./platform.ts";

/** Returns what a program printed, or null if it could not do its work. */
export type RunProgram = (program: string, args: string[], locale?: string) => string | null;

const [PS, LSOF, IOREG] = ["/bin/ps", "/usr/sbin/lsof", "/usr/sbin/ioreg"];
const TIMEOUT_MS = 10_000;
const LAUNCHD = 1;
const HARDWARE = "mac ";
const COLUMNS = "pid=,ppid=,pgid=,state=,lstart=";
const ROW = /^ *(\d+) +(\d+) +(\d+) +(\S+) +(\w{3} \w{3} +\d+ [\d:]{8} \d{4})(.*)$/;

export const runSystemProgram: RunProgram = (program, args, locale = "C") => {
  const env = { LC_ALL: locale, TZ: "UTC" };
  const options = { encoding: "utf8", env, maxBuffer: 2 ** 28, timeout: TIMEOUT_MS } as const;
  const ran = ifPossible(() => spawnSync(program, args, options));
  if (!ran || ran.error) return null;
  // Both ps and lsof exit with 1, and say nothing, when a process that they were asked about is gone.
  return ran.status === 0 || (ran.status === 1 && ran.stderr === "") ? ran.stdout : null;
};

interface Row {
  pid: number;
  parent: number;
  group: number;
  /** Seconds since 1970. */
  started: number;
  /** The command line, followed by the environment if macOS shows it. */
  text: string;
}

function rowsIn(output: string): Row[] {
  return output.split("\n").flatMap((line) => {
    const [, pid, parent, group, state, started, text = ""] = ROW.exec(line) ?? [];
    if (!state || state.startsWith("Z")) return [];
    const ids = { pid: Number(pid), parent: Number(parent), group: Number(group) };
    return [{ ...ids, started: Date.parse(`${started} UTC`) / 1000, text }];
  });
}

const showsEnvironment = ({ text }: Row): boolean => text.includes(" PATH=") && text.includes(" HOME=");

/**
 * macOS hides the environment of its own programs, such as sh and sleep, and so their mark. This finds the process
 * groups that may be a command's all the same: they are new, have lost their parent, and show no environment at all.
 */
function unreadableOrphans(rows: Row[], since: number): Row[] {
  const groupOf = new Map(rows.map(({ pid, group }) => [pid, group]));
  const isAccountedFor = (row: Row): boolean =>
    row.started < since || showsEnvironment(row) || (row.parent !== LAUNCHD && groupOf.get(row.parent) !== row.group);
  const others = new Set(rows.filter(isAccountedFor).map(({ group }) => group));
  return rows.filter(({ group }) => !others.has(group));
}

function workingFolders(run: RunProgram, pids: number[]): Map<number, string> {
  // In the C locale lsof would escape every letter outside ASCII.
  const output = run(LSOF, ["-w", "-a", "-d", "cwd", "-Fpn", "-p", pids.join(",")], "en_US.UTF-8") ?? "";
  const found = [...output.matchAll(/^p(\d+)\n(?:f.*\n)?n(.*)$/gm)];
  return new Map(found.map(([, pid, folder = ""]) => [Number(pid), folder.normalize()]));
}

function orphansWorkingIn(run: RunProgram, rows: Row[], { folders = [], since }: ProcessTree): number[] {
  const orphans = folders.length > 0 ? unreadableOrphans(rows, since).map(({ pid }) => pid) : [];
  if (orphans.length === 0) return [];
  const real = folders.map((folder) => (ifPossible(() => realpathSync.native(folder)) ?? folder).normalize());
  const working = workingFolders(run, orphans);
  return orphans.filter((pid) => real.some((folder) => isIn(folder, working.get(pid) ?? "")));
}

export function psProcesses(run: RunProgram): Processes {
  return {
    // A Mac's host name changes with its network, so it serves only where the hardware's id cannot be read.
    // No boot id is needed, since a start time is a date.
    system() {
      const hardware = run(IOREG, ["-rd1", "-c", "IOPlatformExpertDevice"]) ?? "";
      const uuid = /"IOPlatformUUID" = "([\w-]+)"/.exec(hardware)?.[1];
      return { system: uuid ? HARDWARE + uuid : hostname(), boot: "" };
    },

    // 0.1.0 stored the host name too, and this Mac may have had any name then. Only Linux stores a boot id.
    isSameSystem: (other, here) =>
      other.system.startsWith(HARDWARE) ? other.system === here.system : other.boot === "",

    stateOf(pid) {
      const output = run(PS, ["-o", COLUMNS, "-p", String(pid)])?.trim();
      if (output === "") return { type: "ended" };
      const [, , , , state, started] = ROW.exec(output ?? "") ?? [];
      if (!state || !started) return { type: "unknown" };
      return state.startsWith("Z") ? { type: "ended" } : { type: "running", started };
    },

    now: () => Math.floor(Date.now() / 1000),

    // The clock can be set back, so no process is left out for its start time.
    list(_since, depth) {
      // Without -a, ps lists only this user's processes. Their commands and environments are the costly part.
      const args = depth === "quick" ? ["-x", "-o", COLUMNS] : ["-xEww", "-o", `${COLUMNS},command=`];
      const rows = rowsIn(run(PS, args) ?? "");
      // A true list holds at least this process.
      if (rows.length === 0) return null;
      const orphans = new Map<ProcessTree, number[]>();
      const orphansOf = (tree: ProcessTree): number[] => {
        const found = orphans.get(tree) ?? orphansWorkingIn(run, rows, tree);
        orphans.set(tree, found);
        return found;
      };
      return rows.map(
        ({ pid, parent, group, text }): ListedProcess => ({
          pid,
          parent,
          session: group,
          belongsTo: (tree) =>
            depth === "full" && (text.includes(markVariable(tree.mark)) || orphansOf(tree).includes(pid)),
        }),
      );
    },

    memoryOf(pids) {
      const sizes = (run(PS, ["-x", "-o", "pid=,rss="]) ?? "").matchAll(/^ *(\d+) +(\d+)/gm);
      return [...sizes].reduce((bytes, [, pid, kb]) => bytes + (pids.includes(Number(pid)) ? Number(kb) * 1024 : 0), 0);
    },

    markScript: () => "",
    searchEveryMs: 1000,
    recheckEveryMs: 50,
  };
}
