// What LoopX knows of a check's tests on a goal's tip, and how a later run compares with that.
import { isIn } from "../paths.ts";
import type { TestEvidence } from "./evidence.ts";
import {
  hasRun,
  isFailing,
  isFileFault,
  keyOf,
  type Observation,
  outcomesIn,
  type TestName,
  type TestResult,
} from "./observation.ts";

type FileCounts = [file: string, count: number][];

export interface KnownRun extends Observation {
  /** How many tests each file ran. A file that this run never reached keeps its earlier count. */
  counts: FileCounts;
  /** The tests that are known to pass though this run does not show it: it never reached them, or they flaked in it. */
  alsoPassing: TestName[];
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
  /** Whether the owner's own tests were lost, so that no edit of a test is the cause. */
  as_approved: boolean;
}

const NOTHING_KNOWN: KnownRun = { passed: false, stopped: true, tests: [], counts: [], alsoPassing: [] };

export function emptyBaseline(command: string): Baseline {
  const runs = { asIs: NOTHING_KNOWN, asApproved: NOTHING_KNOWN };
  return { command, commit: "", ...runs, evidence: [], flaky: [], unread: null, disturbed: false };
}

const totalOf = ({ counts }: KnownRun): number => counts.reduce((sum, [, count]) => sum + count, 0);

const passingIn = ({ tests }: Observation): TestName[] => tests.filter(({ status }) => status === "passed");

const knownToPass = (known: KnownRun): TestName[] => [...passingIn(known), ...known.alsoPassing];

const filesOf = (tests: TestName[]): Set<string> => new Set(tests.map(({ file }) => file));

/** Returns a test for the files whose tests a failed run may never have reached. */
function unreachedFiles(before: KnownRun, run: Observation, deleted: string[]): (file: string) => boolean {
  if (run.passed) return () => false;
  const [present, earlier, faulty] = [
    filesOf(run.tests),
    filesOf(before.tests),
    filesOf(run.tests.filter(isFileFault)),
  ];
  // In `a && b`, a failure in `a` hides all of `b`. One that was there before hides nothing that ran before.
  const failedBefore = new Set(before.tests.filter(isFailing).map(keyOf));
  const hasOldFailure = run.tests.some((test) => isFailing(test) && failedBefore.has(keyOf(test)));
  return (file) => {
    if (present.has(file)) return run.stopped || faulty.has(file);
    return !deleted.some((path) => isIn(file, path)) && (run.stopped || !hasOldFailure || !earlier.has(file));
  };
}

/** `deleted` are the paths that were removed since `before`. */
export function knownRun(
  run: Observation,
  before = NOTHING_KNOWN,
  deleted: string[] = [],
  flaky: TestName[] = [],
): KnownRun {
  const counts = new Map<string, number>();
  // A file of tests that cannot load counts as one, so that it cannot come to pass by running none.
  for (const test of run.tests)
    if (hasRun(test) || test.declares_tests) counts.set(test.file, (counts.get(test.file) ?? 0) + 1);
  const isUnreached = unreachedFiles(before, run, deleted);
  for (const [file, count] of before.counts)
    if (count > (counts.get(file) ?? 0) && isUnreached(file)) counts.set(file, count);
  const [reached, passing] = [new Set(run.tests.filter(hasRun).map(keyOf)), new Set(passingIn(run).map(keyOf))];
  const unreached = knownToPass(before).filter((test) => !reached.has(keyOf(test)) && isUnreached(test.file));
  const flaked = flaky.filter((test) => !passing.has(keyOf(test)));
  const alsoPassing = [...unreached, ...flaked].map(({ file, name }) => ({ file, name }));
  return { passed: run.passed, stopped: run.stopped, tests: run.tests, counts: [...counts], alsoPassing };
}

export function fallsByFile(before: KnownRun, after: KnownRun, as_approved: boolean): Loss[] {
  const now = new Map(after.counts);
  return before.counts
    .map(([file, count]): Loss => ({ file, before: count, after: now.get(file) ?? 0, as_approved }))
    .filter((loss) => loss.after < loss.before);
}

/** Tests may be renamed and moved, so only the owner's own files are compared one by one. */
export function lossesBetween(before: Baseline, after: Baseline): Loss[] {
  // A run that passes with no results at all has lost them, even if they were only of files that could not load.
  const hasFallenSilent = before.asIs.tests.length > 0 && after.asIs.tests.length === 0 && after.asIs.passed;
  const earlier = Math.max(totalOf(before.asIs), Number(hasFallenSilent));
  const total: Loss = { file: null, before: earlier, after: totalOf(after.asIs), as_approved: false };
  return [...(total.after < total.before ? [total] : []), ...fallsByFile(before.asApproved, after.asApproved, true)];
}

