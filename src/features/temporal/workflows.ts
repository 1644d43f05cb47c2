// Runs in Temporal's sandbox, and is replayed from history. It asks what to do, does it and sleeps: it knows no rule.
import * as workflow from "@temporalio/workflow";
import { type GoalRun, type MachineActivities, type Order, type ProjectActivities, WAKE } from "./messages.ts";

/** A busy goal is never between orders, so its history may grow to this many times its usual length. */
const MOST_OVERDUE = 4;

/** A retry names the same order, and a turn's instance id runs at most once. */
function carryOut(order: Order): Promise<unknown> {
  const activities = workflow.proxyActivities<MachineActivities>({
    taskQueue: order.queue,
    // One that its machine does not take up is given again, perhaps to another.
    scheduleToStartTimeout: "1 minute",
    // LoopX bounds a turn itself, and counts only time awake.
    startToCloseTimeout: "365 days",
    heartbeatTimeout: order.silence_ms,
    cancellationType: workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
    retry: { maximumAttempts: 3 },
  });
  return activities[order.kind](order);
}

export async function loopxChore(order: Order): Promise<void> {
  await carryOut(order);
}

export async function loopxGoal(run: GoalRun): Promise<void> {
  const { look, pause } = workflow.proxyActivities<ProjectActivities>({
    taskQueue: run.queue,
    startToCloseTimeout: "15 seconds",
    retry: { maximumInterval: "15 seconds" },
  });
  const underWay = new Set<Order>();
  let woken = false;
  workflow.setHandler(workflow.defineSignal(WAKE), () => {
    woken = true;
  });

  const start = async (order: Order): Promise<void> => {
    underWay.add(order);
    // However it ended, the database knows what came of it.
    await carryOut(order).catch(() => {});
    underWay.delete(order);
    woken = true;
  };

  try {
    // Turns that are left behind here go on to their ends, and their events wake the next run.
    while (workflow.workflowInfo().historyLength < run.history_events * (underWay.size > 0 ? MOST_OVERDUE : 1)) {
      woken = false;
      const { scheduler_hint, orders, sleep_ms } = await look(run.goal_id, [...underWay]);
      for (const order of orders) void start(order);
      if (scheduler_hint.action === "stop" && underWay.size === 0 && !woken) return;
      if (!woken) await workflow.condition(() => woken, sleep_ms);
    }
  } catch (error) {
    // Or the goal's next event would start it again.
    if (workflow.isCancellation(error))
      await workflow.CancellationScope.nonCancellable(() =>
        pause(run.goal_id).then(() => workflow.condition(() => underWay.size === 0)),
      );
    throw error;
  }
  await workflow.continueAsNew<typeof loopxGoal>(run);
}
