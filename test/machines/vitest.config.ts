import { defineConfig } from "vitest/config";
import { startFirst } from "../support/start-first.ts";

export default defineConfig({
  test: {
    include: ["test/machines/*.test.ts"],
    testTimeout: 90_000,
    hookTimeout: 120_000,
    // These tests spend much of their time waiting for leases, timers and reconnections.
    maxWorkers: 4,
    isolate: false,
    sequence: { sequencer: startFirst(/(temporal(-restart|-workers)?|outages)\.test\.ts$/) },
  },
});
