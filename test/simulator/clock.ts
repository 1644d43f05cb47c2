// Virtual time. One event runs at a time, with all that follows from it, so the order of everything is the seed's.
import { setImmediate } from "node:timers/promises";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

/** Whose an event is. A dead owner's events never run, which is all that being killed means. */
export interface Owner {
  alive: boolean;
  frozenUntil: number;
}

export interface Timer {
  at: number;
  owner: Owner;
  everyMs: number | null;
  cancelled: boolean;
  run(): unknown;
}

/** The simulated people, whom nothing kills. */
export const OUTSIDE: Owner = { alive: true, frozenUntil: 0 };

export class Clock {
  /** The clock that the product's timers are on. */
  static current: Clock;
  /** Hours before Europe's clocks go forward, and before any real file was written, so none ever looks old. */
  now = Date.UTC(2020, 2, 28, 20);
  /** Whose code is running, and so whose a new timer is. */
  running = OUTSIDE;
  readonly #queue: Timer[] = [];

  after(ms: number, owner: Owner, run: () => unknown, everyMs: number | null = null): Timer {
    const timer = { at: this.now + ms, owner, everyMs, cancelled: false, run };
    this.#enqueue(timer, timer.at);
    return timer;
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, this.running, resolve));
  }

  /** For real input and output, such as a query to PostgreSQL: time stands still until it is done. */
  hold<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => this.after(0, this.running, () => work().then(resolve, reject)));
  }

  #enqueue(timer: Timer, at: number): void {
    timer.at = at;
    this.#queue.splice(this.#queue.findLastIndex((other) => other.at <= at) + 1, 0, timer);
  }

  async runUntil(isOver: () => boolean): Promise<void> {
    while (!isOver()) {
      const timer = this.#queue.shift();
      if (!timer) throw new Error("Everything waits, and nothing is left to happen.");
      if (timer.cancelled || !timer.owner.alive) continue;
      this.now = timer.at;
      if (timer.owner.frozenUntil > this.now) {
        this.#enqueue(timer, timer.owner.frozenUntil);
        continue;
      }
      if (timer.everyMs !== null) this.#enqueue(timer, this.now + timer.everyMs);
      this.running = timer.owner;
      await timer.run();
      // Every promise that the event has set going runs out before the next one.
      await setImmediate();
    }
  }
}
