// One seed is one project: hours of faults, and then as long as it takes to come to rest.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { emptyDatabase } from "../support/database.ts";
import { calm } from "./calm.ts";
import { Clock } from "./clock.ts";
import { storm } from "./storm.ts";
import type { Counts } from "./tally.ts";
import { unexpected } from "./violation.ts";
import { World } from "./world.ts";

export async function simulate(seed: number, hours: number, counts: Counts): Promise<World> {
  const clock = new Clock();
  Clock.current = clock;
  const folder = mkdtempSync(join(tmpdir(), "loopx-sim-"));
  const world = new World(seed, clock, await emptyDatabase(() => clock.now), folder, counts);
  const fail = (error: unknown): void => world.fail(unexpected(error));
  process.on("unhandledRejection", fail);
  world.start(0, async () => {
    await storm(world, hours);
    await calm(world);
  });
  await clock.runUntil(() => world.busy === 0 || world.violation !== null).catch(fail);
  process.off("unhandledRejection", fail);
  await world.db.close();
  rmSync(folder, { recursive: true, force: true });
  return world;
}
