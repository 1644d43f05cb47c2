// Every Node process of a check loads this first, through NODE_OPTIONS. Each hook waits for its own runner.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ifPossible } from "../../../kernel/if-possible.ts";
import { guarded } from "./journal.ts";
import { hookNodeTest } from "./node-test.ts";
import { LOADED_FILE } from "./protocol.ts";

const HOOKS = [hookNodeTest];

if (process.env.NODE_OPTIONS?.includes(__dirname.replace(/["\\]/g, "\\$&")) || !isPassedOn()) {
  ifPossible(() => writeFileSync(join(__dirname, LOADED_FILE), "", { flag: "wx" }));
  for (const hook of HOOKS) guarded(hook);
}

/** Node 24's test runner copies its options to the command line of each test file's process. This takes it off again. */
function isPassedOn(): boolean {
  const at = process.execArgv.findIndex((word) => word.startsWith("--require=") && word.endsWith("/loopx-preload.cjs"));
  if (at >= 0) process.execArgv.splice(at, 1);
  return at >= 0 || process.env.NODE_TEST_CONTEXT !== undefined;
}
