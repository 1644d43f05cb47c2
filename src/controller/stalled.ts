// A goal that cannot run on this machine is set aside for a while, so that the others go on.

import { TIMING } from "../kernel/limits.ts";
import { Refusal, type RefusalCode } from "../kernel/refusal.ts";
import type { Runtime } from "../turn/runtime.ts";

/** What one goal may lack: its commits, its sandbox, or its recipe's service. Any other fault would stop every goal. */
const OF_ONE_GOAL: RefusalCode[] = ["git_failed", "no_sandbox", "no_token", "service_failed"];

export class StalledGoals {
  readonly #observe: Runtime["observe"];
  readonly #stalls = new Map<string, { refusal: Refusal; until: number }>();

  constructor({ observe }: Pick<Runtime, "observe">) {
    this.#observe = observe;
  }

  /** Returns null if the goal had to be set aside. */
  async attempt<T>(goalId: string, work: Promise<T>): Promise<T | null> {
    try {
      const result = await work;
      this.#stalls.delete(goalId);
      return result;
    } catch (error) {
      if (!(error instanceof Refusal && OF_ONE_GOAL.includes(error.code))) throw error;
      if (error.message !== this.#stalls.get(goalId)?.refusal.message)
        this.#observe({ type: "notice", text: `Goal ${goalId} is set aside. ${error.message} ${error.hint}` });
      this.#stalls.set(goalId, { refusal: error, until: performance.now() + TIMING.firstBackoffMs });
      return null;
    }
  }

  ids(): string[] {
    return [...this.#stalls.keys()].filter((id) => this.refusalOf(id));
  }

  /** Why the goal is set aside, if it is. */
  refusalOf(goalId: string): Refusal | null {
    const stall = this.#stalls.get(goalId);
    return stall && performance.now() < stall.until ? stall.refusal : null;
  }
}
