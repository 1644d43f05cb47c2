import { createHash, randomUUID } from "node:crypto";
import type { QueryConfig } from "pg";
import { countUp, SEQUENCES, takeFromCounter } from "../counters.ts";
import type { NewEvent, Sql, Value } from "../database.ts";
import type { Connection, PostgresServer } from "./server.ts";

/** Identifies one commit. It is stored in that commit, so a retry can tell whether an unanswered one went through. */
export interface Receipt {
  connectionId: string;
  number: number;
}

const KEEP_RECEIPTS_MS = 7 * 24 * 3_600_000;
const latestReceipts = new WeakMap<object, Receipt>();
const prepared = new Map<string, { name: string; text: string }>();

/** A statement is named by its hash, so a name means the same SQL in every process. */
function statementOf(text: string): { name: string; text: string } {
  let count = 0;
  const statement = prepared.get(text) ?? {
    name: createHash("sha256").update(text).digest("base64url").slice(0, 22),
    text: text.replace(/\?/g, () => `$${++count}`),
  };
  prepared.set(text, statement);
  return statement;
}

/** A call that takes an advisory lock. The lock with no name is the whole project's. */
export function lockCall(schema: string, name = "", shared = false): string {
  const key = createHash("sha256").update(`${schema} ${name}`).digest().readBigInt64BE();
  return `pg_advisory_xact_lock${shared ? "_shared" : ""}(${key})`;
}

export class Transaction implements Sql {
  now = 0;
  /** Whether statements stay prepared for later transactions. Behind a pooler those run in other sessions. */
  keepsStatements = false;
  readonly appended: NewEvent[] = [];
  /** The error of the first statement that failed. PostgreSQL accepts no other after it, even if the caller goes on. */
  #failure: unknown;
  readonly #server: PostgresServer;
  readonly #connection: Connection;
  readonly #schema: string;
  /** The locks that are held. Null if the transaction locks the whole project, and so needs no others. */
  readonly #locks: Set<string> | null;
  #wrote = false;
  #ended = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(server: PostgresServer, connection: Connection, schema: string, locks: string[] | null) {
    this.#server = server;
    this.#connection = connection;
    this.#schema = schema;
    this.#locks = locks && new Set(locks);
  }

  /** Sends statements one at a time, and none after `end`, when another transaction may have the connection. */
  #send<Row>(query: string | QueryConfig): Promise<Row[]> {
    if (this.#ended) return Promise.reject(new Error("A statement came after its transaction had ended."));
    const rows = this.#queue.then(() =>
      this.#failure ? Promise.reject(this.#failure) : this.#connection.send<Row>(query),
    );
    this.#queue = rows.catch((error) => {
      this.#failure ??= error;
    });
    return rows;
  }

  readonly query = <Row>(text: string, ...values: Value[]): Promise<Row[]> => {
    this.#wrote ||= !/^(SELECT|WITH RECURSIVE)/.test(text);
    const statement = statementOf(text);
    return this.#send(this.keepsStatements ? { ...statement, values } : { text: statement.text, values });
  };

  readonly lock = async (name: string): Promise<void> => {
    if (this.#locks === null || this.#locks.has(name)) return;
    this.#locks.add(name);
    await this.#send(`SELECT ${lockCall(this.#schema, name)}`);
  };

  readonly nextNumber = async (name: string, count = 1): Promise<number> => {
    if (!SEQUENCES.includes(name)) return takeFromCounter(this.query, name, count);
    if (count > 1 && this.#locks) throw new Error("Only a write that runs alone can take a run of these numbers.");
    const next = `nextval('${name}_numbers')`;
    const text = `SELECT ${count === 1 ? next : `setval('${name}_numbers', ${next} + ${count - 1})`} AS last`;
    return ((await this.query<{ last: number }>(text))[0]?.last ?? count) - count + 1;
  };

  readonly append = (event: NewEvent): void => void this.appended.push(event);

  /** If a statement failed, that failure is thrown, even if `work` caught it or threw something else. */
  async run<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const value = await work(this).catch((error) => Promise.reject(this.#failure ?? error));
    if (this.#failure) throw this.#failure;
    return value;
  }

  async holds({ connectionId, number }: Receipt): Promise<boolean> {
    return (await this.query("SELECT 1 FROM receipts WHERE id = ? AND number = ?", connectionId, number)).length > 0;
  }

  /** Null when there is nothing to commit. */
  newReceipt(): Receipt | null {
    if (!this.#wrote && this.appended.length === 0) return null;
    const { connectionId = randomUUID(), number = 0 } = latestReceipts.get(this.#connection.identity) ?? {};
    const receipt = { connectionId, number: number + 1 };
    latestReceipts.set(this.#connection.identity, receipt);
    return receipt;
  }

  #storeEvents(): string[] {
    const { appended } = this;
    if (appended.length === 0) return [];
    const { literal } = this.#server;
    const rows = appended.map(({ goal_id, seq, actor, happening }, index) => {
      const texts = [goal_id, actor, JSON.stringify(happening)].map((text) => (text === null ? "NULL" : literal(text)));
      return `(${appended.length - 1 - index}, ${seq ?? "NULL"}::bigint, ${texts.join(", ")})`;
    });
    return [
      `WITH counted AS (${countUp("'events'", String(appended.length))})
       INSERT INTO events (number, "at", seq, goal_id, actor, happening)
       SELECT last - back, ${this.now}, seq, goal_id, actor, happening
       FROM counted, (VALUES ${rows.join(", ")}) AS given (back, seq, goal_id, actor, happening)`,
      `NOTIFY "${this.#schema}"`,
    ];
  }

  /** Commits in one message. Every goal needs the events' counter, so a slow or suspended client must never hold it. */
  commit({ connectionId, number }: Receipt): Promise<unknown> {
    const old = `SELECT id FROM receipts WHERE since < ${this.now - KEEP_RECEIPTS_MS} FOR UPDATE SKIP LOCKED`;
    const statements = [
      ...(number === 1 ? [`DELETE FROM receipts WHERE id IN (${old})`] : []),
      `INSERT INTO receipts VALUES ('${connectionId}', ${number}, ${this.now})
       ON CONFLICT (id) DO UPDATE SET number = excluded.number, since = excluded.since`,
      ...this.#storeEvents(),
      "COMMIT",
    ];
    return this.#send(statements.join(";\n"));
  }

  /** Undoes whatever was not committed, and gives the connection back. */
  async end(committed: boolean): Promise<void> {
    if (!committed) this.#send("ROLLBACK").catch(() => {});
    this.#ended = true;
    await this.#queue;
    this.#connection.release(this.#failure !== undefined);
  }
}
