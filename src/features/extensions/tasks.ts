import { TIMING } from "../../kernel/limits.ts";
import { isBeingPolled, pollerFor } from "../../ledger/waits.ts";
import { repeat } from "../../process/timers.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";
import type { Sql } from "../../store/database.ts";
import { lastEventNumber } from "../../store/events.ts";
import { type ExtensionTask, extensionTasks } from "../../store/extension-tasks.ts";
import type { CallResult } from "./program.ts";
import type { PublicView } from "./public-view.ts";
import type { Enablement } from "./registry.ts";
import { removeTask, taskId, taskLock, tasksOf } from "./store.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 5 * 60_000;
const LONGEST_ASKED_MS = 3_600_000;

export const HEALTHY = { failures: 0, error: null, retry_at: null };

export function kindsOf({ manifest: { provides }, owners }: Enablement): ExtensionTask["kind"][] {
  return [
    ...(provides.some((what) => ["events", "todos", "reports"].includes(what)) ? (["deliver"] as const) : []),
    ...(provides.includes("decisions") && owners.length > 0 ? (["listen"] as const) : []),
    ...(provides.includes("context") ? (["context"] as const) : []),
  ];
}

/** A new task starts after the event that enables it. An existing one keeps its cursor, and is retried at once. */
export async function assignTasks(sql: Sql, extension: string, enablement: Enablement | null): Promise<void> {
  const wanted = enablement ? kindsOf(enablement) : [];
  for (const { id, kind } of await tasksOf(sql, extension)) if (!wanted.includes(kind)) await removeTask(sql, id);
  for (const kind of wanted) {
    const id = taskId(extension, kind);
    const todo_cursor = kind === "deliver" && enablement?.manifest.provides.includes("todos") ? 0 : null;
    const start = { cursor: (await lastEventNumber(sql)) + 1, reported_at: sql.now, poller: null };
    if (await extensionTasks.get(sql, id)) await extensionTasks.update(sql, id, { todo_cursor, ...HEALTHY });
    else await extensionTasks.insert(sql, { id, extension, kind, todo_cursor, ...start, ...HEALTHY });
  }
}

export function isFree(task: ExtensionTask, now: number, { isAlive }: ProjectRuntime): boolean {
  return (task.retry_at ?? 0) <= now && !isBeingPolled(task, now, isAlive);
}

/** Does nothing if another process holds the task's lease. */
export async function withLease(
  rt: ProjectRuntime,
  id: string,
  work: (task: ExtensionTask) => Promise<void>,
): Promise<void> {
  const task = await rt.db.write(async (sql) => {
    const found = await extensionTasks.get(sql, id);
    if (!found || !isFree(found, sql.now, rt)) return null;
    await extensionTasks.update(sql, id, { poller: pollerFor(sql, rt.runner) });
    return found;
  }, taskLock(id));
  if (!task) return;
  // The last holder of the lease has died, and may have left its program running.
  if (task.poller) await rt.endProcessesOf(task.poller.runner);
  const hold = (keep: boolean): Promise<void> =>
    rt.db.write(async (sql) => {
      if ((await extensionTasks.get(sql, id))?.poller?.runner.id === rt.runner.id)
        await extensionTasks.update(sql, id, { poller: keep ? pollerFor(sql, rt.runner) : null });
    }, taskLock(id));
  // A renewal that fails is tried again.
  const stopRenewing = repeat(TIMING.pollTimeoutMs / 2, () => hold(true).catch(() => {}));
  await work(task).finally(() => stopRenewing().then(() => hold(false)));
}

export type Cursors = Partial<Pick<ExtensionTask, "cursor" | "todo_cursor" | "reported_at">>;

export async function recordAnswer(
  rt: ProjectRuntime,
  id: string,
  answer: CallResult,
  progress: Cursors = {},
): Promise<void> {
  const moved = Object.keys(progress).length > 0;
  const isFirstFailure = await rt.db.write(async (sql) => {
    const task = await extensionTasks.get(sql, id);
    // A process that was suspended past its lease must not move the new holder's cursor back.
    if (!task || (moved && task.poller?.runner.id !== rt.runner.id)) return false;
    if (answer.ok || answer.cutShort) {
      await extensionTasks.update(sql, id, { ...progress, ...((answer.ok || moved) && HEALTHY) });
      return false;
    }
    const failures = moved ? 1 : task.failures + 1;
    const backOffMs = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
    const retry_at = sql.now + Math.max(backOffMs, Math.min(answer.retry_after_ms ?? 0, LONGEST_ASKED_MS));
    await extensionTasks.update(sql, id, { ...progress, failures, error: answer.error, retry_at });
    return task.error === null;
  }, taskLock(id));
  if (isFirstFailure && !answer.ok)
    rt.observe({
      type: "notice",
      text: `Extension ${id.replace(" ", " failed at ")}, and will be tried again: ${answer.error}`,
    });
}

/** A task whose lease this process holds. */
export interface LeasedTask {
  rt: ProjectRuntime;
  view: PublicView;
  task: ExtensionTask;
  enablement: Enablement;
}
