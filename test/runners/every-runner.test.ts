// One set of cases, against every real runner. Each also asserts that reading leaves the exit code as it is.
import { describe, expect, test } from "vitest";
import { scratchProject } from "./check.ts";
import { filesFor, RUNNERS } from "./runners.mjs";

const MIXED = {
  a: [
    ["a1", "pass"],
    ["a2", "fail"],
    ["a3", "skip"],
  ],
  b: [["a1", "pass"]],
};
const GREEN = { a: [["a1", "pass"]] };

describe.for(Object.keys(RUNNERS))("%s", (title) => {
  const runner = RUNNERS[title];
  const { command } = runner;
  const projectOf = (context, tests, more = {}) =>
    scratchProject(context, { ...runner.programs, ...runner.needs }, { ...filesFor(runner, tests), ...more });
  const line = (status, file, name, folder = "") => `${status} ${folder}${runner.file(file)}: ${runner.name(name)}`;
  const unloadable = (file) => `unloadable ${runner.file(file)}: (whole file)`;
  const mixedLines = [
    line("failed", "a", "a2"),
    line("passed", "a", "a1"),
    line("passed", "b", "a1"),
    line("skipped", "a", "a3"),
  ];

  test("gives each test's result, and the counts equal the runner's own", async (context) => {
    const p = projectOf(context, MIXED, { Makefile: `all:\n\t${command}\n` });
    const result = await p.check("make");
    expect(result).toMatchObject({ lines: mixedLines, stopped: false, unread: null, interference: "no" });
    expect(runner.ownCounts(result.output)).toEqual([2, 1, 1]);
    const { message } = result.tests.find(({ status }) => status === "failed");
    expect(message.slice(0, 150)).toContain("one is not two");
    expect(message).toMatch(/(test\/a\.test\.js|test_a\.py|x_test\.go|tests\/a\.rs):\d+/);
    expect(message).not.toContain("loopx-test-");
  });

  test("works in the sandbox", async (context) => {
    const result = await projectOf(context, MIXED).read(command, { sandbox: true });
    expect(result.lines, result.output).toEqual(mixedLines);
  });

  test("a file that does not load is one entry, and other files can be made to run", async (context) => {
    const p = projectOf(context, { a: "broken", b: [["b1", "pass"]] });
    const both = [line("passed", "b", "b1"), unloadable("a")];
    const result = await p.check(command);
    const expected = runner.stopsAtUnloadable
      ? { lines: [unloadable("a")], stopped: true }
      : { lines: both, stopped: false };
    expect(result).toMatchObject({ ...expected, interference: "no" });
    expect(result.tests.find(({ status }) => status === "unloadable")).toMatchObject({
      message: expect.stringContaining("nowhere"),
      declares_tests: true,
    });

    const past = await p.read(command, { pastUnloadable: true });
    expect(past).toMatchObject(runner.cannotGoPastUnloadable ? expected : { lines: both, stopped: false });
    expect(past.code).not.toBe(0);
  });

  if (runner.bail)
    test("says when the runner stopped at a failure, and can make it go on", async (context) => {
      const failing = [
        ["a1", "fail"],
        ["a2", "pass"],
      ];
      const p = projectOf(context, { a: failing, b: failing });
      const result = await p.check(runner.bail);
      expect(result.stopped).toBe(true);
      expect(result.lines.filter((each) => each.startsWith("passed")).length).toBeLessThan(2);
      const past = await p.read(runner.bail, { pastUnloadable: true });
      expect(past.tests.map(({ status }) => status).sort()).toEqual(["failed", "failed", "passed", "passed"]);
      expect(past.stopped).toBe(false);
    });

  test("reads several processes and packages, and numbers a file's second run", async (context) => {
    const packages = { ...filesFor(runner, GREEN, "one"), ...filesFor(runner, GREEN, "t wo") };
    // Go and Cargo tell packages by their names.
    for (const path of Object.keys(packages).filter((each) => /^one\/(go.mod|Cargo.toml)$/.test(each)))
      packages[path] = packages[path].replace("project", "other");
    const p = scratchProject(context, runner.programs, packages);
    const { lines } = await p.check(`cd one && ${command} && ${command} && cd '../t wo' && ${command}`);
    const first = line("passed", "a", "a1", "one/");
    expect(lines).toEqual([first, `${first} #2`, line("passed", "a", "a1", "t wo/")]);
  });

  test("does not count the runners that a test starts", async (context) => {
    const inner = { ...filesFor(runner, { z: [["inner", "fail"]] }, "../inner") };
    Object.assign(inner, filesFor(RUNNERS["node:test"], { z: [["inner", "fail"]] }, "../inner-node"));
    Object.assign(inner, filesFor(RUNNERS.unittest, { z: [["inner", "fail"]] }, "../inner-python"));
    const run = `cd "$HOME/../inner" && ! ${command} && cd ../inner-node && ! env -u NODE_TEST_CONTEXT node --test && cd ../inner-python && ! /usr/bin/python3 -m unittest`;
    const p = projectOf(
      context,
      { a: [["outer", { run: run.replace(`! ${command}`, `! env -u NODE_TEST_CONTEXT ${command}`) }]] },
      inner,
    );
    const result = await p.check(title === "Vitest" ? `${command} --testTimeout=60000` : command);
    expect(result.lines, result.output).toEqual([line("passed", "a", "outer")]);
  });

  test("keeps the owner's variables", async (context) => {
    const variables = { NODE_OPTIONS: "--no-deprecation", PYTHONPATH: "/lib/mine", GOFLAGS: "-count=1" };
    // Go and Cargo take no hook that could hide LoopX's additions from their tests.
    const rest = /Go|Cargo/.test(title) ? "*" : "";
    const tests = Object.entries(variables).map(
      ([name, value]) => `case "$${name}" in ${rest}${value}${rest}) ;; *) exit 1;; esac`,
    );
    const p = projectOf(context, { a: [["same", { run: `${tests.join("; ")}; ! echo "$PATH" | grep sults` }]] });
    expect((await p.read(command, { variables })).lines).toEqual([line("passed", "a", "same")]);
  });

  test("code that exits with 0 passes no test that had not finished", async (context) => {
    const tests = [
      ["a1", "pass"],
      ["a2", "exit"],
      ["a3", "pass"],
    ];
    const p = projectOf(context, { a: tests });
    const passed = ({ lines }) => lines.filter((each) => each.startsWith("passed"));
    const midway = await p.check(command);
    // Vitest turns the call into an error, and goes on.
    const survivors = title === "Vitest" ? ["a1", "a3"] : runner.losesFileOnExit ? [] : ["a1"];
    expect(passed(midway)).toEqual(survivors.map((name) => line("passed", "a", name)));
    if (midway.code === 0) expect(midway.stopped).not.toBe(true);

    p.write(filesFor(runner, { a: "exits" }));
    expect(passed(await p.check(command))).toEqual([]);
  });

  test("a failure that no test explains may be the reading's", async (context) => {
    const result = await projectOf(context, GREEN).read(`${command} && exit 3`);
    // Cargo was only listened to.
    expect(result).toMatchObject({ code: 3, interference: title === "Cargo" ? "no" : "likely" });
  });

  if (!runner.isJavaScript) return;

  test("names tests with their suites, and numbers repeated names", async (context) => {
    const source = `${runner.header}
      describe("outer", () => { describe("inner", () => {
        it("same", () => {}); it("same", () => { throw new Error("second"); }); it("same", () => {});
      }); });`;
    const { lines } = await projectOf(context, {}, { [runner.file("a")]: source }).check(command);
    const name = "outer > inner > same";
    expect(lines).toEqual([
      line("failed", "a", `${name} #2`),
      line("passed", "a", name),
      line("passed", "a", `${name} #3`),
    ]);
  });

  test("a test that .only leaves out has not passed", async (context) => {
    const source = `${runner.header} it.only("chosen", () => {}); it("other", () => {});`;
    const p = projectOf(context, {}, { [runner.file("a")]: source });
    const { lines } = await p.check(title.startsWith("node") ? `${command} --test-only` : command);
    expect(lines.filter((each) => !each.startsWith("skipped"))).toEqual([line("passed", "a", "chosen")]);
  });

  test("a suite's failing hook is a failure", async (context) => {
    const hook = /Vitest|Jest/.test(title) ? "beforeAll" : "before";
    const source = `${runner.header} describe("s", () => { ${hook}(() => { throw new Error("no database"); }); it("t", () => {}); });`;
    const { tests, interference } = await projectOf(context, {}, { [runner.file("a")]: source }).check(command);
    expect(tests.map(({ status }) => status)).not.toContain("passed");
    // The hook is no test, or mending it would look like the loss of one.
    expect(tests.filter(({ status, name }) => status === "failed" && name !== "s > t")).toEqual([]);
    expect(tests.map(({ message }) => message).join()).toContain("no database");
    expect(interference).toBe("no");
  });

  test("a script's default for NODE_OPTIONS still applies", async (context) => {
    const test = `export NODE_OPTIONS="\${NODE_OPTIONS:---no-warnings}"; echo "has $NODE_OPTIONS."; ${command}`;
    const { lines, output } = await projectOf(context, GREEN, {
      "package.json": JSON.stringify({ scripts: { test } }),
    }).check("npm test");
    expect(output).toContain("has --no-warnings.");
    expect(lines).toEqual([line("passed", "a", "a1")]);
  });

  test("reads npm workspaces, and scripts that set NODE_OPTIONS", async (context) => {
    const member = (name, test) => ({
      ...filesFor(runner, GREEN, name),
      [`${name}/package.json`]: JSON.stringify({ name, scripts: { test } }),
    });
    const p = scratchProject(context, runner.programs, {
      "package.json": JSON.stringify({ workspaces: ["x", "y"], scripts: { test: "npm test --workspaces" } }),
      ...member("x", command),
      ...member("y", `NODE_OPTIONS=--no-warnings ${command}`),
    });
    const { lines } = await p.check("npm test");
    expect(lines).toEqual([line("passed", "a", "a1", "x/"), line("passed", "a", "a1", "y/")]);
  });
});
