import { defineConfig } from "vitest/config";
import { startFirst } from "../support/start-first.ts";

export default defineConfig({
  // Each wait has a limit of its own, since the whole takes as long as --kills and --todos ask.
  test: {
    include: ["test/chaos/*.test.ts"],
    // Temporal's part takes as long as the other two together, and much of that is waiting.
    maxWorkers: 2,
    sequence: { sequencer: startFirst(/temporal\.test\.ts$/) },
    testTimeout: 0,
    hookTimeout: 120_000,
    disableConsoleIntercept: true,
  },
});
