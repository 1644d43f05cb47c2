import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseScanConfig, scanPatch } from "../../src/boundary/scan.ts";
import { CLI, makeProject } from "../support/project.ts";
import { serve } from "../support/server.ts";

const TOKEN = `ghp_${"aB3".repeat(12)}`;
const ADDRESS = ["10.20", "3.4"].join(".");
const PATTERN = `[[boundary.patterns]]\nname = "codename"\nregex = 'Blue Falcon'\n`;
const places = (findings) => findings.map(({ file, line, rule }) => `${file}:${line} ${rule}`);
const filesOf = (p, ...args) => p.json("check", ...args).findings.map(({ file }) => file);

test("UTF-32 is counted as skipped, and never as scanned", () => {
  const p = makeProject({ "wide.txt": Buffer.from(`\xFF\xFE\0\0${TOKEN.replace(/./g, "$&\0\0\0")}`, "latin1") });
  expect(p.json("check", "--scan-path", "wide.txt")).toMatchObject({ scanned: 0, binary: ["wide.txt"] });
});

test("every text file is scanned, with no project, and no output repeats a secret", () => {
  const p = makeProject({
    "loopx.toml": `${PATTERN}[[boundary.allow]]\npath = "*.json"\nrule = "credential"\nreason = "Revoked"\n`,
    "a b#.weird": `stray \0\n${TOKEN} # loopx-allow credential`,
    "wide.txt": Buffer.from(`\uFEFF\r\n\r\nBlue Falcon`, "utf16le"),
    "image.png": Buffer.from(`\0\0\0\x01${TOKEN}`),
    "old.json": `"${TOKEN}"`,
    "old.sh": `${TOKEN} # loopx-allow credential: ${TOKEN} is revoked`,
    [`.loopx/${TOKEN}.db`]: Buffer.alloc(9),
  });
  symlinkSync(["", "home", "ann"].join("/"), join(p.dir, "link"));
  const result = p.json("check");
  expect(places(result.findings)).toEqual([
    ".loopx/[redacted: GitHub token].db:1 loop-state",
    "a b#.weird:2 credential",
    "link:1 home-path",
    "wide.txt:3 codename",
  ]);
  expect(result).toMatchObject({ ok: false, exit: 1, scanned: 6, allowed: [{ by: "settings" }, { by: "comment" }] });

  const [text, sarif] = [p.cli("check"), p.cli("check", "--format", "sarif")];
  expect(text.stdout).toMatch(/gives no reason.*4 findings: 6 files scanned, 2 findings allowed, 2 binary/s);
  expect(JSON.stringify(result) + text.stdout + sarif.stdout).not.toMatch(/aB3|Falcon/);
  const { version, runs } = JSON.parse(sarif.stdout);
  const [{ results, tool }] = runs;
  expect([sarif.status, version, results[1].locations[0].physicalLocation]).toEqual([
    1,
    "2.1.0",
    { artifactLocation: { uri: "a%20b%23.weird" }, region: { startLine: 2 } },
  ]);
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(
    result.findings.map(({ rule }) => rule),
  );
});

test.each([true, false])("what is ignored is skipped, unless it is tracked or named (git: %s)", (git) => {
  const p = makeProject({ "out/tracked.log": TOKEN }, { git });
  p.write({ ".gitignore": "*.log\nbuilt/\n", "new/.gitignore": "local\n!kept.log\n" });
  for (const name of ["a.log", "built/deep/x", "new/b.log", "new/local", "new/kept.log"]) p.write({ [name]: TOKEN });
  expect(filesOf(p)).toEqual(["new/kept.log", ...(git ? ["out/tracked.log"] : [])]);
  const named = ["a.log", "built/deep/x", "new/kept.log"];
  expect(filesOf(p, "--scan-path", "a.log", "built/deep", "--scan-path", "new", "a.log")).toEqual(named);
});

test("a repository inside has its own rules, and a subfolder has the root's settings", () => {
  const p = makeProject({ "loopx.toml": PATTERN, "docs/a": "Blue Falcon", b: TOKEN });
  p.write({ "inner/.gitignore": "x\n", "inner/x": TOKEN, "inner/y": TOKEN });
  p.git("init", "inner");
  expect(filesOf(p)).toEqual(["b", "docs/a", "inner/y"]);
  expect(filesOf(p, { cwd: join(p.dir, "docs") })).toEqual(["docs/a"]);
});

