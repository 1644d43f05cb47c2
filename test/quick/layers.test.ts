import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { makeProject } from "../support/project.ts";

test("the check of the import order names an import that goes up, and a kernel that reads the clock", () => {
  const { dir } = makeProject({
    "ledger/down.ts": 'import { a } from "../store/up.ts";',
    "store/up.ts": 'await import("../turn/run.ts");',
    "kernel/clock.ts": "Date.now();",
  });
  const { status, stdout } = spawnSync(process.execPath, ["scripts/check-layers.mjs", dir], { encoding: "utf8" });
  expect([status, ...stdout.trim().split("\n").sort()]).toEqual([
    1,
    "kernel/clock.ts is not pure: Date.now",
    "store/up.ts imports turn/run.ts, which is above it",
  ]);
});
