// Waits out a server that is away.
import { Refusal } from "../kernel/refusal.ts";
import { pause } from "./timers.ts";

export interface RetryPolicy {
  /** A loop waits for as long as it takes. Any other call gives up soon. */
  endless: boolean;
  signal: AbortSignal;
  notice(text: string): void;
}

export const NO_RETRY: RetryPolicy = { endless: false, signal: new AbortController().signal, notice() {} };

/** After Ctrl-C there is still a turn to put on record. */
const AFTER_ABORT_MS = 3000;
const LONGEST_PAUSE_MS = 2000;
/** A shorter outage is not worth a word. */
const TRIES_BEFORE_NOTICE = 4;

export const isOutage = (error: unknown): error is Refusal => error instanceof Refusal && error.code === "unavailable";

export async function retrying<T>(retryPolicy: RetryPolicy, limitMs: number, work: () => Promise<T>): Promise<T> {
  for (let tries = 1, waitedMs = 0; ; tries++) {
    const startedAt = performance.now();
    try {
      return await work();
    } catch (error) {
      // A first try may have failed only because this process was suspended, so its time does not count.
      if (tries > 1) waitedMs += performance.now() - startedAt;
      const mostMs = retryPolicy.signal.aborted ? AFTER_ABORT_MS : retryPolicy.endless ? Infinity : limitMs;
      if (!isOutage(error) || waitedMs >= mostMs) throw error;
      if (tries === TRIES_BEFORE_NOTICE) retryPolicy.notice(`${error.message} Trying again.`);
      const pauseMs = Math.min(25 * 2 ** tries, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
      await pause(pauseMs);
      waitedMs += pauseMs;
    }
  }
}
