import fc from "fast-check";
import { expect, test } from "vitest";
import { parseResult } from "./result.ts";
import { resultJsonSchema } from "./result-schema.ts";

const parse = (value) => parseResult(JSON.stringify(value));

test.each([
  [{}, "done"],
  [{ summary: null, todos: null, question: null }, "done"],
  [{ todos: ["a"] }, "progress"],
  [{ outcome: "done", todos: ["a"] }, "progress"],
  [{ question: "Why?", todos: ["a"] }, "blocked"],
  [{ outcome: "blocked", summary: "No access" }, "blocked"],
])("the outcome of %j is %s", (result, outcome) => {
  expect(parse(result).result.outcome).toBe(outcome);
});

test.each([
  [[], "one JSON object"],
  [{ outcome: "finished" }, '"outcome" must be'],
  [{ questoin: "Typo" }, '"questoin" is not a known field'],
  [{ outcome: "blocked" }, 'no "question"'],
  [{ todos: [{}] }, '"todos.0.text" is missing'],
  [{ todos: [{ text: "a", priority: 9 }] }, "todos.0.priority"],
  [{ todos: [{ text: "a", after: [1] }] }, "not in the list"],
  [
    {
      todos: [
        { text: "a", after: [1] },
        { text: "b", after: [0] },
      ],
    },
    "cycle",
  ],
  [{ todos: Array(51).fill("a") }, "limit of 50"],
  [{ summary: "x".repeat(65_537) }, "64 KB"],
  [{ notes: ["a\0b"] }, "NUL"],
  [{ usage: { cost_usd: -1 } }, "negative"],
  [{ plan: [] }, '"plan" must be an object'],
  [{ plan: { criteria: ["a"] }, todos: [{ text: "a", criteria: [1] }] }, '"todos.0.criteria" names a position'],
  [{ amend: [{ id: "t1" }] }, '"amend.0" needs either'],
  [{ amend: [{ id: "t1", cancel: true, text: "a" }] }, '"amend.0" needs either'],
  [{ met: [{}] }, '"met.0.id" is missing'],
])("a wrong result is refused by name: %#", (result, words) => {
  expect(parse(result).problems.join("\n")).toContain(words);
});

test("every wrong field is named, and not only the first", () => {
  const { problems } = parse({ sumary: "a", note: "b", outcome: 1, todos: [{ text: 2, afer: [] }] });
  const fields = problems.map((problem) => /"(.*?)"/.exec(problem)[1]);
  expect(fields.sort()).toEqual(["note", "outcome", "sumary", "todos.0.afer", "todos.0.text"]);
});

test("the JSON Schema has the very fields that the parser knows, with types that it takes", () => {
  const sample = (schema) => {
    if (schema.properties)
      return Object.fromEntries(Object.entries(schema.properties).map(([name, each]) => [name, sample(each)]));
    if (schema.items) return [sample(schema.items)];
    return (
      schema.enum?.[0] ?? { string: "5m", integer: 0, number: 0, boolean: false }[(schema.anyOf?.[0] ?? schema).type]
    );
  };
  const full = sample(resultJsonSchema());
  full.todos[0].after = [];
  expect(parse(full).problems).toBeUndefined();
  const { usage: _usage, ...strict } = full;
  for (const object of [
    full,
    ...Object.values(strict)
      .flat()
      .filter((each) => typeof each === "object"),
  ]) {
    object.stray = 1;
    const known = /known: (.*)\)/.exec(parse(full).problems[0])[1].split(", ");
    delete object.stray;
    expect(known.sort()).toEqual(Object.keys(object).sort());
  }
});

test("what was spent is read even from a result that is refused", () => {
  expect(parse({ outcome: "?", usage: { cost_usd: 0.07 } }).usage).toEqual({
    input_tokens: null,
    cached_tokens: null,
    output_tokens: null,
    cost_micros: 70_000,
  });
});

test("any JSON gives a result or a problem, and never throws", () => {
  const keys = fc.constantFrom(
    "outcome",
    "summary",
    "todos",
    "question",
    "notes",
    "evidence",
    "usage",
    "plan",
    "amend",
    "met",
  );
  fc.assert(
    fc.property(fc.dictionary(keys, fc.jsonValue()), (value) => {
      const result = parse(value);
      expect("result" in result).not.toBe("problems" in result);
    }),
    { seed: 2, numRuns: 300 },
  );
});
