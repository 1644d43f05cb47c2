import { expect, test } from "vitest";
import { figureIn } from "./reading.ts";

test.each([
  ["epoch 3 of 3\naccuracy: 0.93\n", 0.93],
  ["\uFEFFaccuracy=0.93\r\n\r\n", 0.93],
  ["10%\r100%\rloss -1.5e-3.", -0.0015],
  ["\x1b[32m.5\x1b[0m", 0.5],
  ["loss \u22122", -2],
  ["0.8 (f1, top-5)", 0.8],
  ["took 1,234.5ms", 1234.5],
  ["1,234,567 rows", 1234567],
  ["93%", 93],
  ["0", 0],
  ["score 7\nWarnings: none\ninference done", 7],
])("the last number of %j is %d", (output, value) => expect(figureIn(output, null)).toEqual({ value }));

test.each([
  ["", "no number"],
  ["epoch 3, loss nan", '"nan"'],
  ["epoch 3\nloss -Infinity", '"-Infinity"'],
  ["epoch 3, loss: None", '"None"'],
  ["0,93", "comma"],
  ["1,234", "comma"],
  ["0.5 on node 20.1.2", '"20.1.2"'],
  ["1e999", "finite"],
])("%j has no figure", (output, why) =>
  expect(figureIn(output, null)).toEqual({ fault: expect.stringContaining(why) }),
);

test.each([
  ['{"acc":0.1}\nlog 5\n{"acc":0.9,"loss":NaN}\n{"took":3}\n', "acc", { value: 0.9 }],
  ['Loading\r\n{\r\n  "eval": {\r\n    "acc": "0.5"\r\n  }\r\n}\r\n', "eval.acc", { value: 0.5 }],
  ['{"eval.acc":2}', "eval.acc", { value: 2 }],
  ['{"acc":null}', "acc", { fault: expect.stringContaining('"null"') }],
  ['{"acc":""}', "acc", { fault: expect.stringContaining("not a finite") }],
  ['{"acc":[1]}', "acc", { fault: expect.stringContaining("not a finite") }],
  ['{"loss":1}', "constructor", { fault: expect.stringContaining("no JSON with") }],
])("of %j the field %s is %j", (output, field, figure) => expect(figureIn(output, field)).toEqual(figure));
