// A short run of the simulator. The long one is `npm run simulate`.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FAULTS } from "../../simulator/faults.mjs";
import { run } from "../../simulator/run.mjs";

test("10 simulated hours break no rule, and the seed gives the same events again", { timeout: 300_000 }, async () => {
  const [first, second] = await Promise.all([1, 2].map(() => run({ seed: 1, hours: 10 })));
  expect(first.failure?.message, "Replay: npm run simulate -- --seed 1 --hours 10 --story").toBeUndefined();
  expect(first.counts.outcome.done).toBeGreaterThan(0);
  expect(second).toEqual(first);
});

test("each fault can still be planted in the source", () => {
  const lost = FAULTS.filter(({ file, replace }) => readFileSync(file, "utf8").split(replace).length !== 2);
  expect(lost.map(({ name }) => name)).toEqual([]);
});
