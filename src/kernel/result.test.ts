import fc from "fast-check";
import { expect, test } from "vitest";
import { parseResult } from "./result.ts";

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
])("a wrong result is refused by name: %#", (result, words) => {
  expect(parse(result).problem).toContain(words);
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
  const keys = fc.constantFrom("outcome", "summary", "todos", "question", "notes", "evidence", "usage");
  fc.assert(
    fc.property(fc.dictionary(keys, fc.jsonValue()), (value) => {
      const result = parse(value);
      expect("result" in result).not.toBe("problem" in result);
    }),
    { seed: 2, numRuns: 300 },
  );
});
