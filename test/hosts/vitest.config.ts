import { defineConfig } from "vitest/config";
import { startFirst } from "../support/start-first.ts";

export default defineConfig({
  test: {
    include: ["test/hosts/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 120_000,
    // One file's tests fill the time in which another's agents wait. More than this only slows each agent's start.
    maxWorkers: 3,
    maxConcurrency: 3,
    isolate: false,
    sequence: { sequencer: startFirst(/agents(-loop)?\.test\.ts$/) },
  },
});
