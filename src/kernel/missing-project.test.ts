import { expect, test } from "vitest";
import { missingProject } from "./missing-project.ts";

const NPM = "npm error enoent Could not read package.json";

test.each([
  ["sh: 1: ./t.sh: not found", ["web/t.sh"], "", { file: "t.sh", foundIn: ["web"] }],
  ["bash: line 1: ./t.sh: No such file or directory", ["t.sh"], "web", { file: "t.sh", foundIn: [""] }],
  ["ERROR: file or directory not found: tests/", ["api/tests/a.py"], "", { file: "tests", foundIn: ["api"] }],
  [NPM, ["apps/web/package.json", "cli/package.json"], "", { file: "package.json", foundIn: ["cli", "apps/web"] }],
  ["sh: 1: jest: not found", ["config/jest/t.js"], "", null],
  ["sh: 1: ./t.sh: not found", ["t.sh", "web/t.sh"], "", null],
  [NPM, ["examples/one/package.json"], "", null],
  [NPM, [], "", null],
  ["1 test failed", ["web/package.json"], "", null],
])("%s, with %j and started in %j, gives %j", (output, paths, dir, missing) => {
  expect(missingProject(output, paths, dir)).toEqual(missing);
});
