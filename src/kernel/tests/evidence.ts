// What a passing test shows: how it fared without the change, and whether a second look agreed.
import { LIMITS } from "../limits.ts";
import { isIn } from "../paths.ts";
import { oneLine } from "../text.ts";
import {
  isFailing,
  isFileFault,
  keyOf,
  labelOf,
  type Observation,
  outcomesIn,
  type TestName,
  type TestResult,
} from "./observation.ts";

/** An `unloadable` test shows less than a `failed` one, since an empty test would not load either. */
export type WithoutChange = "failed" | "unloadable" | "passed" | "unreported";
export type EvidenceCounts = Record<WithoutChange, number>;

export interface TestEvidence extends TestName {
  /** Whether the goal added or changed it. Any other is a test of the owner's that the goal made pass. */
  is_new: boolean;
  without_change: WithoutChange;
  /** How it failed without the change. */
  message: string | null;
  /** How it fared on the goal's base, in the final checks. It is null before those. */
  second_look: "failed" | "passed" | "not_rechecked" | "gone" | null;
}

/** The tests behind a todo or a criterion. Those past the limit are only counted. */
export interface TestRecord {
  listed: TestEvidence[];
  unlisted: EvidenceCounts;
}

const NO_COUNTS: EvidenceCounts = { failed: 0, unloadable: 0, passed: 0, unreported: 0 };
const MESSAGE_BYTES = 200;

export const qualifies = ({ without_change }: TestEvidence): boolean =>
  without_change === "failed" || without_change === "unloadable";

const WITHOUT_CHANGE: Record<TestResult["status"], WithoutChange> = {
  passed: "passed",
  failed: "failed",
  skipped: "unreported",
  unloadable: "unloadable",
  errored: "unloadable",
};

function evidenceOf({ file, name }: TestName, is_new: boolean, without: TestResult | undefined): TestEvidence {
  const without_change = WITHOUT_CHANGE[without?.status ?? "skipped"];
  const message = without?.message ? oneLine(without.message, MESSAGE_BYTES) : null;
  return { file, name, is_new, without_change, message, second_look: null };
}

interface Runs {
  tip: Observation;
  work: Observation;
  /** The tip with the work's tests. If the work changes none, this is the tip's own run. */
  without: Observation;
  /** The tests, fixtures and helpers that the work changes. */
  changed: string[];
  flaky: string[];
}

/** The work's passing tests that are new or changed, or that it made pass. */
export function evidenceIn({ tip, work, without, changed, flaky }: Runs): TestEvidence[] {
  const [onTip, withoutChange] = [outcomesIn(tip), outcomesIn(without)];
  const files = new Set(work.tests.map(({ file }) => file));
  const edited = new Set([...files].filter((file) => changed.some((path) => isIn(file, path))));
  const changesFixtures = changed.some((path) => !files.has(path));
  const isTipWhole = !tip.stopped && !tip.tests.some(isFileFault);
  const unsteady = new Set(flaky);

  return work.tests.flatMap((test) => {
    if (test.status !== "passed" || unsteady.has(keyOf(test))) return [];
    const [before, outcome] = [onTip(test)?.status, withoutChange(test)];
    const fails = outcome?.status === "failed";
    // A test that passed on the tip, and fails there now, has been changed.
    if (before === "passed")
      return fails && (edited.has(test.file) || changesFixtures) ? evidenceOf(test, true, outcome) : [];
    const isNew = before !== "failed" && (edited.has(test.file) || (isTipWhole && changed.length > 0));
    return isNew || (outcome && isFailing(outcome)) ? evidenceOf(test, isNew, outcome) : [];
  });
}

/** Without results, the whole check stands in as one test, which has no file. */
export function asOneTest(command: string, { passed }: Observation): Observation {
  const test: TestResult = { file: "", name: command, status: passed ? "passed" : "failed", message: null };
  return { passed, stopped: false, tests: [test] };
}

export const wholeCheckEvidence = (command: string, without: Observation): TestEvidence =>
  evidenceOf({ file: "", name: command }, true, asOneTest(command, without).tests[0]);

