/** Work that runs beside the loop. The first failure aborts `failed`, and `finish` throws it once all have ended. */
export class TaskGroup {
  readonly #running = new Map<string, Promise<void>>();
  readonly #failure = new AbortController();
  #changed = new AbortController();
  readonly failed: AbortSignal = this.#failure.signal;

  has(key: string): boolean {
    return this.#running.has(key);
  }

  count(prefix = ""): number {
    return [...this.#running.keys()].filter((key) => key.startsWith(prefix)).length;
  }

  start(key: string, work: Promise<unknown>): void {
    const ended = work
      .catch((error) => this.#failure.abort(new Error("", { cause: error })))
      .then(() => {
        this.#running.delete(key);
        this.nudge();
      });
    this.#running.set(key, ended);
  }

  nudge(): void {
    this.#changed.abort();
  }

  /** Returns a signal that aborts when a task ends, or `nudge` is called, after this call. */
  watch(): AbortSignal {
    if (this.#changed.signal.aborted) this.#changed = new AbortController();
    return this.#changed.signal;
  }

  async finish(): Promise<void> {
    await Promise.all(this.#running.values());
    if (this.failed.aborted) throw this.failed.reason.cause;
  }
}
