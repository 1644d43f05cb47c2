// The activities that a workflow can ask a worker for. Each is a call that `loopx run` also makes.

import { dueBackgroundTasks } from "../../controller/background-tasks.ts";
import { duePolls } from "../../controller/polls.ts";
import { TIMING } from "../../kernel/limits.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { findGoal } from "../../ledger/find.ts";
import { setPaused } from "../../ledger/goals.ts";
import { changeGoal } from "../../ledger/ledger.ts";
import { requestStop } from "../../ledger/turns.ts";
import { pause } from "../../process/timers.ts";
import { liveTurns } from "../../store/turns.ts";
import { runOnce } from "../../turn/run-once.ts";
import type { Runtime } from "../../turn/runtime.ts";
import { INSTANCE_PREFIX, look } from "./look.ts";
import type { MachineActivities, ProjectActivities, WorkItem } from "./messages.ts";
import type { Sdk } from "./sdk.ts";
import type { LocalWorker } from "./workers.ts";

/** Temporal Cloud bills each heartbeat, so one is sent only when this much of the timeout has passed. */
const HEARTBEAT_AT = 2 / 3;

export function activitiesOf(sdk: Sdk, local: LocalWorker, onTurn: () => void): ProjectActivities & MachineActivities {
  const { rt, tasks } = local;
  const { ApplicationFailure, Context } = sdk.activity;
  let started = 0;

  /** A message or a stack could quote the project, so Temporal gets only the code. */
  const failWithCode = (error: unknown, nonRetryable: boolean): never => {
    const type = error instanceof Refusal ? error.code : "internal";
    throw Object.assign(ApplicationFailure.create({ type, message: type, nonRetryable }), { stack: "" });
  };

  /** Only a request to cancel stops the work. If Temporal times it out, it goes on, since its claim still holds. */
  const withHeartbeat = async <T>({ silence_ms }: WorkItem, work: (rt: Runtime) => Promise<T>): Promise<T> => {
    const context = Context.current();
    const stop = new AbortController();
    const stopping = (): void => stop.abort();
    if (rt.signal.aborted) failWithCode(null, false);
    rt.signal.addEventListener("abort", stopping);
    context.cancellationSignal.addEventListener(
      "abort",
      () => context.cancellationDetails?.cancelRequested && stopping(),
    );
    const heartbeats = setInterval(() => context.heartbeat(), silence_ms * HEARTBEAT_AT);
    const done = work({ ...rt, signal: stop.signal });
    // A fault ends the worker as it would end `loopx run`: a turn may be live in this process's name.
    tasks.start(`activity ${started++}`, done);
    return done
      .catch((error) => failWithCode(error, false))
      .finally(() => {
        clearInterval(heartbeats);
        rt.signal.removeEventListener("abort", stopping);
      });
  };

  /** Pauses after an activity that did nothing, so that it is not assigned again at once. */
  const pauseIfIdle = (id: string | null | undefined): Promise<string | null> =>
    id ? Promise.resolve(id) : pause(TIMING.pollMs, rt.signal).then(() => null);

  const goalOf = ({ goal_id }: WorkItem): string => goal_id ?? "";

  return {
    look: (goalId, underWay) =>
      rt.db
        .read((sql) => look(sql, local, goalId, underWay))
        .catch((error) => failWithCode(error, error instanceof Refusal && error.code === "not_found")),

    pause: (goalId) =>
      changeGoal({ db: rt.db, actor: "temporal" }, goalId, async (tx) => {
        if (tx.goal.status === "active") await setPaused(tx, true);
        // Temporal's own request to cancel comes only with the answer to a heartbeat, which may be a minute away.
        for (const turn of await liveTurns(tx.sql, goalId))
          if (turn.instance_id?.startsWith(INSTANCE_PREFIX)) await requestStop(tx, turn);
      }).catch((error) => failWithCode(error, false)),

    turn: (item) =>
      withHeartbeat(item, async (own) => {
        const request = { goalId: goalOf(item), agentId: local.agentId, instanceId: item.id };
        const result = await local.stalled.attempt(request.goalId, runOnce(own, request));
        if (result?.ran) onTurn();
        return pauseIfIdle(result?.turn?.id);
      }),

    poll: (item) =>
      withHeartbeat(item, async (own) => {
        const due = await rt.db.read(async (sql) => duePolls(sql, rt, [await findGoal(sql, goalOf(item))]));
        return pauseIfIdle(await due.find(({ id }) => id === item.id)?.run(own));
      }),

    async chore(item) {
      const failure = await withHeartbeat(item, async (own) => {
        const due = await rt.db.read((sql) => dueBackgroundTasks(rt, sql));
        return due
          .find(({ id }) => id === item.id)
          ?.run(own)
          .catch((error: Error) => error);
      });
      if (!failure) return null;
      rt.observe({ type: "notice", text: `${item.id}: ${failure.message}` });
      return failWithCode(failure, true);
    },
  };
}
