// Mirrors todos to a table. A row is found by its Key column on every write, so nothing is kept on this side.
import * as v from "valibot";
import type { SharedTodo } from "../../src/features/extensions/protocol.ts";
import { clip } from "../../src/kernel/text.ts";
import { Failure } from "../shared/failure.ts";
import { pace } from "../shared/pace.ts";
import type { App } from "./app.ts";

const [TEXT, NUMBER, CHECKBOX] = [1, 2, 7];
const COLUMNS = {
  Text: TEXT,
  Status: TEXT,
  Priority: NUMBER,
  Verified: CHECKBOX,
  Goal: TEXT,
  Project: TEXT,
  Key: TEXT,
};

const CELL_BYTES = 2000;
const ROWS_A_WRITE = 500;
const KEYS_A_SEARCH = 50;
/** The slowest of the calls used here takes ten a second. */
const GAP_MS = 105;

const Column = v.object({ field_name: v.string() });
/** Text is written as a string, and read as a list of pieces. */
const Cell = v.union([v.string(), v.array(v.object({ text: v.string() }))]);
const Row = v.object({ record_id: v.string(), fields: v.object({ Key: Cell }) });

const textOf = (cell: v.InferOutput<typeof Cell>) =>
  typeof cell === "string" ? cell : cell.map(({ text }) => text).join("");

const inGroups = <T>(size: number, items: T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

const fieldsOf = (project: string, todo: SharedTodo) =>
  ({
    Text: clip(todo.text.toWellFormed(), CELL_BYTES),
    Status: todo.status,
    Priority: todo.priority,
    Verified: todo.verified,
    Goal: todo.goal_id,
    Project: project,
    Key: `${project}/${todo.id}`,
  }) satisfies Record<keyof typeof COLUMNS, unknown>;

export class Table {
  readonly #app: App;
  readonly #path: string;
  readonly #paced = pace(GAP_MS);
  #hasColumns = false;

  constructor(app: App, { base, table }: Record<string, string>) {
    if (!base || !table) throw new Failure("A Base needs both the base and the table setting.");
    this.#app = app;
    this.#path = `bitable/v1/apps/${encodeURIComponent(base)}/tables/${encodeURIComponent(table)}`;
  }

  async addMissingColumns(): Promise<void> {
    if (this.#hasColumns) return;
    const present = (await this.#everyPage("fields?page_size=100", Column)).map(({ field_name }) => field_name);
    for (const [field_name, type] of Object.entries(COLUMNS)) {
      if (!present.includes(field_name)) await this.#call("fields", v.unknown(), { field_name, type });
    }
    this.#hasColumns = true;
  }

  async upsert(project: string, todos: SharedTodo[]): Promise<void> {
    await this.addMissingColumns();
    const wanted = todos.map((todo) => fieldsOf(project, todo));
    const ids = await this.#rowIds(wanted.map(({ Key }) => Key));
    const rows = wanted.map((fields) => ({ record_id: ids.get(fields.Key), fields }));
    const writes = {
      batch_update: rows.filter(({ record_id }) => record_id),
      batch_create: rows.filter(({ record_id }) => !record_id),
    };
    for (const [action, all] of Object.entries(writes)) {
      for (const records of inGroups(ROWS_A_WRITE, all))
        await this.#call(`records/${action}`, v.unknown(), { records });
    }
  }

  /** Asks for these keys alone, so that a write costs the same however large the table is. */
  async #rowIds(keys: string[]): Promise<Map<string, string>> {
    const ids = new Map<string, string>();
    for (const group of inGroups(KEYS_A_SEARCH, keys)) {
      const conditions = group.map((key) => ({ field_name: "Key", operator: "is", value: [key] }));
      const search = { field_names: ["Key"], filter: { conjunction: "or", conditions } };
      for (const row of await this.#everyPage("records/search?page_size=500", Row, search)) {
        ids.set(textOf(row.fields.Key), row.record_id);
      }
    }
    return ids;
  }

  async #everyPage<Item>(path: string, item: v.GenericSchema<Item>, body?: object): Promise<Item[]> {
    const Page = v.object({
      data: v.object({ items: v.nullish(v.array(item)), has_more: v.boolean(), page_token: v.nullish(v.string()) }),
    });
    const items: Item[] = [];
    for (let next = ""; ; ) {
      const { data } = await this.#call(path + next, Page, body);
      items.push(...(data.items ?? []));
      if (!data.has_more) return items;
      if (!data.page_token) throw new Failure("Lark has more rows, but did not say where they start.");
      next = `&page_token=${encodeURIComponent(data.page_token)}`;
    }
  }

  #call<Schema extends v.GenericSchema>(path: string, schema: Schema, body?: object) {
    return this.#paced(() => this.#app.call(`${this.#path}/${path}`, schema, body));
  }
}
