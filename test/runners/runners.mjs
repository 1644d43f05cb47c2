// How to write the same small projects for each runner.
//
// A project maps short file names to their tests. A test is `[name, kind]`, and a file may instead be "broken",
// or "exits" to end the process with code 0 as it is loaded. The kinds are pass, fail, skip, exit, and `{ run }`,
// which runs a shell command, shows its output, and passes if it exits 0.
import { join } from "node:path";

export const PACKAGES = join(import.meta.dirname, "node_modules");
export const pinned = (program) => join(PACKAGES, ".tools/bin", program);

const quoted = JSON.stringify;
const total = (output, pattern) => [...output.matchAll(pattern)].reduce((sum, [, count = 1]) => sum + Number(count), 0);
const counts = (output, passed, failed, skipped) => [passed, failed, skipped].map((pattern) => total(output, pattern));

function javascript({ header = "", extension = "js", file = (name) => `test/${name}.test.${extension}`, ...runner }) {
  const body = (kind) =>
    ({ pass: "", skip: "", fail: 'assert.strictEqual(1, 2, "one is not two")', exit: "process.exit(0)" })[kind] ??
    `require("child_process").execSync(${quoted(kind.run)}, { stdio: "inherit" })`;
  const test = ([name, kind]) =>
    `it${kind === "skip" ? ".skip" : ""}(${quoted(name)}, async () => {
      ${kind === "exit" ? "await new Promise((done) => setTimeout(done, 200));" : ""}${body(kind)} });`;
  const source = (tests) =>
    ({
      broken: `require("./nowhere");\n${test(["never", "pass"])}`,
      exits: `process.exit(0);\n${test(["never", "pass"])}`,
    })[tests] ?? tests.map(test).join("\n");
  return {
    ...{ file, name: (name) => name, base: { "package.json": "{}" }, isJavaScript: true, header },
    source: (tests) => `const assert = require("assert");${header}\n${source(tests)}\n`,
    ...runner,
  };
}