/** Later evidence of a test replaces the earlier. */
export function merged(earlier: TestEvidence[], later: TestEvidence[]): TestEvidence[] {
  return [...new Map([...earlier, ...later].map((test) => [keyOf(test), test])).values()];
}

function tally(outcomes: WithoutChange[], from = NO_COUNTS): EvidenceCounts {
  const counts = { ...from };
  for (const outcome of outcomes) counts[outcome]++;
  return counts;
}

const outcomesOf = (tests: TestEvidence[]): WithoutChange[] => tests.map(({ without_change }) => without_change);

export function withEvidence(record: TestRecord | null, more: TestEvidence[]): TestRecord | null {
  if (more.length === 0) return record;
  const all = merged(record?.listed ?? [], more).sort((a, b) => Number(qualifies(b)) - Number(qualifies(a)));
  const rest = all.splice(LIMITS.testsPerRecord);
  return { listed: all, unlisted: tally(outcomesOf(rest), record?.unlisted) };
}

export function countEvidence(record: TestRecord | null): EvidenceCounts {
  return tally(outcomesOf(record?.listed ?? []), record?.unlisted);
}

/** Counts the goal's new tests that still pass. Where a second look was clear, it counts in place of the turn's. */
export function countNewTests(evidence: TestEvidence[], tip: Observation): EvidenceCounts {
  const onTip = outcomesIn(tip);
  const standing = evidence.filter((test) => test.is_new && onTip(test)?.status === "passed");
  return tally(
    standing.map(({ second_look, without_change }) =>
      second_look === "failed" || second_look === "passed" ? second_look : without_change,
    ),
  );
}

/** Whether all that is left of its qualifying tests passes on the goal's base. */
function isRefuted(listed: TestEvidence[]): boolean {
  const left = listed.filter((test) => qualifies(test) && test.second_look !== "gone");
  return left.length > 0 && left.every(({ second_look }) => second_look === "passed");
}

export const areAllGone = (record: TestRecord | null): boolean =>
  record?.listed.every(({ second_look }) => second_look === "gone") ?? false;

export function showsTodo(record: TestRecord | null): boolean {
  const listed = record?.listed ?? [];
  return listed.some(qualifies) && !isRefuted(listed);
}

/** An agent chose these tests, so every one of them must qualify. */
export function showsCriterion(record: TestRecord | null, isConfirmed: boolean): boolean {
  const { unloadable, passed, unreported } = countEvidence(record);
  return showsTodo(record) && passed + unreported === 0 && (unloadable === 0 || isConfirmed);
}

/** Returns a lookup of the tests that have a text in their names. One that the goal did not add or fix shows nothing. */
export function testsNamedIn(
  tip: Observation,
  work: Observation,
  evidence: TestEvidence[],
): (part: string) => TestEvidence[] {
  const known = new Map(evidence.map((test) => [keyOf(test), test]));
  const onTip = outcomesIn(tip);
  // Runners and agents join the names of suites in many ways.
  const words = (text: string): string => text.toLowerCase().replace(/\s*(›|>|::)\s*|\s+/g, " ");
  const names = work.tests.map((test) => words(labelOf(test)));
  return (part) => {
    const wanted = words(part);
    return work.tests
      .filter((_test, at) => names[at]?.includes(wanted))
      .map((test) => {
        if (test.status !== "passed") return evidenceOf(test, false, undefined);
        return known.get(keyOf(test)) ?? evidenceOf(test, false, onTip(test)?.status === "passed" ? test : undefined);
      });
  };
}

/** The final run of the goal's check, and a run of its base with the same tests. */
export interface SecondLook {
  final: Observation;
  onBase: Observation;
}

export function lookingAgain({ final, onBase }: SecondLook): (test: TestEvidence) => TestEvidence {
  const [atEnd, before] = [outcomesIn(final), outcomesIn(onBase)];
  return (test) => {
    const status = before(test)?.status;
    if (status === "failed" || status === "passed") return { ...test, second_look: status };
    const isGone = test.file !== "" && final.tests.some(({ file }) => file !== "") && atEnd(test)?.status !== "passed";
    return { ...test, second_look: isGone ? "gone" : "not_rechecked" };
  };
}
