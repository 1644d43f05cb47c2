import { expect, test } from "vitest";
import { adviceFor } from "./advice.ts";

const NO_ORIGIN = "fatal: 'origin' does not appear to be a git repository";

test.each([
  [true, "bin/setup", "Failed to fetch some objects from ''", "no git remote"],
  [true, "git submodule update --init", "fatal: clone of '/a' into submodule path '/b' failed", "from the checkout"],
  [false, "git fetch origin && npm test", NO_ORIGIN, "no git remote"],
  [false, "npm test", "direnv: error /a/.envrc is blocked. Run `direnv allow`", "no longer trusted by direnv"],
  [true, "mise install", "mise ERROR Config files in ~/a/mise.toml are not trusted.", "no longer trusted by mise"],
])("setup: %s, `%s` that prints %j gets advice", (isSetup, command, output, advice) => {
  expect(adviceFor(isSetup, command, output)).toMatch(advice);
});

test.each([
  [false, "npm test", NO_ORIGIN],
  [true, "git clone /a/b", "fatal: '/a/b' does not appear to be a git repository"],
])("setup: %s, `%s` that prints %j gets none", (isSetup, command, output) => {
  expect(adviceFor(isSetup, command, output)).toBeNull();
});
