// Finds and ends everything that one command started, however it detached itself.

import { setTimeout as sleep } from "node:timers/promises";
import { ifPossible } from "../kernel/if-possible.ts";
import { TIMING } from "../kernel/limits.ts";
import type { ProcessId } from "../kernel/records.ts";
import { isAlive } from "./identity.ts";
import { platform } from "./platform/index.ts";
import type { ListedProcess, ProcessTree } from "./platform/platform.ts";

export { markVariable } from "./platform/platform.ts";

/** With no list of processes, the groups that are known can still be signalled, each by its negative id. */
function liveGroupsOf({ sessions }: ProcessTree): number[] {
  return [...sessions].map((leader) => -leader).filter((group) => ifPossible(() => process.kill(group, 0)));
}

/** A member shows that it is one, shares a session with a member, or is a member's child. */
export function membersOf(
  tree: ProcessTree,
  listed: ListedProcess[] | null = platform.processes.list(tree.since, "full"),
): number[] {
  if (!listed) return liveGroupsOf(tree);
  const all = listed.filter(({ pid }) => pid !== process.pid);
  const marked = new Set(all.filter((each) => each.belongsTo(tree)).map(({ pid }) => pid));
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

/** The process may have exited already. */
export function signal(pid: number, name: NodeJS.Signals): void {
  ifPossible(() => process.kill(pid, name));
}

/** Sends one process SIGTERM, and SIGKILL if it is still alive after the grace period. */
export async function terminate(target: ProcessId, graceMs: number): Promise<void> {
  const killAt = performance.now() + graceMs;
  if (isAlive(target)) signal(target.pid, "SIGTERM");
  while (isAlive(target) && performance.now() < killAt) await sleep(platform.processes.recheckEveryMs);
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
    await sleep(platform.processes.recheckEveryMs);
  }
}
