import { once } from "node:events";
import { pause } from "../../process/timers.ts";
import type { PostgresServer } from "./server.ts";

const RECONNECT_MS = 2000;

/** One connection that hears a project's NOTIFY, for as long as anyone in this process wants to know. */
export class Listener {
  readonly #server: PostgresServer;
  readonly #channel: string;
  readonly #callbacks = new Set<() => void>();
  #stop = new AbortController();
  #hearing = false;

  constructor(server: PostgresServer, channel: string) {
    this.#server = server;
    this.#channel = channel;
  }

  add(onChange: () => void, signal: AbortSignal): () => boolean {
    if (signal.aborted) return () => false;
    this.#callbacks.add(onChange);
    if (this.#callbacks.size === 1) {
      this.#stop = new AbortController();
      void this.#stayConnected(this.#stop.signal);
    }
    signal.addEventListener("abort", () => {
      this.#callbacks.delete(onChange);
      if (this.#callbacks.size === 0) this.stop();
    });
    return () => this.#hearing;
  }

  stop(): void {
    this.#hearing = false;
    this.#stop.abort();
  }

  #tell(hearing: boolean): void {
    this.#hearing = hearing;
    for (const callback of this.#callbacks) callback();
  }

  async #stayConnected(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const client = this.#server.newClient().on("notification", () => signal.aborted || this.#tell(true));
      try {
        await client.connect();
        // It counts as working only once it has heard itself: behind a pooler, LISTEN succeeds and then hears nothing.
        await client.query(`LISTEN "${this.#channel}"`);
        await this.#server.using((connection) => connection.send(`NOTIFY "${this.#channel}"`));
        await once(client, "end", { signal });
      } catch {
        // Whoever waits polls meanwhile.
      }
      if (!signal.aborted) this.#tell(false);
      client.end().catch(() => {});
      await pause(RECONNECT_MS, signal);
    }
  }
}
