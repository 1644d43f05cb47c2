import { once } from "node:events";
import { pause } from "../../process/timers.ts";
import type { PostgresServer } from "./server.ts";

const RECONNECT_MS = 2000;

/** One connection that listens for a project's NOTIFY, for as long as this process has a subscriber. */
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
        // Behind a pooler, LISTEN succeeds but hears nothing, so it is trusted only once a test NOTIFY arrives.
        await client.query(`LISTEN "${this.#channel}"`);
        await this.#server.using((connection) => connection.send(`NOTIFY "${this.#channel}"`));
        await once(client, "end", { signal });
      } catch {
        // Subscribers fall back to polling until the connection is back.
      }
      if (!signal.aborted) this.#tell(false);
      client.end().catch(() => {});
      await pause(RECONNECT_MS, signal);
    }
  }
}
