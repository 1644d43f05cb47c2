import { defineConfig } from "vitest/config";

/** These run compilers, fill disks or wait for processes to die, and would take `npm test` past five minutes. */
const LONG =
  "test/{benchmark,benchmark-environments,cheats,completion,extensions,faults,in-place,issue-fix,landing,peers,processes,promotion,real-projects,real-repositories,research,sandbox,service-*,services-*,sync,waits,workers}.test.ts";

/** The store, the ledger, the simulator and the loop. They run on SQLite, and again on PostgreSQL. */
const ON_BOTH = [
  "src/{store,ledger}/*.test.ts",
  "test/{claims,gates,many-goals,merge,overviews,peers,run,simulator,turn,waits}.test.ts",
];

const ALL = ["src/**/*.test.ts", "test/*.test.ts", "test/release/*.test.ts"];
const onPostgres = { globalSetup: "test/support/on-postgres.ts" };
const MODES = {
  test: { include: ALL, exclude: [LONG] },
  long: { include: [LONG] },
  postgres: { ...onPostgres, include: ON_BOTH },
  "all-on-postgres": { ...onPostgres, include: ALL },
  install: { include: ["test/install/*.test.ts"], globalSetup: "test/install/builds.ts" },
  machines: { include: ["test/machines/*.test.ts"] },
};

export default defineConfig(({ mode }) => ({
  test: {
    ...MODES[mode],
    testTimeout: 90_000,
    hookTimeout: 120_000,
    // Most tests wait on child processes, so more workers than cores still helps.
    maxWorkers: 3,
  },
}));