const nodeTest = (node) =>
  javascript({
    programs: { node },
    header: 'const { it, describe, before } = require("node:test");',
    command: "node --test --test-reporter=tap",
    ownCounts: (output) => counts(output, /^# pass (\d+)/gm, /^# fail (\d+)/gm, /^# skipped (\d+)/gm),
  });

const fromNpm = (name) => ({ [name]: join(PACKAGES, ".bin", name) });
const summaryCounts = (line) => counts(line, /(\d+) passed/g, /(\d+) failed/g, /(\d+) skipped/g);

function python(runner) {
  const body = (kind) =>
    ({
      pass: "pass",
      skip: 'self.skipTest("later")',
      fail: 'self.assertEqual(1, 2, "one is not two")',
      exit: "os._exit(0)",
    })[kind] ?? `subprocess.check_call(${quoted(kind.run)}, shell=True)`;
  const test = ([name, kind]) => `    def test_${name}(self):\n        ${body(kind)}\n`;
  const source = (tests) =>
    ({ broken: "import nowhere\ndef test_never(): pass", exits: "os._exit(0)" })[tests] ??
    `class Case(unittest.TestCase):\n${tests.map(test).join("")}`;
  return {
    ...{ file: (name) => `test_${name}.py`, name: (name) => `Case > test_${name}`, base: {} },
    source: (tests) => `import os, subprocess, unittest\n${source(tests)}\n`,
    ...runner,
  };
}

const pytest = (python3) =>
  python({
    programs: { python3 },
    command: "python3 -m pytest",
    bail: "python3 -m pytest -x",
    stopsAtUnloadable: true,
    ownCounts: (output) => summaryCounts(output.match(/^=+ .* in [\d.]+s/m)[0]),
  });

const unittest = (python3) =>
  python({
    programs: { python3 },
    command: "python3 -m unittest",
    bail: "python3 -m unittest -f",
    ownCounts(output) {
      const [ran, failed, skipped] = counts(output, /^Ran (\d+)/gm, /failures=(\d+)/g, /skipped=(\d+)/g);
      return [ran - failed - skipped, failed, skipped];
    },
  });

function go(program) {
  const body = (kind) =>
    ({ pass: "", skip: "t.Skip()", fail: 't.Error("one is not two")', exit: "os.Exit(0)" })[kind] ??
    `c := exec.Command("sh", "-c", ${quoted(kind.run)}); c.Stdout = os.Stdout; if c.Run() != nil { t.Fail() }`;
  const test = ([name, kind]) => `func Test_${name}(t *testing.T) { ${body(kind)} }`;
  const source = (tests) =>
    ({
      broken: `var _ = nowhere\n${test(["never", "pass"])}`,
      exits: `func init() { os.Exit(0) }\n${test(["never", "pass"])}`,
    })[tests] ?? tests.map(test).join("\n");
  return {
    programs: { go: program },
    base: { "go.mod": "module example.com/project\ngo 1.19\n" },
    path: (name) => `${name}/x_test.go`,
    file: (name) => name,
    name: (name) => `Test_${name}`,
    source: (tests) =>
      `package x\nimport ("os"; "os/exec"; "testing")\nvar _, _, _ = os.Exit, exec.Command, testing.Short\n${source(tests)}\n`,
    command: "go test ./...",
    bail: "go test -failfast ./...",
    ownCounts: (output) => counts(output, /^--- PASS/gm, /^--- FAIL/gm, /^--- SKIP/gm),
  };
}

function cargo() {
  const body = (kind) =>
    ({ pass: "", skip: "", fail: 'assert_eq!(1, 2, "one is not two")', exit: "std::process::exit(0)" })[kind] ??
    `assert!(std::process::Command::new("sh").args(["-c", ${quoted(kind.run)}]).status().unwrap().success())`;
  const test = ([name, kind]) => `#[test] ${kind === "skip" ? "#[ignore]" : ""} fn ${name}() { ${body(kind)} }`;
  return {
    programs: Object.fromEntries(["cargo", "rustc", "rustdoc"].map((name) => [name, pinned(name)])),
    base: {
      "Cargo.toml": '[package]\nname = "my-project"\nedition = "2021"\n[lib]\ntest = false\ndoctest = false\n',
      "src/lib.rs": "",
    },
    file: (name) => `tests/${name}.rs`,
    name: (name) => name,
    // Rust runs no code as it loads a file.
    source: (tests) =>
      tests === "broken"
        ? `use nowhere::x;\n${test(["never", "pass"])}`
        : (tests === "exits" ? [["never", "exit"]] : tests).map(test).join("\n"),
    command: "cargo test --no-fail-fast -- --test-threads=1",
    bail: "cargo test",
    stopsAtUnloadable: true,
    cannotGoPastUnloadable: true,
    ownCounts: (output) => counts(output, /(\d+) passed;/g, /(\d+) failed;/g, /(\d+) ignored;/g),
  };
}

export const RUNNERS = {
  "node:test": nodeTest(process.execPath),
  "node:test on Node 24": nodeTest(pinned("node")),
  Vitest: javascript({
    programs: fromNpm("vitest"),
    command: "vitest run --globals",
    bail: "vitest run --globals --bail=1 --no-file-parallelism",
    ownCounts: (output) => summaryCounts(output.match(/^ +Tests .*/gm).join()),
  }),
  Jest: javascript({
    programs: fromNpm("jest"),
    command: "jest --runInBand",
    bail: "jest --runInBand --bail",
    // It reports a file's tests together, when the file ends.
    losesFileOnExit: true,
    ownCounts: (output) => summaryCounts(output.match(/^Tests: .*/gm).join()),
  }),
  Mocha: javascript({
    programs: fromNpm("mocha"),
    command: "mocha --timeout 60s",
    bail: "mocha --bail",
    stopsAtUnloadable: true,
    ownCounts: (output) => counts(output, /(\d+) passing/g, /(\d+) failing/g, /(\d+) pending/g),
  }),
  pytest: pytest(pinned("python3")),
  "Debian's pytest": { ...pytest("/usr/bin/python3"), needs: { "pytest-3": "/usr/bin/pytest-3" } },
  unittest: unittest(pinned("python3")),
  Go: go(pinned("go")),
  "Debian's Go": go("/usr/bin/go"),
  Cargo: cargo(),
};

/** The files of a project, under `folder`. */
export function filesFor(runner, project, folder = "") {
  const tests = Object.entries(project).map(([name, each]) => [
    (runner.path ?? runner.file)(name),
    runner.source(each),
  ]);
  return Object.fromEntries(
    [...Object.entries(runner.base), ...tests].map(([path, text]) => [join(folder, path), text]),
  );
}
