import { readFileSync } from "node:fs";
import * as v from "valibot";
import { beforeAll, expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/catalogue.ts";
import { breaches, commandSurface, currentSurface, linesOf, lostFrom, withAdditions } from "./surface.ts";

const recorded = linesOf(readFileSync(new URL("surface.txt", import.meta.url), "utf8"));
let current: string[];
beforeAll(() => {
  current = currentSurface();
});

test("nothing that was released is gone, or has changed its type", () => {
  expect(breaches(recorded, current)).toEqual([]);
});

test.each([
  "command gate approve: --for-goal",
  "command gate answer: argument 2 text VALUE",
  "result status: .goals[].quota.spent.usd",
  "result turn run-once: .turn.usage.cost_usd",
  "result --dry-run: .plan",
  "error lease_lost",
  "event gate_opened",
  "route GET /api/events",
  "mcp todo_claim: lease",
  "export normalizeTurnInstanceId",
  "export OpenOptions: .hosts",
  "method quota.shouldRun",
])("the loss of %s would be caught", (line) => {
  expect(recorded).toContain(line);
  const without = current.filter((each) => each !== line);
  expect(lostFrom([line], without)).toEqual([line]);
  expect(withAdditions([line], without)).toContain(line);
});

test.each([
  ["gives loopx.gate.list().then.gates[].question: string", "null | string"],
  ["gives loopx.status().then.goals[].quota.spent.usd: null | number", "null | string"],
  ['gives LoopEvent{type="gate_opened"}.gate_id: string', "string | undefined"],
  ["takes loopx.todo.add(1).priority: number | string | undefined", "number | undefined"],
  ["takes typeof normalizeTurnInstanceId(1): null | string | undefined", "string"],
  ["takes AgentResult.usage.cost_usd: number | undefined", "number"],
])("the snapshot has %s, and would catch %s there", (line, kinds) => {
  expect(recorded).toContain(line);
  const changed = line.replace(/: .*/, `: ${kinds}`);
  expect(breaches([line], [changed])).toEqual([`${line}\n  now: ${changed}`]);
});

const [todoAdd, todoList] = ["todo add", "todo list"].map((name) => COMMANDS.find((op) => op.name === name));
const required = (schema, placeholder = "X") => ({ ...schema, placeholder });
const optional = (schema, placeholder = "X") => required(v.optional(schema), placeholder);

function lostBy(op, change: object): string[] {
  const fields = Object.fromEntries(Object.entries({ ...op.fields, ...change }).filter(([, field]) => field));
  return lostFrom(commandSurface(op), commandSurface({ ...op, fields }));
}

test("a flag or a choice that goes is a removal, and so is a field that becomes required", () => {
  expect(lostBy(todoAdd, { parent: null })).toEqual([
    "command todo add: --parent VALUE",
    expect.stringMatching(/^takes command todo add parent: /),
  ]);
  expect(lostBy(todoList, { status: optional(v.picklist(["open"])) })).toContain("command todo list: --status = done");
  for (const field of ["parent", "colour"])
    expect(lostBy(todoAdd, { [field]: required(v.string()) })).toEqual(["command todo add: requires only text"]);
});

test("a new flag is no removal, nor is a field that is no longer required", () => {
  expect(lostBy(todoAdd, { colour: optional(v.string()), text: optional(v.string()) })).toEqual([]);
});

test("a flag may accept more values, and never fewer", () => {
  expect(lostBy(todoList, { limit: optional(v.string()) })).toEqual([]);
  expect(lostBy(todoList, { limit: optional(v.pipe(v.string(), v.regex(/^\d{1,3}$/))) })).toEqual([
    'takes command todo list limit: "1" | "100" | "10000"',
  ]);
});
