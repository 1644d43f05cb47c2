import type { Sql } from "./database.ts";
import { Table } from "./table.ts";

const memos = new Table<{ id: string; number: number; goal_id: string; kind: string; value: unknown }>("memos", {
  json: ["value"],
});

/** One kind of thing that a recipe or a delivery remembers: once for a goal, or once for each key. Write it under the goal's lock. */
export class Memo<Value> {
  readonly #kind: string;

  constructor(kind: string) {
    this.#kind = kind;
  }

  #id(goalId: string, key: string): string {
    return `${goalId} ${this.#kind} ${key}`;
  }

  async find(sql: Sql, goalId: string, key = ""): Promise<Value | null> {
    return ((await memos.get(sql, this.#id(goalId, key)))?.value ?? null) as Value | null;
  }

  /** Like `find`, for a memo that was written when the goal started and so must exist. */
  async get(sql: Sql, goalId: string): Promise<Value> {
    const value = await this.find(sql, goalId);
    if (value === null) throw new Error(`Goal ${goalId} has lost its ${this.#kind}.`);
    return value;
  }

  /** Oldest first. */
  async latest(sql: Sql, goalId: string, limit = Number.MAX_SAFE_INTEGER): Promise<Value[]> {
    const clauses = "WHERE goal_id = ? AND kind = ? ORDER BY number DESC LIMIT ?";
    return (await memos.all(sql, clauses, goalId, this.#kind, limit)).map(({ value }) => value as Value).reverse();
  }

  async put(sql: Sql, goalId: string, value: Value, key = ""): Promise<void> {
    const id = this.#id(goalId, key);
    if (await memos.get(sql, id)) return memos.update(sql, id, { value });
    await memos.insert(sql, { id, number: await memos.nextNumber(sql), goal_id: goalId, kind: this.#kind, value });
  }

  forgetAll(sql: Sql, goalId: string): Promise<void> {
    return memos.delete(sql, "WHERE goal_id = ? AND kind = ?", goalId, this.#kind);
  }

  forget(sql: Sql, goalId: string, key = ""): Promise<void> {
    return memos.remove(sql, this.#id(goalId, key));
  }
}
