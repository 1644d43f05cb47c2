import { defineConfig } from "vitest/config";

export default defineConfig({
  // Each wait has a limit of its own, since the whole takes as long as --kills and --todos ask.
  test: {
    include: ["test/chaos/*.test.ts"],
    fileParallelism: false,
    testTimeout: 0,
    hookTimeout: 120_000,
    disableConsoleIntercept: true,
  },
});
