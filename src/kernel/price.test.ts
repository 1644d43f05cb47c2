import { expect, test } from "vitest";
import { hostRecordOf, withConversation, withDenial, withUsage } from "./host-record.ts";
import { describePrice, estimateCost, parsePrice } from "./price.ts";
import { NO_USAGE } from "./records.ts";

const PRICE = { input: 3e6, cached: 0.3e6, output: 15e6 };
const TOKENS = { ...NO_USAGE, input_tokens: 1e6, cached_tokens: 9e5, output_tokens: 1e4 };
const NEW = hostRecordOf({ ...NO_USAGE, cost_estimated: false, conversation: null, resumed: false, denied: [] });

test.each([
  "3,0.3,15",
  " $3, $0.30, $15 ",
  "3/.3/15",
  "3 0.3 15",
  "output=15,input=3,cached=0.3",
  "Input: 3, Cached: 0.30, Output: 15",
])("the price %j is read", (text) => expect(parsePrice(text)).toEqual(PRICE));

test.each(["", "3", "3,15", "3,0,3,15", "3,,15", "-3,1,1", "input=3,input=1,output=2", "a,b,c", "3,0.3,15 EUR"])(
  "the price %j is not guessed at",
  (text) => expect(parsePrice(text)).toBeNull(),
);

test("cached tokens are priced apart from the rest of the input", () => {
  expect(estimateCost(TOKENS, PRICE)).toBe(300_000 + 270_000 + 150_000);
  expect(estimateCost({ ...TOKENS, cached_tokens: null }, PRICE)).toBe(3_150_000);
  expect(estimateCost(NO_USAGE, PRICE)).toBeNull();
});

test("a price is described without rounding", () => {
  expect(describePrice({ input: 1.25, cached: 0.125, output: 10 })).toMatch(
    "$1.25 input, $0.125 cached, $10.00 output",
  );
});

test("an estimate grows with the tokens, until the host's own cost replaces it for good", () => {
  const estimated = withUsage(withUsage(NEW, { ...NO_USAGE, input_tokens: 10 }, PRICE), TOKENS, PRICE);
  expect(estimated).toMatchObject({ cost_micros: 720_000, cost_estimated: true });
  const reported = withUsage(estimated, { ...NO_USAGE, cost_micros: 5 }, PRICE);
  expect(withUsage(reported, TOKENS, PRICE)).toMatchObject({ ...TOKENS, cost_micros: 5, cost_estimated: false });
});

test("no more tokens are cached than were put in", () => {
  expect(withUsage(NEW, { ...NO_USAGE, input_tokens: 5, cached_tokens: 50 }, null).cached_tokens).toBe(5);
});

test("a turn whose conversation was gone did not resume it", () => {
  const resuming = { ...NEW, conversation: { id: "old", usage: NO_USAGE }, resumed: true };
  expect(withConversation(resuming, { id: "old", usage: TOKENS }).resumed).toBe(true);
  expect(withConversation(resuming, { id: "new", usage: TOKENS }).resumed).toBe(false);
});

test("a denial is recorded once, and only the first twenty are", () => {
  const calls = Array.from({ length: 60 }, (_, at) => `Bash ${Math.floor(at / 2)}`);
  expect(calls.reduce(withDenial, NEW).denied).toEqual([...new Set(calls)].slice(0, 20));
});
