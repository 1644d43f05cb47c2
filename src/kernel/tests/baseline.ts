// What LoopX knows of a check's tests on a goal's tip, and how a later run compares with that.
import { isIn } from "../paths.ts";
import type { TestEvidence } from "./evidence.ts";
import { hasRun, isFailing, keyOf, type Observation, outcomesIn, type TestResult } from "./observation.ts";

type FileCounts = [file: string, count: number][];

export interface KnownRun extends Observation {
  /** How many tests each file ran. A file that this run never reached keeps its earlier count. */
  counts: FileCounts;
}

/** Like is compared with like: a run with the owner's protected files, or a run of the files as they are. */
export interface Baseline {
  command: string;
  /** The tip on which it ran, or empty if it never has. */
  commit: string;
  asIs: KnownRun;
  asApproved: KnownRun;
  /** The tests that the goal has added or changed, and those that it has made pass. */
  evidence: TestEvidence[];
  /** The keys of the tests that have both passed and failed on one tree. */
  flaky: string[];
  /** Why there are no results, if there is more to say than that the check gave none. */
  unread: string | null;
  /** Whether reading the results changed the check's verdict, so that it now runs without. */
  disturbed: boolean;
}

/** A fall in the number of tests that ran. */
export interface Loss {
  /** Null for the total. */
  file: string | null;
  before: number;
  after: number;
  /** Whether the owner's own tests were lost, so that the cause is in the code under test. */
  as_approved: boolean;
}

const NOTHING_KNOWN: KnownRun = { passed: false, stopped: true, tests: [], counts: [] };

export function emptyBaseline(command: string): Baseline {
  const runs = { asIs: NOTHING_KNOWN, asApproved: NOTHING_KNOWN };
  return { command, commit: "", ...runs, evidence: [], flaky: [], unread: null, disturbed: false };
}

const totalOf = ({ counts }: KnownRun): number => counts.reduce((sum, [, count]) => sum + count, 0);

/** Returns a test for the files whose tests a failed run may never have reached. */
function unreachedFiles(before: KnownRun, run: Observation, deleted: string[]): (file: string) => boolean {
  const [present, earlier] = [run, before].map(({ tests }) => new Set(tests.map(({ file }) => file)));
  const unloadable = new Set(run.tests.flatMap(({ file, status }) => (status === "unloadable" ? file : [])));
  // In `a && b`, a failure in `a` hides all of `b`. One that was there before hides nothing that ran before.
  const failedBefore = new Set(before.tests.filter(isFailing).map(keyOf));
  const wentAsFar = run.tests.some((test) => isFailing(test) && failedBefore.has(keyOf(test)));
  return (file) => {
    if (present?.has(file)) return run.stopped || unloadable.has(file);
    return !deleted.some((path) => isIn(file, path)) && (run.stopped || !wentAsFar || !earlier?.has(file));
  };
}

/** `deleted` are the paths that were removed since `before`. */
export function knownRun(run: Observation, before = NOTHING_KNOWN, deleted: string[] = []): KnownRun {
  const counts = new Map<string, number>();
  for (const test of run.tests) if (hasRun(test)) counts.set(test.file, (counts.get(test.file) ?? 0) + 1);
  if (!run.passed) {
    const isUnreached = unreachedFiles(before, run, deleted);
    for (const [file, count] of before.counts)
      if (count > (counts.get(file) ?? 0) && isUnreached(file)) counts.set(file, count);
  }
  return { passed: run.passed, stopped: run.stopped, tests: run.tests, counts: [...counts] };
}

export function fallsByFile(before: KnownRun, after: KnownRun, as_approved: boolean): Loss[] {
  const now = new Map(after.counts);
  return before.counts
    .map(([file, count]): Loss => ({ file, before: count, after: now.get(file) ?? 0, as_approved }))
    .filter((loss) => loss.after < loss.before);
}

/** Tests may be renamed and moved, so only the owner's own files are compared one by one. */
export function lossesBetween(before: Baseline, after: Baseline): Loss[] {
  const total: Loss = { file: null, before: totalOf(before.asIs), after: totalOf(after.asIs), as_approved: false };
  return [...(total.after < total.before ? [total] : []), ...fallsByFile(before.asApproved, after.asApproved, true)];
}

/** The approval that covers a loss, if the owner has agreed to a fall at least as large. */
export function approvalOf(loss: Loss, approved: Loss[]): Loss | undefined {
  return approved.find(({ file, before, after }) => file === loss.file && before - after >= loss.before - loss.after);
}

/** Leaves out the losses that later work has made good. */
export function stillLost<Each extends Loss>(losses: Each[], { asIs, asApproved }: Baseline): Each[] {
  const counts = new Map(asApproved.counts);
  return losses.filter(({ file, before }) => (file === null ? totalOf(asIs) : (counts.get(file) ?? 0)) < before);
}

/** The tests that passed and now fail. A run that fails before any test, as at a compiler's error, fails them all. */
export function regressions(before: Observation, run: Observation): TestResult[] {
  if (run.passed) return [];
  const passing = before.tests.filter(({ status }) => status === "passed");
  if (!run.tests.some(hasRun)) return passing;
  const outcomeOf = outcomesIn(run);
  return passing.filter((test) => {
    const now = outcomeOf(test);
    return now !== undefined && isFailing(now);
  });
}

/** How many of the owner's tests pass now, and did not before. */
export function countFixed({ commit, asApproved: before, flaky }: Baseline, run: Observation): number {
  if (commit === "" || before.passed) return 0;
  const known = new Set([...flaky, ...before.tests.filter(({ status }) => status === "passed").map(keyOf)]);
  return run.tests.filter((test) => test.status === "passed" && !known.has(keyOf(test))).length;
}

/** The tests that passed in one of these runs of a tree, and failed in another. */
export function flakyAmong(runs: Observation[]): TestResult[] {
  if (runs.length < 2) return [];
  const all = runs.flatMap(({ tests }) => tests);
  const passing = new Set(all.filter(({ status }) => status === "passed").map(keyOf));
  const flaky = all.filter((test) => test.status === "failed" && passing.has(keyOf(test)));
  return [...new Map(flaky.map((test) => [keyOf(test), test])).values()];
}
