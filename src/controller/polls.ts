// Polls the waits and monitors that are due. A poll runs a command beside any turns, and spends no quota.
import { contextOutsideTurns } from "../checks/context.ts";
import { formatDuration } from "../kernel/amounts.ts";
import { TIMING } from "../kernel/limits.ts";
import type { Goal, Monitor, Todo } from "../kernel/records.ts";
import { oneLine } from "../kernel/text.ts";
import { changeGoal } from "../ledger/ledger.ts";
import { type PollResult, recordPoll, takeMonitor } from "../ledger/monitors.ts";
import { isBeingPolled } from "../ledger/waits.ts";
import { Log } from "../process/log.ts";
import { unlessStopped } from "../process/stopped.ts";
import { Stopwatch } from "../process/timers.ts";
import type { Sql } from "../store/database.ts";
import { dueMonitors, monitors } from "../store/monitors.ts";
import { stepsOf } from "../turn/recipe.ts";
import type { Runtime } from "../turn/runtime.ts";
import { dueWaits, pollWait } from "../turn/waits.ts";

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

/** A monitor's command is the owner's own, so it runs in their folder. */
async function runCommand(rt: Runtime, goal: Goal, command: string): Promise<PollResult> {
  const { env, secrets } = contextOutsideTurns(rt, goal);
  const [output, errors] = [new Log(secrets.redact), new Log(secrets.redact)];
  const limit = new Stopwatch(TIMING.pollTimeoutMs);
  const signal = AbortSignal.any([rt.signal, limit.signal]);
  // Only stdout is compared, because progress meters and warnings on stderr would look like changes.
  const { code } = await rt
    .launch(
      { run: ["/bin/sh", "-c", command], signal, onStdout: output.write, onStderr: errors.write },
      { cwd: rt.project.root, env: { ...env, PATH: rt.env.PATH } },
    )
    .finally(() => limit.stop());
  if (code === 0) return { output: output.text() };
  const ending = code === null ? "was killed" : `exited with ${code}`;
  const failure = limit.signal.aborted ? `ran past ${formatDuration(TIMING.pollTimeoutMs)}` : ending;
  return { failure, log: output.text() + errors.text() };
}

async function pollResultOf(rt: Runtime, goal: Goal, { by_recipe, command }: Monitor): Promise<PollResult> {
  if (by_recipe) return (await stepsOf(rt, goal)?.poll?.(contextOutsideTurns(rt, goal), goal)) ?? { backoffMs: 0 };
  return command === null ? null : runCommand(rt, goal, command);
}

/** Returns the todo that the poll added, if any. */
async function pollMonitor(rt: Runtime, { id, goal_id }: Monitor): Promise<Todo | null> {
  const { monitor, goal } = await changeGoal(rt, goal_id, async (tx) => ({
    goal: tx.goal,
    monitor: await takeMonitor(tx, id, rt.runner, rt.isAlive),
  }));
  if (!monitor) return null;
  const result = await unlessStopped(rt.signal, pollResultOf(rt, goal, monitor));
  // A poll that was stopped stays due.
  if (rt.signal.aborted)
    return changeGoal(rt, goal_id, ({ sql }) => monitors.update(sql, id, { poller: null })).then(() => null);
  const todo = await changeGoal(rt, goal_id, (tx) => recordPoll(tx, id, result));
  if (todo) rt.observe({ type: "notice", text: `${id} added ${todo.id}: ${oneLine(todo.text, 100)}` });
  return todo;
}
