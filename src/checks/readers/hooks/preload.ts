// Every Node process of a check loads this first, through NODE_OPTIONS. Each hook then waits for its own runner.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMainThread } from "node:worker_threads";
import { ifPossible } from "../../../kernel/if-possible.ts";
import { putShimsBack } from "./environment.ts";
import { hookJest } from "./jest.ts";
import { guarded } from "./journal.ts";
import { hookMocha } from "./mocha.ts";
import { hookNodeTest } from "./node-test.ts";
import { LOADED_FILE, PRELOAD_FILE } from "./protocol.ts";
import { hookVitest } from "./vitest.ts";

if (isMainThread && process.env.NODE_OPTIONS?.includes(PRELOAD_FILE)) {
  ifPossible(() => writeFileSync(join(__dirname, LOADED_FILE), "", { flag: "wx" }));
  for (const step of [putShimsBack, hookNodeTest, hookVitest, hookJest, hookMocha]) guarded(step);
} else {
  // Node 24's test runner copies its options to the command line of each test file's process.
  process.execArgv = process.execArgv.filter((word) => !(word.startsWith("--require=") && word.endsWith(PRELOAD_FILE)));
}
