import { defineConfig } from "vitest/config";
import { startFirst } from "../support/start-first.ts";

export default defineConfig({
  test: {
    include: ["test/browser/*.test.ts"],
    testTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
    sequence: { sequencer: startFirst(/pages\.test\.ts$/) },
  },
});
