import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { choice, optional, required, text } from "../../src/operations/fields.ts";
import { todoAdd, todoList } from "../../src/operations/todos.ts";
import { commandSurface, currentSurface, linesOf, lostFrom, withAdditions } from "./surface.ts";

const recorded = linesOf(readFileSync(new URL("surface.txt", import.meta.url), "utf8"));
let current: string[];
beforeAll(() => {
  current = currentSurface();
});

test("nothing that was released is gone", () => {
  expect(lostFrom(recorded, current)).toEqual([]);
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
  const without = current.filter((each) => each !== line);
  expect(lostFrom(recorded, without)).toContain(line);
  expect(withAdditions(recorded, without)).toContain(line);
});

function lostBy(op, change: object): string[] {
  const fields = Object.fromEntries(Object.entries({ ...op.fields, ...change }).filter(([, field]) => field));
  return lostFrom(commandSurface(op), commandSurface({ ...op, fields }));
}

test("a flag or a choice that goes is a removal, and so is a field that becomes required", () => {
  expect(lostBy(todoAdd, { parent: null })).toEqual(["command todo add: --parent VALUE"]);
  expect(lostBy(todoList, { status: optional(choice(["open"]), "S", "") })).toContain(
    "command todo list: --status = done",
  );
  for (const field of ["parent", "colour"])
    expect(lostBy(todoAdd, { [field]: required(text, "X", "") })).toEqual(["command todo add: requires only text"]);
});

test("a new flag is no removal, nor is a field that is no longer required", () => {
  expect(lostBy(todoAdd, { colour: optional(text, "X", ""), text: optional(text, "TEXT", "") })).toEqual([]);
});
