// The package as a user gets it: packed, installed outside the checkout, and with no install script run.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { BUILDS } from "./user.ts";

const prefix = mkdtempSync(join(tmpdir(), "loopx-package-"));
const installed = join(prefix, "node_modules/loopx-ts");

beforeAll(() => {
  const flags = ["--prefix", prefix, "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"];
  execFileSync("npm", ["install", ...flags, BUILDS.tarball], { cwd: prefix });
});
afterAll(() => rmSync(prefix, { recursive: true, force: true }));

function loopx(p, ...args) {
  const options = { cwd: p.dir, env: { ...p.env, TMPDIR: p.out }, encoding: "utf8" } as const;
  const { stdout, stderr, status } = spawnSync(join(prefix, "node_modules/.bin/loopx"), [...args, "--json"], options);
  expect(stderr).toBe("");
  return { ...JSON.parse(stdout), exit: status };
}

test("the package is loopx-ts, and ships neither sources nor tests", () => {
  expect(JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).name).toBe("loopx-ts");
  expect(readdirSync(installed).filter((name) => ["dist", "src", "test", "bench"].includes(name))).toEqual(["dist"]);
});

test("the demo asks, plans, catches a false claim and an idle test, inspects, and finishes its goal", () => {
  const p = makeProject({}, { git: false });
  const { project, ...demo } = loopx(p, "demo");
  expect(demo).toMatchObject({ ok: true, exit: 0, goal: { status: "done" } });
  expect(project.startsWith(p.out)).toBe(true);
  expect(readdirSync(p.dir)).toEqual([]);

  const inDemo = (...args) => loopx(p, ...args, "--project", project);
  expect(inDemo("turn", "list").turns).toMatchObject([
    { mode: "plan", outcome: "blocked" },
    { mode: "plan", outcome: "done" },
    { outcome: "failed", reason: "check_failed", summary: expect.stringContaining("tests pass") },
    { mode: "repair", outcome: "done" },
    { mode: "work", outcome: "done" },
    { mode: "inspect", detail: "It found c2 unmet: format(7.5) gave $7.5." },
    { mode: "work", outcome: "done" },
    { mode: "inspect", detail: "It found no gap." },
  ]);
  expect(inDemo("todo", "list").todos.map(({ proof }) => proof)).toEqual(["tested", "claimed", "tested"]);
  expect(inDemo("gate", "show", "g1").gate).toMatchObject({ kind: "question", status: "answered", answer: "dollars" });
});

test("the demo's project can be explored, and has the feature only after the merge", () => {
  const p = makeProject({}, { git: false });
  const featureExit = () =>
    spawnSync(process.execPath, ["-e", 'require("./receipt.js").discount(1, 1)'], { cwd: p.dir, env: p.env }).status;
  expect(loopx(p, "demo", "--project", p.dir)).toMatchObject({ exit: 0, project: p.dir });

  expect(loopx(p, "status").goals).toMatchObject([{ id: "receipt", state: "done" }]);
  expect(loopx(p, "history").events.map(({ type }) => type)).toContain("goal_started");
  expect(loopx(p, "evidence", "list").total).toBeGreaterThan(0);
  expect(loopx(p, "goal", "diff").diff).toContain("toFixed(2)");

  expect(featureExit()).toBe(1);
  expect(loopx(p, "goal", "merge")).toMatchObject({ ok: true, exit: 0 });
  expect(featureExit()).toBe(0);
  expect(p.git("status", "--porcelain")).toBe("");
});

test("the demo refuses a folder that is not empty, and leaves it untouched", () => {
  const p = makeProject({ "test.js": "mine\n" }, { git: false });
  expect(loopx(p, "demo", "--project", p.dir)).toMatchObject({ exit: 1, error: { code: "already_exists" } });
  expect(readdirSync(p.dir)).toEqual(["test.js"]);
  expect(p.read("test.js")).toBe("mine\n");
});

function example(p, name) {
  cpSync(join(import.meta.dirname, "../../examples", name), join(prefix, name));
  return execFileSync(process.execPath, [join(prefix, name), p.dir], { env: p.env, encoding: "utf8" });
}

test("the examples run against the package, from ESM and from CommonJS", () => {
  const p = makeProject();
  expect(example(p, "own-controller.cjs")).toMatch(/^not_connected: /);
  expect(example(p, "own-host.mjs")).toMatch(/goal_started.*turn_ended.*goal_done\nMerged hello.txt/s);
  p.agent("touch more").goal();
  expect(example(p, "own-controller.cjs")).toMatch(/^Turn: done/);
});

test("the examples' types check, and a wrong call's do not", () => {
  const modules = join(import.meta.dirname, "../../node_modules");
  cpSync(join(import.meta.dirname, "../../examples"), join(prefix, "examples"), { recursive: true });
  const wrong =
    'import { open } from "loopx-ts";\nconst loopx = await open();\nloopx.todo.add({});\n(await loopx.status()).nothing;\n';
  writeFileSync(join(prefix, "examples/wrong.mts"), wrong);
  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
    typeRoots: [join(modules, "@types")],
  };
  writeFileSync(join(prefix, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["examples"] }));
  const { stdout } = spawnSync(join(modules, ".bin/tsc"), [], { cwd: prefix, encoding: "utf8" });
  expect(stdout.match(/^\S+\(\d+/gm), stdout).toEqual(["examples/wrong.mts(3", "examples/wrong.mts(4"]);
});

test("importing the library does nothing by itself, and it exports only what it promises", () => {
  const p = makeProject();
  const script =
    'import * as all from "loopx-ts"; console.log(Object.keys(all).join(), process.listenerCount("SIGINT"))';
  const said = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: prefix,
    env: p.env,
    encoding: "utf8",
  });
  expect([said, existsSync(p.env.XDG_STATE_HOME)]).toEqual([
    "Refusal,normalizeTurnInstanceId,open,projectState 0\n",
    false,
  ]);
});
