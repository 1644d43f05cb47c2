// The guard on types, tried on a small library whose declarations change in one place at a time.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { exportsOf } from "./shapes.ts";
import { lostFrom } from "./surface.ts";
import { exportedTypes } from "./typed-surface.ts";

const RELEASED = `
interface Todo { id: string; check: string | null; status: "open" | "done"; cost: number; children: Todo[] }
type Happening = { type: "added"; todo: string } | { type: "ended"; todo: string; why: string } | { type: "paused" };
interface Query { goal: string; limit?: number | string; order?: "new" | "old" }
export declare function list(query: Query, all?: boolean): Promise<{ todos: Todo[]; last: Happening }>;
export interface OpenOptions { host?: (turn: { brief: string }) => { summary?: string } }
export {};`;

/** What changes, the text before and after, and the line that must then fail. */
const BREAKING = [
  ["an output changes type", "cost: number", "cost: string", "gives typeof list().then.todos[].cost: number"],
  ["an output becomes nullable", "id: string", "id: string | null", "gives typeof list().then.todos[].id: string"],
  ["an output becomes optional", "id: string", "id?: string", "gives typeof list().then.todos[].id: string"],
  ["an output becomes unknown", "id: string", "id: any", "gives typeof list().then.todos[].id: string"],
  ["an output's word is renamed", '"done"', '"closed"', 'gives typeof list().then.todos[].status: "done" | "open"'],
  ["a list becomes one item", "todos: Todo[]", "todos: Todo", "gives typeof list().then.todos: array"],
  ["a list becomes read-only", "todos: Todo[]", "todos: readonly Todo[]", "gives typeof list().then.todos: array"],
  ["one variant loses a field", "todo: string; why", "why", 'gives typeof list().then.last{type="ended"}.todo: string'],
  ["a result is no longer a promise", "Promise<", "Readonly<", "gives typeof list(): promise"],
  ["an input accepts less", "number | string", "number", "takes typeof list(1).limit: number | string | undefined"],
  ["an input loses a choice", ' | "old"', "", 'takes typeof list(1).order: "new" | "old" | undefined'],
  ["an input becomes a choice", "goal: string", 'goal: "g"', "takes typeof list(1).goal: string"],
  ["an input becomes required", "limit?", "limit", "takes typeof list(1): requires only goal"],
  ["a new input is required", "goal: string", "goal: string; by: string", "takes typeof list(1): requires only goal"],
  ["a parameter becomes required", "all?", "all", "takes typeof list(…): requires only 1"],
  ["a callback is given less", "brief: string", "brief?: string", "gives OpenOptions.host(1).brief: string"],
  ["a callback must return more", "summary?", "summary", "takes OpenOptions.host(): requires only"],
];

const COMPATIBLE = [
  ["an output gains a field", "cost: number", "cost: number; proof: string | null"],
  ["an output's union gains a word", '"done"', '"done" | "blocked"'],
  ["an output is no longer nullable", "string | null", "string"],
  ["an output's string becomes a union", "id: string", 'id: "a" | "b"'],
  ["a union gains a variant", '{ type: "paused" }', '{ type: "paused" } | { type: "failed"; why: number }'],
  ["every variant gains one variant's field", '{ type: "paused" }', '{ type: "paused"; todo: string }'],
  ["an object is split into variants", "todos: Todo[]", 'todos: (Todo & ({ by: "a" } | { by: "b"; n: 1 }))[]'],
  ["an input accepts more", "goal: string", "goal?: string | null"],
  ["an input's choice becomes any string", '"new" | "old"', "string"],
  ["a new input is optional", "goal: string", "goal: string; by?: string"],
  ["a new parameter is optional", "all?: boolean", "all?: boolean, more?: number"],
  ["a callback is given more", "brief: string }", "brief: string; mode: string }, more: number"],
  ["an internal type is renamed", "Todo", "Task"],
  ["an internal type moves to another file", /^interface Todo.*$/gm, 'import type { Todo } from "./moved.js";'],
];

const lostAfter = new Map<string, string[]>();

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "loopx-types-"));
  const changes = [...BREAKING, ...COMPATIBLE];
  const texts = [RELEASED, ...changes.map(([, before, after]) => RELEASED.replaceAll(before, after))];
  expect(new Set(texts).size).toBe(texts.length);
  const files = texts.map((_, at) => join(folder, `${at}.d.ts`));
  for (const [at, file] of files.entries()) writeFileSync(file, texts[at]);
  writeFileSync(join(folder, "moved.d.ts"), `export ${RELEASED.split("\n")[1]}`);
  const [released, ...changed] = exportsOf(files, []).map((exported) => exportedTypes(exported));
  for (const [at, [name]] of changes.entries()) lostAfter.set(name, lostFrom(released, changed[at]));
  return () => rmSync(folder, { recursive: true });
});

test.for(BREAKING)("the guard fails when %s", ([name, , , line]) => {
  expect(lostAfter.get(name)).toContain(line);
});

test.for(COMPATIBLE)("the guard passes when %s", ([name]) => {
  expect(lostAfter.get(name)).toEqual([]);
});
