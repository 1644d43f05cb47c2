// What a worker does when a workflow asks. Each is a call that `loopx run` makes too.

import { dueBackgroundTasks } from "../../controller/background-tasks.ts";
import { duePolls } from "../../controller/polls.ts";
import { TIMING } from "../../kernel/limits.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { findGoal } from "../../ledger/find.ts";
import { setPaused } from "../../ledger/goals.ts";
import { changeGoal } from "../../ledger/ledger.ts";
import { pause } from "../../process/timers.ts";
import { runOnce } from "../../turn/run-once.ts";
import type { Runtime } from "../../turn/runtime.ts";
import { look } from "./look.ts";
import type { MachineActivities, Order, ProjectActivities } from "./messages.ts";
import type { Sdk } from "./sdk.ts";
import type { Post } from "./workers.ts";

const HEARTBEAT_MS = 500;

export function activitiesOf(sdk: Sdk, post: Post, onTurn: () => void): ProjectActivities & MachineActivities {
  const { rt, tasks } = post;
  const { ApplicationFailure, Context } = sdk.activity;
  let started = 0;

  /** A message or a stack could quote the project, so Temporal gets only the code. */
  const bare = (error: unknown, nonRetryable: boolean): never => {
    const type = error instanceof Refusal ? error.code : "internal";
    throw Object.assign(ApplicationFailure.create({ type, message: type, nonRetryable }), { stack: "" });
  };

  /** Only a request to cancel stops it. One that Temporal has given up on goes on, since the database has not. */
  const attended = async <T>(work: (rt: Runtime) => Promise<T>): Promise<T> => {
    const context = Context.current();
    const stop = new AbortController();
    const stopping = (): void => stop.abort();
    if (rt.signal.aborted) bare(null, false);
    rt.signal.addEventListener("abort", stopping);
    context.cancellationSignal.addEventListener(
      "abort",
      () => context.cancellationDetails?.cancelRequested && stopping(),
    );
    const heartbeats = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
    const done = work({ ...rt, signal: stop.signal });
    // A fault ends the worker as it would end `loopx run`: a turn may be live in this process's name.
    tasks.start(`activity ${started++}`, done);
    return done
      .catch((error) => bare(error, false))
      .finally(() => {
        clearInterval(heartbeats);
        rt.signal.removeEventListener("abort", stopping);
      });
  };

  /** So that an order that comes to nothing is not given again at once. */
  const rested = (id: string | null | undefined): Promise<string | null> =>
    id ? Promise.resolve(id) : pause(TIMING.pollMs, rt.signal).then(() => null);

  const goalOf = ({ goal_id }: Order): string => goal_id ?? "";

  return {
    look: (goalId, underWay) =>
      rt.db
        .read((sql) => look(sql, post, goalId, underWay))
        .catch((error) => bare(error, error instanceof Refusal && error.code === "not_found")),

    pause: (goalId) =>
      changeGoal({ db: rt.db, actor: "temporal" }, goalId, async (tx) => {
        if (tx.goal.status === "active") await setPaused(tx, true);
      }).catch((error) => bare(error, false)),

    turn: (order) =>
      attended(async (own) => {
        const { ran, turn } = await runOnce(own, {
          goalId: goalOf(order),
          agentId: post.agentId,
          instanceId: order.id,
        });
        if (ran) onTurn();
        return rested(turn?.id);
      }),

    poll: (order) =>
      attended(async (own) => {
        const due = await rt.db.read(async (sql) => duePolls(sql, rt, [await findGoal(sql, goalOf(order))]));
        return rested(await due.find(({ id }) => id === order.id)?.run(own));
      }),

    async chore(order) {
      const failure = await attended(async (own) => {
        const due = await rt.db.read((sql) => dueBackgroundTasks(rt, sql));
        return due
          .find(({ id }) => id === order.id)
          ?.run(own)
          .catch((error: Error) => error);
      });
      if (!failure) return null;
      rt.observe({ type: "notice", text: `${order.id}: ${failure.message}` });
      return bare(failure, true);
    },
  };
}
