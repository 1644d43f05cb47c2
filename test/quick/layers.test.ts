import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { makeProject } from "../support/project.ts";

test("the layer check names each way to break the structure", () => {
  const { dir } = makeProject({
    "ledger/down.ts": 'import { a } from "../store/up.ts"; todos.all(sql, "WHERE id = ?");',
    "store/up.ts": 'await import("../turn/run.ts"); sql.query("SELECT 1");',
    "kernel/clock.ts": "Date.now();",
    "turn/a.ts": 'import { b } from "./b.ts"; rt.remote?.push(id, []);',
    "turn/b.ts": 'import type { A } from "./a.ts"; if (goal.in_place) {}',
    "features/one/index.ts": 'import { two } from "../two/store.ts";',
    "features/two/store.ts": 'sql.query("SELECT 1");',
    "app/features.ts": 'import { one } from "../features/one/index.ts";',
  });
  const { status, stdout } = spawnSync(process.execPath, ["scripts/check-layers.mjs", dir], { encoding: "utf8" });
  expect([status, ...stdout.trim().split("\n").sort()]).toEqual([
    1,
    "features/one/index.ts imports features/two/store.ts, and only app/features.ts may name a feature",
    "import cycle: turn/a.ts → turn/b.ts → turn/a.ts",
    "kernel/clock.ts is not pure: Date.now",
    'ledger/down.ts holds SQL: "WHERE ',
    "store/up.ts imports turn/run.ts, which is above it",
    "turn/a.ts holds a push of commits: remote?.push(",
    "turn/b.ts holds a test of in_place: .in_place",
  ]);
});
