// One Temporal worker, from its first connection to its last turn.

import type { NativeConnection, Worker, WorkerOptions } from "@temporalio/worker";
import { POLLS_AT_ONCE } from "../../controller/polls.ts";
import { StalledGoals } from "../../controller/stalled.ts";
import { TaskGroup } from "../../controller/task-group.ts";
import { type RetryPolicy, retrying } from "../../process/retry.ts";
import { pause } from "../../process/timers.ts";
import { projectIdOf } from "../../project/connection.ts";
import { fingerprint } from "../../project/home.ts";
import { withPresence } from "../../project/presence.ts";
import type { Runtime } from "../../turn/runtime.ts";
import { activitiesOf } from "./activities.ts";
import { call, connect, type Server } from "./connection.ts";
import { silenceMsOf } from "./look.ts";
import { type GoalRun, WAKE, type WorkItem } from "./messages.ts";
import { loadSdk, type Sdk } from "./sdk.ts";
import { type Workflows, watch } from "./watch.ts";
import { type LocalWorker, machineQueue, turnQueue } from "./workers.ts";

export interface WorkerRequest extends Pick<LocalWorker, "goalId" | "agentId" | "parallel"> {
  server: Server;
  taskQueue: string;
  historyEvents: number;
  retryPolicy: RetryPolicy;
}

/** Shutdown waits only this long, since with its server away the SDK would try to report for ever. */
const LAST_REPORTS_MS = 5000;

/** A SQLite project's queue also names its folder, since a copy of the folder has the same project id. */
async function queueOf(rt: Runtime, taskQueue: string): Promise<string> {
  const folder = rt.project.connection ? "" : `-${fingerprint(rt.project.root).slice(-6)}`;
  return `${taskQueue}/${await projectIdOf(rt)}${folder}`;
}

function workflowsOf(sdk: Sdk, connection: NativeConnection, local: LocalWorker, request: WorkerRequest): Workflows {
  const { rt } = local;
  const { server, taskQueue, historyEvents } = request;
  const client = new sdk.client.Client({ connection, namespace: server.namespace });
  const withRetries = <T>(work: () => Promise<T>): Promise<T> =>
    retrying({ ...request.retryPolicy, signal: rt.signal }, Infinity, () => call(connection, server, work));
  return {
    async wake(goalId) {
      const run: GoalRun = { goal_id: goalId, queue: local.queue, history_events: historyEvents };
      const options = { workflowId: `${local.queue}/goals/${goalId}`, taskQueue, args: [run], signal: WAKE };
      await withRetries(() => client.workflow.signalWithStart("loopxGoal", options)).catch(
        (error) => rt.signal.aborted || Promise.reject(error),
      );
    },
    async runTask(id, signal) {
      const queue = machineQueue(local, rt.runner.machine);
      const silence_ms = silenceMsOf("chore", rt.runner);
      const item: WorkItem = { kind: "chore", id, goal_id: null, queue, given_at: 0, silence_ms };
      const options = { workflowId: `${queue}/chores/${id}`, taskQueue, args: [item] };
      const chore = await withRetries(() =>
        client.workflow.start("loopxChore", { ...options, workflowIdConflictPolicy: "USE_EXISTING" }),
      );
      await new Promise((resolve, reject) => {
        const giveUp = (): void => resolve(null);
        signal.addEventListener("abort", giveUp);
        chore
          .result()
          .then(resolve, reject)
          .finally(() => signal.removeEventListener("abort", giveUp));
        if (signal.aborted) giveUp();
      });
    },
  };
}

export async function serve(outer: Runtime, request: WorkerRequest): Promise<{ turns: number }> {
  const sdk = loadSdk();
  const { server, taskQueue, goalId, agentId, parallel } = request;
  const tasks = new TaskGroup();
  const rt = { ...outer, signal: AbortSignal.any([outer.signal, tasks.failed]) };
  const notice = (text: string): void => rt.observe({ type: "notice", text });
  sdk.worker.Runtime.install({
    // Whatever matters to a user comes back as an error, and is told in LoopX's own words.
    logger: new sdk.worker.DefaultLogger("WARN", rt.env.LOOPX_DEBUG ? undefined : () => {}),
    telemetryOptions: { logging: { filter: { core: "WARN" }, forward: {} } },
    shutdownSignals: [],
  });
  const connection = await connect(sdk, server);
  const queue = await queueOf(rt, taskQueue);
  const local = {
    rt,
    tasks,
    stalled: new StalledGoals(rt),
    namespace: server.namespace,
    queue,
    goalId,
    agentId,
    parallel,
  };
  let turns = 0;
  const { look, pause: pauseGoal, turn, poll, chore } = activitiesOf(sdk, local, () => turns++);
  const { machine, pid } = rt.runner;
  const kinds: WorkerOptions[] = [
    { taskQueue, workflowBundle: await sdk.bundleWorkflows(), stickyQueueScheduleToStartTimeout: "2 seconds" },
    { taskQueue: local.queue, activities: { look, pause: pauseGoal } },
    {
      taskQueue: machineQueue(local, machine),
      activities: { poll, chore },
      maxConcurrentActivityTaskExecutions: POLLS_AT_ONCE,
    },
    { taskQueue: turnQueue(local, machine), activities: { turn }, maxConcurrentActivityTaskExecutions: parallel },
  ];
  const common = { connection, namespace: server.namespace, identity: `${pid}@${machine}` };
  const workers: Worker[] = [];
  // The activities space their own heartbeats, so the SDK must not hold one back.
  for (const kind of kinds)
    workers.push(await sdk.worker.Worker.create({ ...common, ...kind, maxHeartbeatThrottleInterval: "1 second" }));

  return withPresence(rt, "loop", goalId ?? null, async (presenceId) => {
    const running = workers.map((worker, index) =>
      worker.run().catch((error) => tasks.start(`worker ${index}`, Promise.reject(error))),
    );
    notice(
      `Machine ${machine} takes work from Temporal at ${server.address}, namespace ${server.namespace}, task queue ${taskQueue}.`,
    );
    const workflows = workflowsOf(sdk, connection, local, request);
    await watch(local, presenceId, workflows).catch((error) => tasks.start("failure", Promise.reject(error)));
    for (const worker of workers) if (worker.getState() === "RUNNING") worker.shutdown();
    await tasks.finish().finally(() => Promise.race([Promise.all(running), pause(LAST_REPORTS_MS)]));
    return { turns };
  });
}
