// Tells from its text whether a file holds tests, for when the runner could not load it.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ifPossible } from "../../kernel/if-possible.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { projectText } from "./scripts.ts";

/** In JavaScript, Python, Go and Rust. An indented call may be in a helper that declares tests for other files. */
const DECLARATION =
  /^(describe|suite|it|test)[.(]|^[ \t]*(async )?def test|^func Test(?!Main\b)|^[ \t]*#\[(\w+::)?test\b/m;

/** The text of a Go package's tests. */
export function goTestsIn(folder: string): string {
  const files = (ifPossible(() => readdirSync(folder)) ?? []).filter((name) => name.endsWith("_test.go"));
  return files.map((name) => projectText(join(folder, name), LIMITS.evidenceBytes)).join("\n");
}

/** `path` is a file, or the directory of a Go package. */
export function declaresTests(path: string): boolean {
  // Its fixtures may be named like tests.
  if (basename(path) === "conftest.py") return false;
  return DECLARATION.test(projectText(path, LIMITS.evidenceBytes) || goTestsIn(path));
}
