// The readers on files and output that are written by hand. test/runners has the real runners.
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../kernel/limits.ts";
import { startReaders } from "./start.ts";

const SECRET = "hunter2-hunter2";

function scratch() {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "loopx-test-")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const [root, folder] = [join(top, "my projé"), join(top, "results")];
  mkdirSync(root);
  const write = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  };
  const redact = (text) => text.replaceAll(SECRET, "[removed]");
  const request = { folder, root, directory: root, command: "true", env: {}, reportGlobs: [], pastUnloadable: false };
  return { root, folder, write, start: (more) => startReaders({ ...request, redact, ...more }) };
}

describe("JUnit XML", () => {
  const suite = (cases) => `<testsuite name="S">${cases}</testsuite>`;
  const PASSING = suite('<testcase classname="a.B" name="é"/>');
  function read(content) {
    const s = scratch();
    const reading = s.start({ reportGlobs: ["**/*.xml"] });
    s.write("out/r.xml", content);
    return reading.finish(false);
  }

  test("gives each test, and adds nothing to the environment", async () => {
    expect(scratch().start({ reportGlobs: ["r.xml"] }).variables).toEqual({});
    const report = await read(
      suite(`<testcase classname="a.B" name="retried"><flakyFailure message="once"/></testcase>
        <testcase classname="a.B" name="fails"><failure message="1 &lt; 2"><![CDATA[details
  at org.junit.Assert.fail(Assert.java:1)
  at a.B.fails(B.java:7)]]></failure><system-out>noise</system-out></testcase>
        <testcase classname="B" file="b.py" name="skips"><skipped/></testcase>
        <testcase name="off" status="notrun"/>
        <testcase name="\x1b[31mred&#27;[0m&#0;"><error>oh\rno</error></testcase>`),
    );
    expect(report.run.tests.map(Object.values)).toEqual([
      ["a.B", "retried", "passed", null],
      ["a.B", "fails", "failed", "1 < 2\ndetails\nat a.B.fails(B.java:7)"],
      ["b.py", "B > skips", "skipped", null],
      ["S", "off", "skipped", null],
      ["S", "red", "failed", "oh\nno"],
    ]);
  });

  test.for([
    ["a byte order mark and a blank line", `\ufeff\r\n<?xml version="1.0"?>${PASSING}`],
    ["UTF-16", Buffer.from(`\ufeff${PASSING}`, "utf16le")],
    ["UTF-8 that says it is UTF-16, as .NET's does", `<?xml version="1.0" encoding="utf-16"?>${PASSING}`],
  ])("reads %s", async ([, content]) => {
    expect((await read(content)).run.tests).toEqual([{ file: "a.B", name: "é", status: "passed", message: null }]);
  });

  test("keeps the results of a report in another encoding", async () => {
    const latin = Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${PASSING}`, "latin1");
    expect((await read(latin)).run.tests).toMatchObject([{ name: "\ufffd", status: "passed" }]);
  });

  test.for([
    [PASSING.slice(0, -5), "out/r.xml is not valid XML"],
    ["", "out/r.xml is not valid XML"],
    ["<coverage/>", "out/r.xml is not JUnit XML"],
    [`<!DOCTYPE x [<!ENTITY e SYSTEM "other.txt">]>${suite('<testcase name="&e;"/>')}`, "undefined entity"],
    [suite('<testcase name="t"/>'.repeat(LIMITS.testResults + 1)), "more than 250,000 tests"],
  ])("refuses a bad report: %#", async ([content, reason]) => {
    expect(await read(content)).toEqual({ run: null, unread: expect.stringContaining(reason), interference: "no" });
  });

  test("a report counts only if the check wrote it", async () => {
    const s = scratch();
    const start = () => s.start({ reportGlobs: ["./out/*.xml"] });
    expect((await start().finish(true)).unread).toContain("wrote no test report");
    s.write("out/old.xml", suite('<testcase name="deleted"/>'));
    s.write("out/r.xml", PASSING);
    expect(await start().finish(true)).toMatchObject({ run: null, unread: expect.stringContaining("stale") });
    const reading = start();
    s.write("out/r.xml", `${PASSING}\n`);
    expect((await reading.finish(true)).run.tests.map(({ name }) => name)).toEqual(["é"]);
  });

  test("a linked folder is not entered", async () => {
    const s = scratch();
    const reading = s.start({ reportGlobs: ["out/*.xml"] });
    s.write("../elsewhere/r.xml", PASSING);
    symlinkSync("../elsewhere", join(s.root, "out"));
    expect((await reading.finish(true)).run).toBeNull();
  });
});

describe.for([
  ["a JUnit file", ["*.xml"], (s) => join(s.root, "r.xml")],
  ["a hook's journal", [], (s) => join(s.folder, "1.journal")],
])("%s", ([, reportGlobs, pathOf]) => {
  const huge = (path) => {
    writeFileSync(path, "");
    truncateSync(path, LIMITS.testReportBytes + 1);
  };
  test.for([
    ["is a link", (path) => symlinkSync(import.meta.filename, path)],
    ["is not a regular file", (path) => execFileSync("mkfifo", [path])],
    ["are larger than", huge],
  ])("is not read: %s", async ([reason, make]) => {
    const s = scratch();
    const reading = s.start({ reportGlobs });
    make(pathOf(s));
    expect(await reading.finish(true)).toMatchObject({ run: null, unread: expect.stringContaining(reason) });
    expect(existsSync(s.folder)).toBe(false);
  });
});

describe("journals", () => {
  const entry = (name, more) => ({ test: { file: "a.js", name, status: "passed", message: null, ...more } });
  function read(journalsFor, passed = true) {
    const s = scratch();
    const reading = s.start();
    for (const [at, entries] of journalsFor(s.root).entries()) {
      const lines = entries.map((each) => (typeof each === "string" ? each : `${JSON.stringify(each)}\n`));
      writeFileSync(join(s.folder, `${at}.journal`), lines.join(""));
    }
    return reading.finish(passed);
  }

  test("names are one line, short, unique and free of secrets", async () => {
    const long = (end) => `${"x".repeat(140)}${SECRET}${"y".repeat(500)}${end}`;
    const names = ["a\n\x1b[1mb\0", "t", "t #2", "t", "t", long("one"), long("two"), long("two")];
    const { tests } = (await read(() => [names.map((name) => entry(name))])).run;
    expect(tests.slice(0, 5).map(({ name }) => name)).toEqual(["a b", "t", "t #2", "t #3", "t #4"]);
    expect(tests.slice(5).map(({ name }) => name.replace(/^x+\[remove.*…y+/, ""))).toEqual(["one", "two", "two #2"]);
    expect(Buffer.byteLength(tests[5].name)).toBeLessThanOrEqual(LIMITS.testNameBytes);
  });

  test("a long message keeps its start and the project's first frame", async () => {
    const frames = (root) => `    at f (${root}/node_modules/x.js:1:1)\n    at g (file://${encodeURI(root)}/a.js:2:1)`;
    const failed = (root) => ({ status: "failed", message: `${SECRET} ${"z".repeat(5000)}\n${frames(root)}` });
    const [{ message }] = (await read((root) => [[entry("t", failed(root))]])).run.tests;
    expect(message).toMatch(/^\[removed\] z+…\nat g \(a\.js:2:1\)$/);
    expect(Buffer.byteLength(message)).toBeLessThanOrEqual(LIMITS.testMessageBytes);
  });

  test("repeated names are numbered in the same way, whichever process starts first", async () => {
    const journals = [
      [{ command: "unit" }, entry("t")],
      [{ command: "slow" }, entry("t", { status: "failed" })],
    ];
    const [first, second] = [await read(() => journals), await read(() => journals.toReversed())];
    expect(first.run.tests).toHaveLength(2);
    expect(first).toEqual(second);
  });

  test("a killed runner's finished tests count, but those of a broken journal do not", async () => {
    expect((await read(() => [[entry("t"), '{"test":{"fi']])).run.tests).toHaveLength(1);
    for (const bad of ["nonsense\n", entry("t", { status: "great" }), { fault: "TypeError" }])
      expect(await read(() => [[entry("t"), bad]], false)).toEqual({
        run: null,
        unread: expect.any(String),
        interference: "likely",
      });
  });
});

test("a folder that cannot be made leaves the check as it is", async () => {
  const s = scratch();
  s.write("file", "");
  const reading = s.start({ folder: join(s.root, "file/results") });
  expect(reading.variables).toEqual({});
  expect(await reading.finish(false)).toEqual({ run: null, unread: expect.any(String), interference: "no" });
});
