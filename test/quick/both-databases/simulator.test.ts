// A short run of the simulator. The long one is `npm run simulate`.
import { expect, test } from "vitest";
import { run } from "../../simulator/run.mjs";

test("10 simulated hours break no rule, and the seed gives the same events again", { timeout: 300_000 }, async () => {
  const [first, second] = await Promise.all([1, 2].map(() => run({ seed: 1, hours: 10 })));
  expect(first.failure?.message, "Replay: npm run simulate -- --seed 1 --hours 10 --story").toBeUndefined();
  expect(first.counts.outcome.done).toBeGreaterThan(0);
  expect(second).toEqual(first);
});
