// The reconciling and pruning that every controller does for its own machine.

import { prune } from "../turn/prune.ts";
import type { Runtime } from "../turn/runtime.ts";
import { reconcile } from "../turn/steps/reconcile.ts";
import type { TaskGroup } from "./task-group.ts";

/** How often an idle controller tries again to publish a branch that lags. */
const PUBLISH_EVERY_MS = 30_000;
const PRUNE_EVERY_MS = 3_600_000;

/** Returns a function for the loop to call each round, which starts at most one job. */
export function maintainer(rt: Runtime, tasks: TaskGroup): (needsReconciling: boolean, isIdle: boolean) => void {
  let [reconciledAt, prunedAt] = [-Infinity, -Infinity];
  return (needsReconciling, isIdle) => {
    const now = performance.now();
    if (!tasks.has("reconcile") && (needsReconciling || (isIdle && now - reconciledAt > PUBLISH_EVERY_MS))) {
      reconciledAt = now;
      tasks.start("reconcile", reconcile(rt));
    } else if (!tasks.has("prune") && now - prunedAt > PRUNE_EVERY_MS) {
      prunedAt = now;
      tasks.start("prune", prune(rt));
    }
  };
}
