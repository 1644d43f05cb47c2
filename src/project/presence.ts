// A presence is a leased row that shows a live process: a running loop, an entry in a goal's queue, or a check.

import { isPresent } from "../ledger/abandoned.ts";
import { pause, repeat } from "../process/timers.ts";
import type { Sql } from "../store/database.ts";
import { type Presence, presences, presentFor } from "../store/presences.ts";
import type { ProjectRuntime } from "./runtime.ts";

const presenceLock = (id: string): string => `presence ${id}`;

interface Arrival {
  /** The lock under which the row is added. Those that share one are numbered in the order of their arrival. */
  lock?: string;
  onArrival?(sql: Sql, presence: Presence): Promise<void>;
}

export async function withPresence<T>(
  rt: ProjectRuntime,
  role: Presence["role"],
  goalId: string | null,
  work: (id: string) => Promise<T>,
  { lock = `${role} ${goalId}`, onArrival }: Arrival = {},
): Promise<T> {
  const { runner, db } = rt;
  // The lock keeps a process from joining a queue ahead of another that has just found it empty.
  const id = await db.write(async (sql) => {
    const number = await presences.nextNumber(sql);
    const [worker, lease_until] = [rt.env.LOOPX_WORKER ?? null, sql.now + runner.lease_ms];
    const fields = { role, goal_id: goalId, runner, lease_until, worker, station: null, started_at: sql.now };
    const presence = { id: `p${number}`, number, ...fields };
    await presences.insert(sql, presence);
    await onArrival?.(sql, presence);
    return presence.id;
  }, lock);
  const everyMs = runner.lease_ms / 3;
  const stopRenewing = repeat(everyMs, async () => {
    // A machine that is cut off from the remote can land nothing, and must not hold up those that can.
    if (role === "queue" && (rt.remote?.waitedMs() ?? 0) > everyMs) return;
    // A renewal that fails is tried again; a lasting fault will stop the work itself.
    await updatePresence(rt, id).catch(() => {});
  });
  try {
    return await work(id);
  } finally {
    await stopRenewing();
    await db.write((sql) => presences.remove(sql, id), presenceLock(id));
  }
}

export function updatePresence(
  { db, runner }: ProjectRuntime,
  id: string,
  fields: Partial<Presence> = {},
): Promise<void> {
  return db.write(
    (sql) => presences.update(sql, id, { lease_until: sql.now + runner.lease_ms, ...fields }),
    presenceLock(id),
  );
}

export async function evictIfGone(rt: ProjectRuntime, presence: Presence, now: number): Promise<boolean> {
  if (isPresent(presence, now, rt.isAlive)) return false;
  await rt.endProcessesOf(presence.runner);
  await rt.db.write((sql) => presences.remove(sql, presence.id), presenceLock(presence.id));
  return true;
}

/** A goal's checks and landings go one at a time, first come first served, across all processes. */
export function inGoalQueue<T>(
  rt: ProjectRuntime,
  goalId: string,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  const attempt = withPresence(rt, "queue", goalId, async (id): Promise<[T] | null> => {
    for (let waitMs = 5; ; waitMs = Math.min(waitMs + 5, rt.project.connection ? 100 : 50)) {
      signal.throwIfAborted();
      const [queue, now] = await rt.db.read(async (sql) => [await presentFor(sql, "queue", goalId), sql.now] as const);
      // Another machine's expired entry is skipped but not removed, since it may still use its check workspace.
      const first = queue.find((entry) => entry.runner.machine === rt.runner.machine || entry.lease_until > now);
      if (!first || !queue.some((entry) => entry.id === id)) return null;
      if (first.id === id) return [await work()];
      if (!(await evictIfGone(rt, first, now))) await pause(waitMs, signal);
    }
  });
  // A process that was presumed dead and evicted joins the queue again at the back.
  return attempt.then((done) => (done ? done[0] : inGoalQueue(rt, goalId, signal, work)));
}
