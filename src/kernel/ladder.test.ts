import { expect, test } from "vitest";
import { cooldownEnd, countsAfter, FRESH_COUNTS, whyStuck } from "./ladder.ts";

const after = (...reasons) =>
  reasons.reduce((counts, reason) => countsAfter(counts, { outcome: "interrupted", reason }), FRESH_COUNTS);
const goal = { max_attempts: 3 };

test("five interruptions in a row are stuck, though none is an attempt", () => {
  expect(whyStuck(after(...Array(4).fill("runner_lost")), goal)).toBeNull();
  const counts = after("runner_lost", "lease_expired", "stopped", "over_budget", "host_unavailable", "runner_lost");
  expect([counts.attempts, whyStuck(counts, goal)]).toEqual([0, "was interrupted 5 times in a row"]);
});

test("stops and usage limits count towards nothing", () => {
  expect(after(...Array(20).fill("stopped"), ...Array(20).fill("rate_limited"))).toEqual(FRESH_COUNTS);
});

test("an agent rests until the reset, or else for longer each time, up to half an hour", () => {
  expect(cooldownEnd(1000, 0, 5000)).toBe(5000);
  expect([0, 1, 40].map((refusals) => cooldownEnd(1000, refusals, 999) - 1000)).toEqual([30_000, 60_000, 1_800_000]);
});
