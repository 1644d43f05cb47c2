// One Temporal worker, from its first connection to its last turn.
import type { NativeConnection, Worker, WorkerOptions } from "@temporalio/worker";
import { POLLS_AT_ONCE } from "../../controller/polls.ts";
import { TaskGroup } from "../../controller/task-group.ts";
import { type RetryPolicy, retrying } from "../../process/retry.ts";
import { pause } from "../../process/timers.ts";
import { projectIdOf } from "../../project/identity.ts";
import { whilePresent } from "../../project/presence.ts";
import { fingerprint } from "../../project/project.ts";
import type { Runtime } from "../../turn/runtime.ts";
import { activitiesOf } from "./activities.ts";
import { call, connect, type Server } from "./connection.ts";
import { silenceMsOf } from "./look.ts";
import { type GoalRun, type Order, WAKE } from "./messages.ts";
import { loadSdk, type Sdk } from "./sdk.ts";
import { type Workflows, watch } from "./watch.ts";
import { machineQueue, type Post, turnQueue } from "./workers.ts";

export interface WorkerRequest extends Pick<Post, "goalId" | "agentId" | "parallel"> {
  server: Server;
  taskQueue: string;
  historyEvents: number;
  retryPolicy: RetryPolicy;
}

/** With its server away, the SDK would go on for ever trying to report what has ended. */
const LAST_REPORTS_MS = 5000;

/** A copy of a folder has its id, and shares none of its work. */
async function queueOf(rt: Runtime, taskQueue: string): Promise<string> {
  const folder = rt.project.connection ? "" : `-${fingerprint(rt.project.root).slice(-6)}`;
  return `${taskQueue}/${await projectIdOf(rt)}${folder}`;
}

function workflowsOf(sdk: Sdk, connection: NativeConnection, post: Post, request: WorkerRequest): Workflows {
  const { rt } = post;
  const { server, taskQueue, historyEvents } = request;
  const client = new sdk.client.Client({ connection, namespace: server.namespace });
  const patiently = <T>(work: () => Promise<T>): Promise<T> =>
    retrying({ ...request.retryPolicy, signal: rt.signal }, Infinity, () => call(connection, server, work));
  return {
    async wake(goalId) {
      const run: GoalRun = { goal_id: goalId, queue: post.queue, history_events: historyEvents };
      const options = { workflowId: `${post.queue}/goals/${goalId}`, taskQueue, args: [run], signal: WAKE };
      await patiently(() => client.workflow.signalWithStart("loopxGoal", options)).catch(
        (error) => rt.signal.aborted || Promise.reject(error),
      );
    },
    async order(id, signal) {
      const queue = machineQueue(post, rt.runner.machine);
      const order: Order = { kind: "chore", id, goal_id: null, queue, given_at: 0, silence_ms: silenceMsOf(rt.runner) };
      const options = { workflowId: `${queue}/chores/${id}`, taskQueue, args: [order] };
      const chore = await patiently(() =>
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
  const post = { rt, tasks, namespace: server.namespace, queue, goalId, agentId, parallel };
  let turns = 0;
  const { look, pause: pauseGoal, turn, poll, chore } = activitiesOf(sdk, post, () => turns++);
  const { machine, pid } = rt.runner;
  const kinds: WorkerOptions[] = [
    { taskQueue, workflowBundle: await sdk.bundleWorkflows(), stickyQueueScheduleToStartTimeout: "2 seconds" },
    { taskQueue: post.queue, activities: { look, pause: pauseGoal } },
    {
      taskQueue: machineQueue(post, machine),
      activities: { poll, chore },
      maxConcurrentActivityTaskExecutions: POLLS_AT_ONCE,
    },
    { taskQueue: turnQueue(post, machine), activities: { turn }, maxConcurrentActivityTaskExecutions: parallel },
  ];
  const common = { connection, namespace: server.namespace, identity: `${pid}@${machine}` };
  const workers: Worker[] = [];
  // A request to cancel comes with the answer to a heartbeat.
  for (const kind of kinds)
    workers.push(await sdk.worker.Worker.create({ ...common, ...kind, maxHeartbeatThrottleInterval: "2 seconds" }));

  return whilePresent(rt, "loop", goalId ?? null, async (presenceId) => {
    const running = workers.map((worker, index) =>
      worker.run().catch((error) => tasks.start(`worker ${index}`, Promise.reject(error))),
    );
    notice(
      `Machine ${machine} takes work from Temporal at ${server.address}, namespace ${server.namespace}, task queue ${taskQueue}.`,
    );
    const workflows = workflowsOf(sdk, connection, post, request);
    await watch(post, presenceId, workflows).catch((error) => tasks.start("failure", Promise.reject(error)));
    for (const worker of workers) if (worker.getState() === "RUNNING") worker.shutdown();
    await tasks.finish().finally(() => Promise.race([Promise.all(running), pause(LAST_REPORTS_MS)]));
    return { turns };
  });
}
