// Finds the waits and monitors that are due. A poll runs a command beside any turns, and spends no quota.
import type { Goal } from "../kernel/records.ts";
import { isBeingPolled } from "../ledger/waits.ts";
import type { Sql } from "../store/database.ts";
import { dueMonitors } from "../store/monitors.ts";
import type { Runtime } from "../turn/runtime.ts";
import { dueWaits, pollWait } from "../turn/waits.ts";
import { pollMonitor } from "./monitors.ts";

export const POLLS_AT_ONCE = 8;

export interface Poll {
  /** The id of the monitor or of the waiting todo. */
  id: string;
  /** Returns the id of the todo that the poll added or woke, if any. */
  run(rt: Runtime): Promise<string | null>;
}

export async function duePolls(sql: Sql, here: Pick<Runtime, "isAlive" | "project">, goals: Goal[]): Promise<Poll[]> {
  const active = goals.filter(({ status }) => status === "active").map(({ id }) => id);
  const polls = (await dueWaits(sql, here, active)).map(
    (todo): Poll => ({
      id: todo.id,
      run: async (rt) => ((await pollWait(rt, todo, active.includes(todo.goal_id))) ? todo.id : null),
    }),
  );
  for (const monitor of await dueMonitors(sql)) {
    if (active.includes(monitor.goal_id) && !isBeingPolled(monitor, sql.now, here.isAlive))
      polls.push({ id: monitor.id, run: async (rt) => (await pollMonitor(rt, monitor))?.id ?? null });
  }
  return polls;
}
