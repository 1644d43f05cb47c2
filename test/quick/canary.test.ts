import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandOf, linesOf } from "../../src/features/canary/check.ts";
import { planCanary } from "../../src/features/canary/plan.ts";
import { GitReader } from "../../src/git/reader.ts";
import { makeProject } from "../support/project.ts";

const PREMERGE = ["canary", "premerge", "--from-git-diff"];
const TOKEN = `ghp_${"aB3".repeat(12)}`;
const map = (...entries) =>
  entries.map(([paths, run]) => `[[canary.checks]]\npaths = ["${paths}"]\nrun = '''${run}'''\n`).join("");

test("the map picks checks for all that changed since the merge base, and names stay text", () => {
  const p = makeProject({
    "loopx.toml": map(["*.src", `printf '%s\\n' "{files}" > "$OUT/files"`], ["web", "false"]),
    "edited.src": "",
    "gone.src": "",
  });
  p.git("branch", "work");
  p.commit({ "web/theirs": "" });
  p.git("checkout", "work");
  p.commit({ "committed.src": "" });
  p.write({ "-staged.src": "" });
  p.git("add", "-A");
  const odd = "it's $(touch pwned) `touch pwned`.src";
  p.write({ "edited.src": "x", [odd]: "", "notes.md": "" });
  rmSync(join(p.dir, "gone.src"));

  expect(p.text(...PREMERGE, "--dry-run")).toMatch(/Run printf.*match \*\.src.*no check for gone.src, notes.md/s);
  expect(p.told("files")).toBe("");
  expect(p.ok(...PREMERGE)).toMatchObject({
    exit: 0,
    base: "main",
    checks: [{ ok: true, why: "they match *.src in loopx.toml" }],
    uncovered: ["gone.src", "notes.md"],
  });
  expect([p.told("files"), p.has("pwned")]).toEqual([`./-staged.src\ncommitted.src\nedited.src\n${odd}\n`, false]);
  expect(p.json(...PREMERGE, "--base", "nowhere").error.code).toBe("not_found");

  p.git("update-ref", "refs/remotes/origin/trunk", "HEAD");
  p.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk");
  expect(p.ok(...PREMERGE)).toMatchObject({
    base: "origin/trunk",
    changed: expect.not.arrayContaining(["committed.src"]),
  });
});

test("a check that fails or hangs fails it, the rest still run, and their output loses its secrets", () => {
  const p = makeProject({ "loopx.toml": map(["a", "cat .env; exit 3"], ["a", "sleep 600"]), ".gitignore": ".env" });
  p.write({ a: "", ".env": TOKEN });
  const { status, stdout } = p.cli(...PREMERGE, "--timeout", "2s");
  expect(status).toBe(1);
  expect(stdout).toMatch(/FAILED.*exit 3.*\[redacted: GitHub token\].*FAILED.*timed out.*2 checks failed/s);
});

test("a secret fails it, even one that only the commit still has", () => {
  const p = makeProject({ old: TOKEN });
  p.git("checkout", "-b", "work");
  p.commit({ a: TOKEN });
  p.write({ a: "mended", b: TOKEN });
  expect(p.json(...PREMERGE)).toMatchObject({
    exit: 1,
    findings: [{ file: "a", note: expect.stringContaining("last commit") }, { file: "b" }],
  });
});

test("with no map, inferred checks run, and catch broken shell, JSON and JavaScript", () => {
  const p = makeProject();
  p.write({ "a.sh": "true", "b.sh": "if", "a.json": "{,}", "tsconfig.json": "// fine\n{}", "a.js": "let a" });
  const { exit, inferred, checks, uncovered } = p.json(...PREMERGE);
  expect([exit, inferred, uncovered]).toEqual([1, true, ["tsconfig.json"]]);
  expect(checks).toMatchObject([
    { files: ["a.js"], ok: true },
    { files: ["a.json"], output: "a.json is not valid JSON" },
    { files: ["a.sh", "b.sh"], output: expect.stringContaining("b.sh") },
  ]);
});

test("inference runs the tests named after a file, or else its whole package's", async () => {
  const scripts = (given) => JSON.stringify({ scripts: given });
  const p = makeProject({
    "js/package.json": scripts({ test: "vitest run", typecheck: "tsc" }),
    "js/test/a.test.ts": "",
    "built/package.json": scripts({ test: "make && vitest run" }),
    "built/a.test.js": "",
    "py/pyproject.toml": "",
    "py/tests/test_a.py": "def test_a(): pass",
    "old/setup.py": "",
    "old/test_z.py": "import unittest",
    "go/go.mod": "",
    "rs/Cargo.toml": "",
  });
  const plan = async (...paths) => {
    for (const path of paths) p.write({ [path]: "" });
    return (await planCanary(new GitReader(p.dir, p.env), undefined)).selected.map(commandOf);
  };
  expect(await plan("js/a.ts", "built/a.js", "py/a.py", "old/a.py", "go/x/a.go", "rs/src/a.rs")).toEqual([
    "cd js && npm run typecheck",
    "cd built && npm test",
    "cd js && npx --no-install vitest run test/a.test.ts",
    "cd old && python3 -m unittest test_z.py",
    "cd py && python3 -m pytest tests/test_a.py",
    "cd go && go test ./x",
    "cd rs && cargo test",
  ]);
  expect(await plan("js/b.ts", "py/b.py", "go/go.sum")).toEqual(
    expect.arrayContaining(["cd js && npm test", "cd py && python3 -m pytest", "cd go && go test ./..."]),
  );
});

test("more names than a command line holds are run in batches", () => {
  const lines = linesOf({ run: "lint {files}", args: Array.from({ length: 5000 }, () => "a".repeat(49)) });
  expect(lines.map((line) => line.match(/a{49}/g).length)).toEqual([2000, 2000, 1000]);
});
