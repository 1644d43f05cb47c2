// Makes a fresh clone runnable: installs the dependencies and builds, each only if it is missing or outdated.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// The last two undo what an outer npm command passes down in the environment.
const FLAGS = ["--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-dry-run", "--no-global"];
const BUILD_INPUTS = [
  "src",
  "extensions",
  "web",
  "scripts",
  ...readdirSync(".").filter((name) => name.endsWith(".json")),
];
/** Holds the hashes of the last build's inputs and output. */
const STAMP = "node_modules/.cache/loopx-build";

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function filesIn(path) {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isDirectory()) return stat ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function hashOf(paths) {
  const hash = createHash("sha256");
  // Commands write their bytecode into dist as they run.
  for (const file of paths.flatMap(filesIn).filter((name) => !name.endsWith(".bytecode")))
    hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) {
  // Output goes to stderr, so that `npm pack --json` stays parseable.
  execFileSync("npm", ["ci", ...FLAGS], { stdio: ["ignore", 2, 2] });
}

// The inputs are hashed before the build, so that an edit made during it causes another.
const inputs = hashOf(BUILD_INPUTS);
const stamp = () => `${inputs} ${hashOf(["dist"])}`;
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp()) {
  await import("./build.mjs");
  await import("./build-library.mjs");
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, stamp());
}