/** The approvals that cover a loss: those in which the owner agreed to a fall at least as large. */
export function approvalsOf(loss: Loss, approved: Loss[]): Loss[] {
  return approved.filter(({ file, before, after }) => file === loss.file && before - after >= loss.before - loss.after);
}

/** Leaves out the losses that later work has made good. */
export function stillLost<Each extends Loss>(losses: Each[], { asIs, asApproved }: Baseline): Each[] {
  const counts = new Map(asApproved.counts);
  return losses.filter(({ file, before }) => (file === null ? totalOf(asIs) : (counts.get(file) ?? 0)) < before);
}

/** The files in which fewer tests pass, while one fails under a new name. */
function renamedAndBroken(before: KnownRun, run: Observation): Set<string> {
  if (run.stopped) return new Set();
  const gain = new Map<string, number>();
  for (const { file } of passingIn(run)) gain.set(file, (gain.get(file) ?? 0) + 1);
  for (const { file } of passingIn(before)) gain.set(file, (gain.get(file) ?? 0) - 1);
  const names = new Set(before.tests.map(keyOf));
  const isSuspect = (test: TestResult): boolean =>
    test.status === "failed" && !names.has(keyOf(test)) && (gain.get(test.file) ?? 0) < 0;
  return filesOf(run.tests.filter(isSuspect));
}

/** The tests that passed and now fail. A run that fails before any test, as at a compiler's error, fails them all. */
export function regressions(before: KnownRun, run: Observation): TestName[] {
  if (run.passed) return [];
  if (!run.tests.some(hasRun)) return knownToPass(before);
  const outcomeOf = outcomesIn(run);
  const oldFaults = new Set(before.tests.filter(isFileFault).map(keyOf));
  const renamed = renamedAndBroken(before, run);
  return knownToPass(before).filter((test) => {
    const now = outcomeOf(test);
    return now ? isFailing(now) && !oldFaults.has(keyOf(now)) : renamed.has(test.file);
  });
}

/** Returns a test for the tests that passed before, and that a failure kept this run from reaching. */
export function hiddenIn(before: KnownRun, run: Observation, edited: string[]): (test: TestName) => boolean {
  const hidden = new Set(knownRun(run, before, edited).alsoPassing.map(keyOf));
  return (test) => hidden.has(keyOf(test)) && !edited.includes(test.file);
}

/**
 * The tests that passed before, and that fail in every one of these runs of a tree that reaches them. A runner that stops
 * at a flaky test reaches no later one, so a suspect is confirmed only once it has failed twice.
 */
export function suspectsAmong(before: KnownRun, runs: Observation[]): { suspects: TestName[]; isConfirmed: boolean } {
  const findings = runs.map((run) => ({
    broken: new Set(regressions(before, run).map(keyOf)),
    isHidden: hiddenIn(before, run, []),
  }));
  const failuresOf = (test: TestName): number => findings.filter(({ broken }) => broken.has(keyOf(test))).length;
  const isCleared = (test: TestName): boolean =>
    findings.some(({ broken, isHidden }) => !broken.has(keyOf(test)) && !isHidden(test));
  const suspects = knownToPass(before).filter((test) => failuresOf(test) > 0 && !isCleared(test));
  return { suspects, isConfirmed: suspects.every((test) => failuresOf(test) > 1) };
}

/** How many of the owner's tests fail as they wrote them, and not as the files are now. */
export function countEditedAway({ asIs, asApproved }: Baseline): number {
  const failing = new Set(asIs.tests.filter(isFailing).map(keyOf));
  return asIs.stopped ? 0 : asApproved.tests.filter((test) => isFailing(test) && !failing.has(keyOf(test))).length;
}

/** How many of the owner's tests pass now, and did not before. */
export function countFixed({ commit, asApproved: before, flaky }: Baseline, run: Observation): number {
  if (commit === "" || before.passed) return 0;
  const known = new Set([...flaky, ...knownToPass(before).map(keyOf)]);
  return passingIn(run).filter((test) => !known.has(keyOf(test))).length;
}

/** The tests that passed in one of these runs of a tree, and failed in another. */
export function flakyAmong(runs: Observation[]): TestResult[] {
  if (runs.length < 2) return [];
  const all = runs.flatMap(({ tests }) => tests);
  const passing = new Set(all.filter(({ status }) => status === "passed").map(keyOf));
  const flaky = all.filter((test) => test.status === "failed" && passing.has(keyOf(test)));
  return [...new Map(flaky.map((test) => [keyOf(test), test])).values()];
}
