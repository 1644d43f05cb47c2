import fc from "fast-check";
import { expect, test } from "vitest";
import { dearestAfter, fullyReserved, shareOf } from "./reservations.ts";

const goal = (limit, dearest) => ({
  limits: { cost_micros: limit, tokens: null, fresh_tokens: null },
  dearest_cost_micros: dearest,
  dearest_tokens: null,
});
const turn = (id, cost_micros = null, fields = {}) => ({
  ...{ id, cost_micros, charged: true, input_tokens: null, output_tokens: null, outcome: null },
  ...fields,
});
const fresh = (count) => Array.from({ length: count }, (_, at) => turn(`r${at}`));

test.each([
  ["no turn is live", goal(100, 900), 0, [], null],
  ["the first turn is live", goal(100, null), 0, fresh(1), "cost_micros"],
  ["only held work is live", goal(100, null), 0, [turn("r", null, { charged: false })], null],
  ["some is left", goal(100, 30), 30, fresh(2), null],
  ["none is left", goal(100, 30), 40, fresh(2), "cost_micros"],
  ["a live turn's own use is in the spend", goal(100, 30), 60, [turn("r", 25)], null],
  ["a live turn is the dearest", goal(100, 10), 55, [turn("r", 45), turn("s")], "cost_micros"],
  ["there is no limit", goal(null, null), 0, fresh(9), null],
])("whether the rest is reserved, if %s", (_, limited, cost_micros, live, expected) => {
  expect(fullyReserved(limited, { cost_micros, tokens: 0 }, live)).toBe(expected);
});

test.each([
  [goal(1000, null), 1, [900]],
  [goal(1000, 100), 1, [900]],
  [goal(1000, 100), 3, [300, 300, 300]],
  [goal(350, 100), 3, [100, 100, 50]],
  [goal(null, 100), 1, [null]],
])("the shares of %j among %i turns", (limited, count, shares) => {
  const live = fresh(count);
  expect(live.map(({ id }) => shareOf(limited, { cost_micros: 100 }, live, id))).toEqual(shares);
});

test("the shares of turns that could start together never pass what is left", () => {
  const amount = fc.integer({ min: 1, max: 1e7 });
  fc.assert(
    fc.property(amount, amount, (left, dearest) => {
      const [limited, spent, live] = [goal(left, dearest), { cost_micros: 0, tokens: 0 }, []];
      while (live.length < 64 && !fullyReserved(limited, spent, live)) live.push(turn(`r${live.length}`));
      expect(live.reduce((sum, { id }) => sum + shareOf(limited, spent, live, id), 0)).toBeLessThanOrEqual(left);
    }),
    { seed: 1 },
  );
});

test.each([
  ["a done turn sets both", [null, null], turn("r", 5, { outcome: "done" }), [0, 5]],
  ["a stopped turn sets neither", [null, null], turn("r", 5, { outcome: "interrupted" }), [null, null]],
  ["a stopped turn raises them", [0, 3], turn("r", 5, { outcome: "interrupted", input_tokens: 9 }), [9, 5]],
  ["a crash sets neither", [null, null], turn("r", null, { outcome: "failed" }), [null, null]],
  ["a crash that cost nothing sets neither", [null, null], turn("r", 0, { outcome: "failed" }), [null, null]],
  ["a cheap turn lowers nothing", [9, 9], turn("r", 5, { outcome: "done" }), [9, 9]],
])("the dearest turn: %s", (_, [dearest_tokens, dearest_cost_micros], ended, expected) => {
  const after = dearestAfter({ dearest_tokens, dearest_fresh_tokens: dearest_tokens, dearest_cost_micros }, ended);
  expect([after.dearest_tokens, after.dearest_cost_micros]).toEqual(expected);
});

test("cached tokens are no part of the dearest turn's fresh ones", () => {
  const ended = turn("r", 5, { outcome: "done", input_tokens: 100, cached_tokens: 90, output_tokens: 2 });
  const none = { dearest_tokens: null, dearest_fresh_tokens: null, dearest_cost_micros: null };
  expect(dearestAfter(none, ended)).toMatchObject({ dearest_tokens: 102, dearest_fresh_tokens: 12 });
});
