// What any controller does for its own machine, between turns.

import type { Runtime } from "../turn/runtime.ts";
import { reconcile } from "../turn/steps/reconcile.ts";
import { prune } from "./prune.ts";
import type { TaskGroup } from "./task-group.ts";

/** How often an idle controller tries again to publish a branch that lags. */
const PUBLISH_EVERY_MS = 30_000;
const PRUNE_EVERY_MS = 3_600_000;

export class Maintenance {
  readonly #rt: Runtime;
  readonly #tasks: TaskGroup;
  #reconciledAt = -Infinity;
  #prunedAt = -Infinity;

  constructor(rt: Runtime, tasks: TaskGroup) {
    this.#rt = rt;
    this.#tasks = tasks;
  }

  /** Starts one thing, if any is due. `isBehind`: something waits to be reconciled. */
  start(isBehind: boolean, isIdle: boolean): void {
    const [rt, tasks, now] = [this.#rt, this.#tasks, performance.now()];
    if (!tasks.has("upkeep") && (isBehind || (isIdle && now - this.#reconciledAt > PUBLISH_EVERY_MS))) {
      this.#reconciledAt = now;
      tasks.start("upkeep", reconcile(rt));
    } else if (!tasks.has("prune") && now - this.#prunedAt > PRUNE_EVERY_MS) {
      this.#prunedAt = now;
      tasks.start(
        "prune",
        prune(rt).catch(({ message }) => rt.observe({ type: "notice", text: `Pruning failed: ${message}` })),
      );
    }
  }
}
