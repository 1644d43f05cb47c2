// A short run of the simulator. The long one is `npm run simulate`, and `-- --faults` plants every fault.
import { describe, expect, test } from "vitest";
import { FAULTS } from "../../simulator/faults.mjs";
import { run } from "../../simulator/run.mjs";

// Each run is a process of its own, on virtual time, so they can share the CPUs. Each then lasts as long as all do.
describe.concurrent("the simulator", { timeout: 300_000 }, () => {
  test("breaks no rule in 10 simulated hours, and the seed gives the same events again", async () => {
    const [first, second] = await Promise.all([1, 2].map(() => run({ seed: 1, hours: 10 })));
    expect(first.failure?.message, "Replay: npm run simulate -- --seed 1 --hours 10 --story").toBeUndefined();
    expect(first.counts.outcome.done).toBeGreaterThan(0);
    expect(second).toEqual(first);
  });

  test.each(FAULTS.filter(({ quick }) => quick))("finds that $name", async (fault) => {
    const { failure } = await run({ seed: 1, hours: 400, fault });
    expect(failure?.rule).toBe(fault.rule);
  });
});
