// The workflows, which Temporal replays from history. They hold no rule: they ask what to do, do it and sleep.
import * as workflow from "@temporalio/workflow";
import { type GoalRun, type MachineActivities, type ProjectActivities, WAKE, type WorkItem } from "./messages.ts";

/** A busy goal always has work under way, so its history may grow to this many times the usual length. */
const MOST_OVERDUE = 4;

/** Retrying is safe: a retry carries the same id, and a turn's instance id runs at most once. */
function runActivity(item: WorkItem): Promise<unknown> {
  const activities = workflow.proxyActivities<MachineActivities>({
    taskQueue: item.queue,
    // Work that its machine does not take up is assigned again, perhaps to another machine.
    scheduleToStartTimeout: "1 minute",
    // LoopX bounds a turn itself, and counts only time awake.
    startToCloseTimeout: "365 days",
    heartbeatTimeout: item.silence_ms,
    cancellationType: workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
    retry: { maximumAttempts: 3 },
  });
  return activities[item.kind](item);
}

export async function loopxChore(item: WorkItem): Promise<void> {
  await runActivity(item);
}

export async function loopxGoal(run: GoalRun): Promise<void> {
  const { look, pause } = workflow.proxyActivities<ProjectActivities>({
    taskQueue: run.queue,
    startToCloseTimeout: "15 seconds",
    retry: { maximumInterval: "15 seconds" },
  });
  const underWay = new Set<WorkItem>();
  let woken = false;
  workflow.setHandler(workflow.defineSignal(WAKE), () => {
    woken = true;
  });

  const start = async (item: WorkItem): Promise<void> => {
    underWay.add(item);
    // A failure is ignored here, since the database records what came of the work.
    await runActivity(item).catch(() => {});
    underWay.delete(item);
    woken = true;
  };

  try {
    // Turns that are left behind here go on to their ends, and their events wake the next run.
    while (workflow.workflowInfo().historyLength < run.history_events * (underWay.size > 0 ? MOST_OVERDUE : 1)) {
      woken = false;
      const { scheduler_hint, orders, sleep_ms } = await look(run.goal_id, [...underWay]);
      for (const item of orders) void start(item);
      if (scheduler_hint.action === "stop" && underWay.size === 0 && !woken) return;
      if (!woken) await workflow.condition(() => woken, sleep_ms);
    }
  } catch (error) {
    // Cancelling pauses the goal, or else its next event would start the workflow again.
    if (workflow.isCancellation(error))
      await workflow.CancellationScope.nonCancellable(() =>
        pause(run.goal_id).then(() => workflow.condition(() => underWay.size === 0)),
      );
    throw error;
  }
  await workflow.continueAsNew<typeof loopxGoal>(run);
}
