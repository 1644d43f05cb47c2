// Runs features' work beside the loop, such as delivering the outbox. It never stops a turn or keeps the loop alive.
import { setImmediate } from "node:timers/promises";
import { TIMING } from "../kernel/limits.ts";
import type { Sql } from "../store/database.ts";
import type { BackgroundTask } from "../turn/hooks.ts";
import type { Runtime } from "../turn/runtime.ts";

export async function dueBackgroundTasks(rt: Runtime, sql: Sql): Promise<BackgroundTask[]> {
  const due: BackgroundTask[] = [];
  for (const hooks of rt.hooks) due.push(...((await hooks.backgroundTasks?.(rt, sql)) ?? []));
  return due;
}

export class BackgroundTasks {
  readonly #rt: Runtime;
  readonly #running = new Map<string, Promise<void>>();
  /** A task that throws has no back-off of its own, so it is not started again before this time. */
  readonly #restsUntil = new Map<string, number>();
  readonly #endLasting = new AbortController();
  readonly #endAll = new AbortController();

  constructor(rt: Runtime) {
    this.#rt = rt;
  }

  start(backgroundTasks: BackgroundTask[]): void {
    for (const { id, lasting, run } of backgroundTasks) {
      if (this.#running.has(id) || performance.now() < (this.#restsUntil.get(id) ?? 0)) continue;
      const signal = AbortSignal.any([this.#rt.signal, (lasting ? this.#endLasting : this.#endAll).signal]);
      const work = run({ ...this.#rt, signal }).catch(({ message }) => {
        this.#restsUntil.set(id, performance.now() + TIMING.firstBackoffMs);
        if (!signal.aborted) this.#rt.observe({ type: "notice", text: `${id} failed: ${message}` });
      });
      const ended = work.then(() => void this.#running.delete(id));
      this.#running.set(id, ended);
    }
  }

  /** Runs the tasks that are still due, for a short while. What is left stays due for the next controller. */
  async finish(): Promise<void> {
    this.#endLasting.abort();
    const timer = setTimeout(() => this.#endAll.abort(), TIMING.backgroundDrainMs);
    try {
      while (!this.#rt.signal.aborted && !this.#endAll.signal.aborted) {
        this.start(
          (await this.#rt.db.read((sql) => dueBackgroundTasks(this.#rt, sql))).filter(({ lasting }) => !lasting),
        );
        if (this.#running.size === 0) return;
        await Promise.race(this.#running.values());
        // SQLite answers synchronously, so without this yield no timer or signal handler would ever run.
        await setImmediate();
      }
    } finally {
      clearTimeout(timer);
      this.#endAll.abort();
      await Promise.all(this.#running.values());
    }
  }
}
