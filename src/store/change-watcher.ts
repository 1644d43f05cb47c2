import { TIMING } from "../kernel/limits.ts";
import { pause } from "../process/timers.ts";
import type { Database } from "./database.ts";

/** Lets a process sleep until the state may have changed: by notification where there is one, and else by polling. */
export class ChangeWatcher {
  readonly #stop = new AbortController();
  readonly #isHearing: () => boolean;
  #heard = new AbortController();
  #lookedAt = performance.now();

  constructor(db: Database) {
    this.#isHearing = db.listen(() => this.#heard.abort(), this.#stop.signal);
  }

  /** Waits for a change since the last call ended. In a busy project it returns no more often than polling would. */
  async next(signal: AbortSignal, withinMs = Infinity): Promise<void> {
    if (this.#isHearing()) {
      await pauseUntilEither(Math.min(withinMs, TIMING.pollWhileListeningMs), signal, this.#heard.signal);
      await pause(Math.max(0, this.#lookedAt + TIMING.pollMs - performance.now()), signal);
    } else await pause(TIMING.pollMs, signal);
    if (this.#heard.signal.aborted) this.#heard = new AbortController();
    this.#lookedAt = performance.now();
  }

  stop(): void {
    this.#stop.abort();
  }
}

/** `AbortSignal.any` would leak memory on a signal that lives for days. */
async function pauseUntilEither(ms: number, ...signals: AbortSignal[]): Promise<void> {
  const over = new AbortController();
  if (signals.some(({ aborted }) => aborted)) return;
  for (const signal of signals) signal.addEventListener("abort", () => over.abort(), { signal: over.signal });
  await pause(ms, over.signal);
  over.abort();
}
