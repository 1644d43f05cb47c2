import { TIMING } from "../../kernel/limits.ts";
import { isBeingPolled, pollerFor } from "../../ledger/waits.ts";
import { repeat } from "../../process/timers.ts";
import type { Sql } from "../../store/database.ts";
import { lastEventNumber } from "../../store/events.ts";
import { type Duty, duties } from "../../store/extension-tasks.ts";
import type { Runtime } from "../../turn/runtime.ts";
import type { Outcome } from "./program.ts";
import type { Enablement } from "./registry.ts";
import { dutiesOf, dutyId, dutyLock, removeDuty } from "./store.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 5 * 60_000;
const LONGEST_ASKED_MS = 3_600_000;

export const HEALTHY = { failures: 0, error: null, retry_at: null };

export function kindsOf({ manifest: { provides }, owners }: Enablement): Duty["kind"][] {
  return [
    ...(provides.some((what) => ["events", "todos", "reports"].includes(what)) ? (["deliver"] as const) : []),
    ...(provides.includes("decisions") && owners.length > 0 ? (["listen"] as const) : []),
    ...(provides.includes("context") ? (["context"] as const) : []),
  ];
}

/** A new outbox starts after the one event that enables it. One that is there keeps its place, and is tried at once. */
export async function assignDuties(sql: Sql, extension: string, enablement: Enablement | null): Promise<void> {
  const wanted = enablement ? kindsOf(enablement) : [];
  for (const { id, kind } of await dutiesOf(sql, extension)) if (!wanted.includes(kind)) await removeDuty(sql, id);
  for (const kind of wanted) {
    const id = dutyId(extension, kind);
    const todo_cursor = kind === "deliver" && enablement?.manifest.provides.includes("todos") ? 0 : null;
    const start = { cursor: (await lastEventNumber(sql)) + 1, reported_at: sql.now, poller: null };
    if (await duties.get(sql, id)) await duties.update(sql, id, { todo_cursor, ...HEALTHY });
    else await duties.insert(sql, { id, extension, kind, todo_cursor, ...start, ...HEALTHY });
  }
}

export function isFree(duty: Duty, now: number, { isAlive }: Runtime): boolean {
  return (duty.retry_at ?? 0) <= now && !isBeingPolled(duty, now, isAlive);
}

/** Does nothing if another process has it. */
export async function holding(rt: Runtime, id: string, work: (duty: Duty) => Promise<void>): Promise<void> {
  const duty = await rt.db.write(async (sql) => {
    const found = await duties.get(sql, id);
    if (!found || !isFree(found, sql.now, rt)) return null;
    await duties.update(sql, id, { poller: pollerFor(sql, rt.runner) });
    return found;
  }, dutyLock(id));
  if (!duty) return;
  // Whoever had it last has died, and may have left its program running.
  if (duty.poller) await rt.endProcessesOf(duty.poller.runner);
  const hold = (keep: boolean): Promise<void> =>
    rt.db.write(async (sql) => {
      if ((await duties.get(sql, id))?.poller?.runner.id === rt.runner.id)
        await duties.update(sql, id, { poller: keep ? pollerFor(sql, rt.runner) : null });
    }, dutyLock(id));
  // A renewal that fails is tried again.
  const stopRenewing = repeat(TIMING.pollTimeoutMs / 2, () => hold(true).catch(() => {}));
  await work(duty).finally(() => stopRenewing().then(() => hold(false)));
}

export type Progress = Partial<Pick<Duty, "cursor" | "todo_cursor" | "reported_at">>;

export async function recordAnswer(rt: Runtime, id: string, answer: Outcome, progress: Progress = {}): Promise<void> {
  const moved = Object.keys(progress).length > 0;
  const isNews = await rt.db.write(async (sql) => {
    const duty = await duties.get(sql, id);
    // One that was suspended past its lease must not set another's cursor back.
    if (!duty || (moved && duty.poller?.runner.id !== rt.runner.id)) return false;
    if (answer.ok || answer.cutShort) {
      await duties.update(sql, id, { ...progress, ...((answer.ok || moved) && HEALTHY) });
      return false;
    }
    const failures = moved ? 1 : duty.failures + 1;
    const backOffMs = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
    const retry_at = sql.now + Math.max(backOffMs, Math.min(answer.retry_after_ms ?? 0, LONGEST_ASKED_MS));
    await duties.update(sql, id, { ...progress, failures, error: answer.error, retry_at });
    return duty.error === null;
  }, dutyLock(id));
  if (isNews && !answer.ok)
    rt.observe({
      type: "notice",
      text: `Extension ${id.replace(" ", " failed at ")}, and will be tried again: ${answer.error}`,
    });
}
