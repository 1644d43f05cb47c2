import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Client } from "pg";
import { pause } from "../../process/timers.ts";
import type { PostgresServer } from "./server.ts";

const RECONNECT_MS = 2000;
const PROBE_CHANNEL = "loopx probe";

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

  /**
   * Behind a transaction pooler, LISTEN succeeds, but subscribes a session that is then lent to other clients.
   * So the project's channel is subscribed to only once a probe has come back on a channel of its own.
   */
  async #listen(client: Client, signal: AbortSignal): Promise<void> {
    const probe = randomUUID();
    const tell = (): void => void (signal.aborted || this.#tell(true));
    client.on("notification", ({ channel, payload }) => {
      if (channel === this.#channel && this.#hearing) tell();
      if (payload === probe)
        client.query(`UNLISTEN "${PROBE_CHANNEL}"; LISTEN "${this.#channel}"`).then(tell, () => client.end());
    });
    await client.connect();
    await client.query(`LISTEN "${PROBE_CHANNEL}"`);
    await this.#server.using((connection) => connection.send(`NOTIFY "${PROBE_CHANNEL}", '${probe}'`));
  }

  async #stayConnected(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const client = this.#server.newClient();
      try {
        await Promise.all([this.#listen(client, signal), once(client, "end", { signal })]);
      } catch {
        // Subscribers fall back to polling until the connection is back.
      }
      if (!signal.aborted) this.#tell(false);
      client.end().catch(() => {});
      await pause(RECONNECT_MS, signal);
    }
  }
}
