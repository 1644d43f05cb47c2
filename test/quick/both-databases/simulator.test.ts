// A short run of the simulator. The long one is `npm run simulate`, and `-- --faults` plants every fault.
import { expect, test } from "vitest";
import { FAULTS } from "../../simulator/faults.mjs";
import { run } from "../../simulator/run.mjs";

test("no rule breaks in 10 simulated hours, and the seed gives the same events again", async () => {
  const first = await run({ seed: 1, hours: 10 });
  expect(first.failure?.message, "Replay: npm run simulate -- --seed 1 --hours 10 --story").toBeUndefined();
  expect(first.counts.outcome.done).toBeGreaterThan(0);

  expect(await run({ seed: 1, hours: 10 })).toEqual(first);
});

test.each(FAULTS.filter(({ quick }) => quick))("the simulator finds that $name", async (fault) => {
  const { failure } = await run({ seed: 1, hours: 400, fault });
  expect(failure?.rule).toBe(fault.rule);
});
