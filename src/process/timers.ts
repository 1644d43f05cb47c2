const TICK_MS = 100;
/** A longer gap between ticks means that the machine slept or the process was suspended. */
const LONGEST_TICK_MS = 1000;

/** Counts only the time for which this process was running, so that closing a laptop causes no timeout. */
export class Stopwatch {
  #elapsedMs = 0;
  #last = performance.now();
  readonly #timer: NodeJS.Timeout;
  readonly #expiry = new AbortController();
  /** Aborts when the limit has passed. */
  readonly signal: AbortSignal = this.#expiry.signal;

  constructor(limitMs = Infinity) {
    this.#timer = setInterval(() => {
      if (this.elapsedMs() >= limitMs) this.#expiry.abort();
    }, TICK_MS);
  }

  elapsedMs(): number {
    const now = performance.now();
    const gapMs = now - this.#last;
    this.#elapsedMs += gapMs > LONGEST_TICK_MS ? TICK_MS : gapMs;
    this.#last = now;
    return Math.round(this.#elapsedMs);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}

/** Ends early, and without an error, when the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", done);
  });
}

/** Repeats `work`, one run at a time. The returned function stops the repeats, and waits for a run in progress. */
export function repeat(everyMs: number, work: () => Promise<void>): () => Promise<void> {
  const stopped = new AbortController();
  const rounds = (async () => {
    for (await pause(everyMs, stopped.signal); !stopped.signal.aborted; await pause(everyMs, stopped.signal))
      await work();
  })();
  return () => {
    stopped.abort();
    return rounds;
  };
}