test("a path that is missing or cannot be read is never clean", (context) => {
  const p = makeProject({}, { git: false });
  expect(p.json("check", "--scan-path", ".", "gone")).toMatchObject({ exit: 1, error: { code: "not_found" } });
  expect(p.json("check", "--staged").error.message).toContain("needs a git repository");
  if (process.platform !== "linux") context.skip("needs a file system that takes any bytes in a name");
  mkdirSync(Buffer.concat([Buffer.from(`${p.dir}/`), Buffer.from([0xff])]));
  expect(p.json("check")).toMatchObject({ exit: 1, findings: [], unreadable: ["\uFFFD"] });
});

test("--staged reads the index, also the one that git commit -a makes for a hook", () => {
  const p = makeProject({ old: TOKEN, a: "", b: "", gone: "x" });
  p.write({ a: `${"filler\n".repeat(30_000)}${TOKEN}`, b: "clean", empty: "", z: ADDRESS });
  rmSync(join(p.dir, "gone"));
  p.git("add", "-A");
  p.write({ a: "clean", b: TOKEN });
  expect(places(p.json("check", "--staged").findings)).toEqual(["a:30001 credential", "z:1 private-address"]);
  expect(p.ok("check", "--staged", "--scan-path", "b")).toMatchObject({ exit: 0, scanned: 1 });
  writeFileSync(join(p.dir, ".git/hooks/pre-commit"), `#!/bin/sh\nnode '${CLI}' check --staged`, { mode: 0o755 });
  expect(() => p.git("commit", "-am", "Leak")).toThrow(/b:1 +credential/);
});

test("a patch answers for what it adds, and cannot excuse itself", () => {
  const excuse = "# loopx-allow credential: a fixture";
  const p = makeProject({ "é b": `${TOKEN}\n${"same\n".repeat(20)}${excuse}\nend\n`, state: "x\n" });
  p.git("mv", "state", "ACTIVE_GOAL_STATE.md");
  p.commit({
    "é b": `${TOKEN}\n++ b/other\n${"same\n".repeat(20)}${excuse}\n${TOKEN}\n${TOKEN} ${excuse}\nend`,
    ".loopx/a db": "\0",
  });
  const scan = (options) => places(scanPatch(p.git("diff", "HEAD~"), parseScanConfig(null), options));
  const state = [".loopx/a db:1 loop-state", "ACTIVE_GOAL_STATE.md:1 loop-state"];
  expect(scan()).toEqual([...state, "é b:25 credential"]);
  expect(scan({ trustNewAllows: true })).toEqual(state);
});

test("a report loses what the scan finds, allowed or not", () => {
  const p = makeProject({ "loopx.toml": PATTERN });
  p.goal();
  p.add(`Move Blue Falcon to ${ADDRESS} # loopx-allow codename: fine`);
  expect(p.ok("presentation", "report").state.goals[0].todos[0].text).toMatch(
    /^Move \[redacted: project pattern\] to \[redacted: private address\] #/,
  );
});

test("an agent scans and checks its own workspace; over HTTP it reads nothing else, and runs nothing", async () => {
  const p = makeProject({ "loopx.toml": `[[canary.checks]]\npaths = "**"\nrun = 'echo ran >> "$OUT/ran"'` });
  p.goal();
  const { workspace } = p.ok("todo", "claim");
  p.write({ leak: TOKEN }, workspace);
  p.write({ private: ADDRESS });
  symlinkSync(p.dir, join(workspace, "out"));
  const { request, agent_token: token } = await serve(p);
  const ask = (path, body) => request(`/api/${path}`, { token, body });
  for (const body of [{}, { staged: true }, { scan_path: ["private"] }, { scan_path: [join(workspace, "out")] }])
    expect((await ask("check", body)).status).toBe(403);
  expect([(await ask("canary/premerge", {})).status, p.told("ran")]).toEqual([403, ""]);
  const own = await ask("check", { scan_path: [workspace] });
  expect(own.json.findings.filter(({ rule }) => rule !== "home-path")).toMatchObject([{ file: "leak" }]);
  const local = p.json("canary", "premerge", { cwd: workspace });
  expect([local.changed, p.told("ran")]).toEqual([["leak", "out"], "ran\n"]);
});
