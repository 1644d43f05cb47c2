import { expect, test } from "vitest";
import { endOf } from "./output.ts";

const times = (line) => `${line}\n`.repeat(9);

test.each([
  [
    "Node's stack",
    `Error: Cannot find module 'lib'\n${times("    at load (node:internal/modules:1:2)")}    at node:main:3:4 {\n  code: 'X'\n}\n\nNode.js v22.1.0\n`,
    ["Error: Cannot find module 'lib'", "  code: 'X'"],
  ],
  ["Java's stack", `No database\n${times("\tat a.B.c(B.java:1)")}\t... 12 more\n`, ["No database"]],
  ["npm's notices", `No database\n${times("npm notice New version")}npm notice\n`, ["No database"]],
  [
    "npm's report of a script",
    "No database\nnpm error Lifecycle script `test` failed with error:\nnpm error code 1\nnpm error path /a\nnpm error command failed\n",
    ["No database"],
  ],
  [
    "npm's log, but not its own error",
    "npm error code E404\nnpm error\nnpm error A complete log of this run can be found in: /a.log\n",
    ["npm error code E404"],
  ],
  ["a long summary", `not ok 1 - adds\n${times("# pass 0")}`, ["not ok 1 - adds", "…", "# pass 0", "# pass 0"]],
  ["nothing, if there is only noise", "npm notice One\n", ["npm notice One"]],
])("the end of an output looks past %s", (_, output, end) => {
  expect(endOf(output, 2)).toEqual(end);
});
