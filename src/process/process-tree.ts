// Finds and ends everything that one command started, however it detached itself.

import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ifPossible } from "../kernel/if-possible.ts";
import { TIMING } from "../kernel/limits.ts";
import type { ProcessId } from "../kernel/records.ts";
import { HAS_PROC, isAlive, type ProcessStat, ps, readProc, readStat } from "./identity.ts";

/**
 * Every process in the tree carries its mark twice. One is the name of an environment variable, so that a nested LoopX
 * adds a mark and hides none. The other is its file-lock limit, which Linux never enforces and which survives `env -i`.
 */
export interface ProcessTree {
  /** A runner's id followed by six digits for one command. The id alone matches all of that runner's commands. */
  mark: string;
  /** The session ids that are known to belong to the tree. `membersOf` adds those that it discovers. */
  sessions: Set<number>;
  /** No member started before this time, in clock ticks after boot. */
  since: number;
}

export function markVariable(mark: string): string {
  return `LOOPX_MARK_${mark}`;
}

/** Shell code that sets the limit. The flag is -w in dash and ash, and -x in bash. */
export function markLimit(mark: string): string {
  return HAS_PROC ? `{ ulimit -S -w ${mark} || ulimit -S -x ${mark}; } 2>/dev/null; ` : "";
}

interface Candidate extends ProcessStat {
  carries(mark: string): boolean;
}

function carries(pid: number, mark: string): boolean {
  if (readProc(pid, "environ").includes(markVariable(mark))) return true;
  return /^Max file locks +(\d{18})/m.exec(readProc(pid, "limits"))?.[1]?.startsWith(mark) ?? false;
}

function candidates(since: number): Candidate[] {
  if (!HAS_PROC) {
    return ps(["-axEww", "-o", "pid=,ppid=,pgid=,state=,command="])
      .split("\n")
      .flatMap((line) => {
        const [pid, parent, group, state] = line.trim().split(/\s+/, 4);
        if (state?.startsWith("Z")) return [];
        const stat = { pid: Number(pid), parent: Number(parent), session: Number(group), started: 0 };
        return [{ ...stat, carries: (mark: string) => line.includes(markVariable(mark)) }];
      });
  }
  return readdirSync("/proc").flatMap((name) => {
    const stat = /^\d/.test(name) ? readStat(Number(name)) : null;
    return stat && stat.started >= since ? [{ ...stat, carries: (mark: string) => carries(stat.pid, mark) }] : [];
  });
}

/** A member carries the mark, shares a session with a member, or is a member's child. */
export function membersOf(tree: ProcessTree): number[] {
  const all = candidates(tree.since).filter(({ pid }) => pid !== process.pid);
  const marked = new Set(all.filter((each) => each.carries(tree.mark)).map(({ pid }) => pid));
  const members = new Set<number>();
  for (let known = -1; known < members.size; ) {
    known = members.size;
    for (const { pid, parent, session } of all) {
      if (!tree.sessions.has(session) && !members.has(parent) && !marked.has(pid)) continue;
      members.add(pid);
      // Every command starts a new session, so a member's session holds no unrelated process.
      tree.sessions.add(session);
    }
  }
  // The kernel may reuse the id of an empty session for an unrelated process.
  for (const session of tree.sessions) {
    if (!all.some((other) => other.session === session)) tree.sessions.delete(session);
  }
  return [...members];
}

/** The processes' own memory in bytes. Mapped files do not count: they are shared, and the kernel can drop them. */
export function memoryOf(pids: number[]): number {
  const sizes = HAS_PROC
    ? pids.flatMap((pid) => [...readProc(pid, "status").matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm)].map(([, kb]) => kb))
    : ps(["-o", "rss=", "-p", pids.join(",")]).split(/\s+/);
  return sizes.reduce((bytes, kb) => bytes + Number(kb) * 1024, 0);
}

/** The process may have exited already. */
export function signal(pid: number, name: NodeJS.Signals): void {
  ifPossible(() => process.kill(pid, name));
}

/** Sends one process SIGTERM, and SIGKILL if it is still alive after the grace period. */
export async function terminate(target: ProcessId, graceMs: number): Promise<void> {
  if (isAlive(target)) signal(target.pid, "SIGTERM");
  for (let waitedMs = 0; isAlive(target) && waitedMs < graceMs; waitedMs += 20) await sleep(20);
  if (isAlive(target)) signal(target.pid, "SIGKILL");
}

export async function endProcessTree(tree: ProcessTree): Promise<void> {
  const killAt = performance.now() + TIMING.killGraceMs;
  // A process stuck in the kernel, or one that became another user's, cannot be ended at all.
  const giveUpAt = killAt + TIMING.killGraceMs;
  const asked = new Set<number>();
  for (let pids = membersOf(tree); pids.length > 0 && performance.now() < giveUpAt; pids = membersOf(tree)) {
    for (const pid of pids) {
      if (performance.now() >= killAt) signal(pid, "SIGKILL");
      else if (!asked.has(pid)) signal(pid, "SIGTERM");
      asked.add(pid);
    }
    await sleep(15);
  }
}
