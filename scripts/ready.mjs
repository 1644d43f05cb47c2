// Makes a fresh clone runnable: installs the dependencies and builds, each only if it is missing or outdated.
// With --only-to-build, for a clone that is thrown away afterwards, it installs only what the build needs.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// The last two undo what an outer npm command passes down in the environment.
const FLAGS = ["--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-dry-run", "--no-global"];
/** The build needs none of these large packages, nor their types, since tsconfig.types.json sets `noCheck`. */
const NOT_FOR_BUILD = /^(@temporalio\/|@larksuiteoapi\/|@biomejs\/|vitest$|playwright-core$|axe-core$|protobufjs$)/;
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
  // Commands write their caches into dist as they run.
  for (const file of paths.flatMap(filesIn).filter((name) => !/\.(bytecode|cache)$/.test(name)))
    hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

// Output goes to stderr, so that `npm pack --json` stays parseable.
const install = () => execFileSync("npm", ["ci", ...FLAGS], { stdio: ["ignore", 2, 2] });

/** npm has no flag that leaves out single packages. It skips those that the lockfile has and the manifest lacks. */
function installForBuild() {
  const manifest = readFileSync("package.json", "utf8");
  const trimmed = JSON.parse(manifest, (name, value) => (NOT_FOR_BUILD.test(name) ? undefined : value));
  writeFileSync("package.json", JSON.stringify(trimmed));
  try {
    install();
  } finally {
    writeFileSync("package.json", manifest);
  }
}

if (process.argv.includes("--only-to-build")) installForBuild();
else if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) install();

// The inputs are hashed before the build, so that an edit made during it causes another.
const inputs = hashOf(BUILD_INPUTS);
const stamp = () => `${inputs} ${hashOf(["dist"])}`;
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp()) {
  await import("./build.mjs");
  await import("./build-library.mjs");
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, stamp());
}
