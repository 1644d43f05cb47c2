// Reading each test's result: what it adds to real suites, and to a check with no runner, and how it scales.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesFor, RUNNERS } from "../../test/runners/runners.mjs";
import { median, memoryMb } from "../measure.mjs";
import { loadSource } from "../source.mjs";

const [FILES, TESTS_PER_FILE] = [20, 100];
const MANY = 100_000;
const MOST_ROUNDS = 9;
/** Go would otherwise replay its cache, and Cargo's fixture runs its tests one by one. */
const SUITES = {
  "node:test": "",
  Vitest: "",
  Jest: "",
  Mocha: "",
  pytest: "",
  unittest: "",
  Go: "go test -count=1 ./...",
  Cargo: "cargo test",
};

/** Returns a function that starts the built readers as a check does. */
function starter(bundle) {
  const require = createRequire(import.meta.url);
  const [{ redact }, { startReaders }] = [require(bundle), require("#test-readers")];
  return (root, command, env, reportGlobs = []) => {
    const folder = join(root, "../results");
    return startReaders({ folder, root, directory: root, command, env, reportGlobs, pastUnloadable: false, redact });
  };
}

function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}

async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** The median milliseconds of a command with reading and without, in turns. The first round only warms caches. */
async function withAndWithout(startIn, root, command, env, rounds, expected) {
  const run = (variables) => {
    const options = { cwd: root, env: { ...env, ...variables }, encoding: "utf8", maxBuffer: 2 ** 28 };
    const { status, stdout } = spawnSync("sh", ["-c", `{ ${command}; } 2>&1 | cat`], options);
    assert.equal(status, 0);
    return stdout;
  };
  async function read() {
    const reading = startIn(root, command, env);
    reading.onOutput(run(reading.variables));
    const tests = (await reading.finish(true)).run?.tests ?? [];
    assert.equal(tests.filter(({ status }) => status === "passed").length, expected, command);
  }
  const samples = [];
  for (let round = 0; round <= rounds; round++) samples.push([await timed(read), await timed(() => run({}))]);
  return [0, 1].map((side) => median(samples.slice(1).map((pair) => pair[side])));
}

async function realSuite(startIn, home, name, rounds) {
  const runner = RUNNERS[name];
  const [root, bin] = ["project", "bin"].map((folder) => join(home, name.replace(":", "-"), folder));
  mkdirSync(bin, { recursive: true });
  for (const [program, path] of Object.entries({ node: process.execPath, ...runner.programs }))
    symlinkSync(path, join(bin, program));
  const tests = Array.from({ length: TESTS_PER_FILE }, (_, at) => [`case_${at}`, "pass"]);
  write(root, filesFor(runner, Object.fromEntries(Array.from({ length: FILES }, (_, at) => [`f${at}`, tests]))));
  const env = { PATH: `${bin}:/usr/bin:/bin`, HOME: home, RUSTFLAGS: "-C linker=cc" };
  const command = SUITES[name] || runner.command;
  const [read, plain] = await withAndWithout(startIn, root, command, env, rounds, FILES * TESTS_PER_FILE);
  const detail = `${read.toFixed(0)} ms over ${plain.toFixed(0)} ms; ${(((read - plain) * 1000) / (FILES * TESTS_PER_FILE)).toFixed(0)} µs a test`;
  return { name: `2,000 empty tests, ${name}`, value: read / plain, unit: "×", target: 1.1, detail };
}

/** One test in ten fails, with a message of a usual size. */
const failureOf = (at) =>
  at % 10 === 0 ? `Expected ${at} to equal 0${"\n    at check (src/module.js:1:1)".repeat(10)}` : null;
const nameOf = (at) => `parses the rule and repeats it weekly, case ${at}`;
const FORMATS = {
  "a hook's journal": {
    file: "../results/1.journal",
    entry: (at, message) =>
      `${JSON.stringify({ test: { file: `test/f${at % 500}.js`, name: nameOf(at), status: message ? "failed" : "passed", message } })}\n`,
  },
  "JUnit XML": {
    file: "report.xml",
    globs: ["report.xml"],
    around: ["<testsuite>", "</testsuite>"],
    entry: (at, message) =>
      `<testcase classname="f${at % 500}" name="${nameOf(at)}" time="0.01">${message ? `<failure>${message}</failure>` : ""}</testcase>\n`,
  },
  "Go's output": {
    command: "go test -v",
    around: ["", "FAIL\nFAIL\tm\t1s\n"],
    entry(at, message) {
      const name = `TestA/${nameOf(at).replaceAll(" ", "_")}`;
      return `=== RUN   ${name}\n${message ?? ""}\n    --- ${message ? "FAIL" : "PASS"}: ${name} (0.00s)\n`;
    },
  },
};

/** Runs in a process of its own, whose peak memory is then the reading's. */
async function readMany(bundle, root, format) {
  const startIn = starter(bundle);
  const { file, globs, command = "true", around: [start, end] = ["", ""], entry } = FORMATS[format];
  write(root, { "go.mod": "module m\n", "a_test.go": "func TestA(" });
  const reading = startIn(root, command, {}, globs);
  let ms = 0;
  const send = async (text) => {
    if (file) appendFileSync(join(root, file), text);
    else ms += await timed(() => reading.onOutput(text));
  };
  await send(start);
  for (let first = 0; first < MANY; first += 500)
    await send(Array.from({ length: 500 }, (_, at) => entry(first + at, failureOf(first + at))).join(""));
  await send(end);
  ms += await timed(async () => assert.equal((await reading.finish(false)).run.tests.length, MANY));
  console.log(JSON.stringify({ ms, mb: memoryMb("/proc/self/status", "VmHWM") }));
}

function atSize(bundle, home, format, at) {
  const args = [fileURLToPath(import.meta.url), bundle, join(home, `many-${at}/project`), format];
  const { ms, mb } = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  return [
    { name: `100,000 results, ${format}`, value: ms / 1000, unit: " s", target: 3, detail: "one run" },
    { name: "  its process's peak memory", value: mb, unit: " MB", target: 200, detail: "" },
  ];
}

export async function readers({ newProject, rounds }) {
  const { home, cwd, env } = newProject();
  const bundle = loadSource("bench/source/readers.ts").file;
  const startIn = starter(bundle);
  const [read, plain] = await withAndWithout(startIn, cwd, "true", env, rounds, 0);
  const rows = [
    {
      name: "added to the check `true`",
      value: read - plain,
      unit: " ms",
      target: 2,
      detail: `${plain.toFixed(1)} ms alone`,
    },
  ];
  for (const name of Object.keys(SUITES)) {
    if (Object.values(RUNNERS[name].programs).every(existsSync))
      rows.push(await realSuite(startIn, home, name, Math.min(rounds, MOST_ROUNDS)));
    else console.log(`${name} is not measured, until test/runners/install.mjs has installed it.`);
  }
  return [...rows, ...Object.keys(FORMATS).flatMap((format, at) => atSize(bundle, home, format, at))];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await readMany(...process.argv.slice(2));
