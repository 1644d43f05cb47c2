// The connections to one PostgreSQL database.
import type { Client, ClientConfig, QueryConfig, QueryResult } from "pg";
import { NO_RETRY, retrying } from "../../process/retry.ts";
import type { Address } from "./address.ts";
import { type Candidate, connectByAny } from "./fallback.ts";
import { asRefusal, ServerFull } from "./faults.ts";
import { TLS_PARAMETERS, tlsAttempts } from "./tls.ts";

type Driver = typeof import("#pg");

const BIGINT = 20;
const MOST_CONNECTIONS = 8;
const CONNECT_TIMEOUT_MS = 10_000;
/** A network that drops packets gives no error, so queries time out. This is longer than any wait for a lock. */
const ANSWER_TIMEOUT_MS = 120_000;

/** One connection, lent for one transaction. */
export interface Connection {
  /** This object stays the same for as long as the underlying connection lasts. */
  identity: object;
  /** The server process that was named at login. A pooler has no single one to name, and makes a number up. */
  pid: number | undefined;
  /** A plain string may hold several statements. Returns the rows of the last. */
  send<Row>(query: string | QueryConfig): Promise<Row[]>;
  /** A connection that has failed is closed, so that the server rolls back whatever it began. */
  release(failed: boolean): void;
}

export class PostgresServer {
  readonly url: string;
  readonly literal: (text: string) => string;
  readonly #driver: Driver;
  readonly #candidates: Candidate[];
  #chosen: Candidate;

  private constructor(driver: Driver, { url, password }: Address, answerTimeoutMs: number) {
    const types = new driver.TypeOverrides();
    types.setTypeParser(BIGINT, Number);
    this.url = url;
    this.literal = driver.escapeLiteral;
    this.#driver = driver;
    const withoutTls = new URL(url);
    for (const name of TLS_PARAMETERS) withoutTls.searchParams.delete(name);
    const common: ClientConfig = {
      ...{ fallback_application_name: "loopx", types, keepAlive: true, keepAliveInitialDelayMillis: 30_000 },
      ...{ connectionTimeoutMillis: CONNECT_TIMEOUT_MS, query_timeout: answerTimeoutMs },
      ...driver.toClientConfig(driver.parse(withoutTls.href)),
      password: password ?? undefined,
    };
    // The driver takes its other variables from this process's environment too.
    const host = common.host || process.env.PGHOST || "localhost";
    this.#candidates = tlsAttempts(new URL(url).searchParams, host, process.env).map(({ ssl, warning }) => {
      const config = { ...common, ssl };
      const pool = new driver.Pool({ ...config, Client: driver.Client, max: MOST_CONNECTIONS, allowExitOnIdle: true });
      return { config, pool: pool.on("error", () => {}), warning };
    });
    this.#chosen = this.#candidates[0] as Candidate;
  }

  /** No connection is opened until the first query. */
  static async at(address: Address, answerTimeoutMs = ANSWER_TIMEOUT_MS): Promise<PostgresServer> {
    const driver = await import("#pg");
    try {
      return new PostgresServer(driver, address, answerTimeoutMs);
    } catch (error) {
      throw asRefusal(error, address.url);
    }
  }

  readonly #explain = (error: unknown): never => {
    throw asRefusal(error, this.url);
  };

  async borrow(): Promise<Connection> {
    const [chosen, client] = await connectByAny(this.#candidates, this.#chosen, this.url).catch(this.#explain);
    this.#chosen = chosen;
    return {
      identity: client,
      pid: (client as { processID?: number }).processID,
      send: async (query) => {
        const results: QueryResult | QueryResult[] = await client.query(query).catch(this.#explain);
        return [results].flat().at(-1)?.rows ?? [];
      },
      release: (failed) => client.release(failed),
    };
  }

  /** Lends a connection for work outside any project's transactions. It waits a little for a server that is full. */
  async using<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const isFull = (error: unknown): error is ServerFull => error instanceof ServerFull;
    const connection = await retrying(NO_RETRY, CONNECT_TIMEOUT_MS, () => this.borrow(), isFull);
    const value = await work(connection).catch((error) => {
      connection.release(true);
      throw error;
    });
    connection.release(false);
    return value;
  }

  /** Makes a client that does not belong to the pool. */
  newClient(): Client {
    return new this.#driver.Client(this.#chosen.config);
  }

  async close(): Promise<void> {
    await Promise.all(this.#candidates.map(({ pool }) => pool.end()));
  }
}
