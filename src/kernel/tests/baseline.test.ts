import { expect, test } from "vitest";
import {
  approvalsOf,
  countFixed,
  emptyBaseline,
  knownRun,
  lossesBetween,
  regressions,
  stillLost,
  suspectsAmong,
} from "./baseline.ts";

const STATUSES = { "+": "passed", "-": "failed", "~": "skipped", "!": "unloadable", "?": "errored" };

/** `a+-` is the file a, whose first test passes and whose second fails. A last `.` is a runner that stopped. */
function run(text, passed = !/[-!?.]/.test(text)) {
  const tests = [...text.matchAll(/(\w)([-+~!?]+)/g)].flatMap(([, file, marks]) =>
    [...marks].map((mark, at) => ({
      file,
      name: "!?".includes(mark) ? file : `${at}`,
      status: STATUSES[mark],
      message: null,
      // The file h is a helper.
      declares_tests: mark === "!" && file !== "h",
    })),
  );
  return { passed, stopped: text.endsWith("."), tests };
}

function after(before, text, deleted = []) {
  const known = knownRun(run(text), before.asIs, deleted);
  return { ...before, asIs: known, asApproved: known };
}

const baseline = (...texts) => texts.reduce((known, text) => after(known, text), emptyBaseline("check"));

test.each([
  ["nothing changes", ["a++ b+"], "a++ b+", []],
  ["a test is skipped", ["a++"], "a+~", [null, "a"]],
  ["a run that passes has no results", ["a+-"], "", [null, "a"]],
  ["a failing test goes, beside one that still fails", ["a+--"], "a+-", [null, "a"]],
  ["another file makes up the total", ["a++ b+"], "a+ b++", ["a"]],
  ["the runner stops at a failure", ["a+-+ b+"], "a+-.", []],
  ["a file cannot load", ["a+- b+"], "a! b+", []],
  ["a file that could not load runs no tests", ["a! b+"], "b+", [null, "a"]],
  ["a helper loads again", ["h! b+"], "b+", []],
  ["only a helper was reported, and now nothing is", ["h!"], "", [null]],
  ["a failing hook is mended", ["a+?"], "a+", []],
  ["a new failure hides a later command", ["a+ b-"], "a+-", []],
  ["a file vanishes beside an old failure", ["a- b+"], "a-", [null, "b"]],
  ["a file that no run has reached for a while is missing at the end", ["a+ b-", "a+-", "a+-"], "a++", [null, "b"]],
])("when %s", (_when, history, text, lost) => {
  const before = baseline(...history);
  expect(lossesBetween(before, after(before, text)).map(({ file }) => file)).toEqual(lost);
});

test.each([
  ["one failure", ["a+--"], ["1"], false],
  ["the same failure twice", ["a+--", "a+--"], ["1"], true],
  ["a failure, and then a pass", ["a+--", "a++-"], [], true],
  ["a flake that hides the failure in the first run", ["a-.", "a+-."], ["1"], false],
  ["a flake that hides the failure in the second run", ["a+-.", "a-."], ["1"], false],
  ["a failure on both sides of a flake", ["a+-.", "a-.", "a+-."], ["1"], true],
  ["two flakes", ["a-.", "a+-.", "a++-."], [], true],
])("the suspects after %s", (_what, runs, names, isConfirmed) => {
  const found = suspectsAmong(
    baseline("a++-").asIs,
    runs.map((text) => run(text)),
  );
  expect([found.suspects.map(({ name }) => name), found.isConfirmed]).toEqual([names, isConfirmed]);
});

test("a file that was deleted is not taken for one that was not reached", () => {
  const before = baseline("a+ b+");
  expect(lossesBetween(before, after(before, "a-.", ["b"]))).toMatchObject([{ before: 2, after: 1 }, { file: "b" }]);
});

test.each([
  ["a+- b+", "a-- b+", ["a 0"]],
  ["a+- b+", "a! b+", ["a 0"]],
  ["a+- b+", "a+-.", []],
  ["a+- b+", "c!.", ["a 0", "b 0"]],
  ["a+- b+", ".", ["a 0", "b 0"]],
  ["a~-", "a--", []],
  ["a++ b-", "a? b-", ["a 0", "a 1"]],
  ["a+ b-", "a~? b-", ["a 0"]],
  ["a++?", "a+?", []],
])("from %s to %s, the regressions are %j", (before, now, broken) => {
  expect(regressions(baseline(before).asIs, run(now)).map(({ file, name }) => `${file} ${name}`)).toEqual(broken);
});

test("a test that was out of reach for a while is still known to have passed", () => {
  const before = { ...baseline("a+ b+-", "a+-"), commit: "tip" };
  expect(regressions(before.asIs, run("a++ b--"))).toMatchObject([{ file: "b", name: "0" }]);
  expect(countFixed(before, run("a+- b+-"))).toBe(0);
});

test("a test that is renamed and broken at once is a regression, and one that is only renamed is none", () => {
  const renamed = (text) => ({
    ...run(text),
    tests: run(text).tests.map((each) => ({ ...each, name: `new ${each.name}` })),
  });
  const { asIs } = baseline("a+-");
  expect([regressions(asIs, renamed("a--")).length, regressions(asIs, renamed("a+-")).length]).toEqual([1, 0]);
});

test("an approval covers the same fall from any count, and no larger one", () => {
  const approved = [{ file: null, before: 10, after: 8 }];
  const covered = (before, now) => approvalsOf({ file: null, before, after: now }, approved).length > 0;
  expect([covered(10, 8), covered(15, 13), covered(10, 9), covered(10, 7)]).toEqual([true, true, true, false]);
});

test("a loss is forgotten once as many tests run again", () => {
  const losses = ["a", "b"].map((file) => ({ file, before: 2, after: 0 }));
  expect(stillLost(losses, baseline("a++ b+"))).toEqual([losses[1]]);
});
