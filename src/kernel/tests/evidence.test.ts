import { expect, test } from "vitest";
import { LIMITS } from "../limits.ts";
import { countEvidence, evidenceIn, showsCriterion, showsTodo, withEvidence } from "./evidence.ts";
import { describeCriteria, describeTests } from "./summary.ts";

const run = (status, stopped = false) => ({
  passed: false,
  stopped,
  tests: status ? [{ file: "a.test", name: status === "unloadable" ? "a.test" : "it", status, message: null }] : [],
});

test.each([
  // On the tip, without the change, the changed file, and what the passing test then shows.
  [null, "failed", "a.test", [true, "failed"]],
  [null, "unloadable", "a.test", [true, "unloadable"]],
  [null, "passed", "a.test", [true, "passed"]],
  [null, null, "a.test", [true, "unreported"]],
  [null, "skipped", "a.test", [true, "unreported"]],
  ["skipped", "failed", "a.test", [true, "failed"]],
  ["passed", "failed", "a.test", [true, "failed"]],
  ["passed", "failed", "fixture", [true, "failed"]],
  ["passed", "unloadable", "a.test", null],
  ["passed", "passed", "a.test", null],
  ["failed", "failed", null, [false, "failed"]],
  ["failed", "passed", "a.test", null],
  ["unloadable", "unloadable", null, [false, "unloadable"]],
])("a test that is %s on the tip and %s without a change to %s shows %j", (tip, without, file, shown) => {
  const compared = { tip: run(tip), work: run("passed"), without: run(without), changed: file ? [file] : [] };
  const found = evidenceIn({ ...compared, flaky: [] }).map(({ is_new, without_change }) => [is_new, without_change]);
  expect(found).toEqual(shown ? [shown] : []);
  expect(evidenceIn({ ...compared, flaky: ["a.test\nit"] })).toEqual([]);
});

test("a test that the tip's runner never reached is not new", () => {
  const compared = { tip: run(null, true), work: run("passed"), without: run(null), changed: ["b.test"], flaky: [] };
  expect(evidenceIn(compared)).toEqual([]);
});

const evidence = (without_change, at, second_look = null) => ({
  file: "a",
  name: `${at}`,
  without_change,
  second_look,
});

test("a test past the limit of a record still counts against its criterion", () => {
  const failing = Array.from({ length: LIMITS.testsPerRecord }, (_, at) => evidence("failed", at));
  const record = withEvidence(null, [evidence("passed", "idle"), ...failing]);
  expect([record.listed.length, countEvidence(record).passed]).toEqual([LIMITS.testsPerRecord, 1]);
  expect([showsTodo(record), showsCriterion(record, true)]).toEqual([true, false]);
});

test.each([
  [["passed", "passed"], false],
  [["passed", "gone"], false],
  [["passed", "not_rechecked"], true],
  [["passed", "failed"], true],
  [["gone", "gone"], true],
])("after a second look that finds %j, the label stays: %s", (looks, stays) => {
  expect(
    showsTodo(
      withEvidence(
        null,
        looks.map((look, at) => evidence("failed", at, look)),
      ),
    ),
  ).toBe(stays);
});

test("the totals read as sentences", () => {
  const counts = (passed) => ({ passed, failed: 0, skipped: 0 });
  const new_tests = { failed: 24, unloadable: 7, passed: 1, unreported: 0 };
  expect(describeTests({ counts: counts(412), at_start: counts(380), new_tests })).toBe(
    "412 pass (380 at the start). Without the change, 24 new ones fail, 7 cannot load and 1 passes.",
  );
  expect(describeCriteria({ open: 0, claimed: 1, tested: 5 }, [{ by: "strong", count: 6, own: 0 }])).toBe(
    "5 of 6 tested; all 6 confirmed by strong",
  );
});
