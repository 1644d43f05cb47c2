// Makes a fresh clone runnable: installs the dependencies if they are missing or outdated, then builds.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";

// The last two undo what an outer npm command passes down in the environment.
const FLAGS = ["--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-dry-run", "--no-global"];

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) {
  // Output goes to stderr, so that `npm pack --json` stays parseable.
  execFileSync("npm", ["ci", ...FLAGS], { stdio: ["ignore", 2, 2] });
}
await import("./build.mjs");
await import("./build-library.mjs");
