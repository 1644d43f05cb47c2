// Looking up and counting the tests of a run.
import type { TestResult, TestRun } from "./results.ts";

export type { TestResult };

/** What LoopX saw of one run of a check. It has no tests if there were no results. */
export interface Observation extends TestRun {
  /** Whether the check exited with 0. */
  passed: boolean;
}

/** A file that cannot load, or a hook that fails, counts as one failed test. */
export interface TestCounts {
  passed: number;
  failed: number;
  skipped: number;
}

export type TestName = Pick<TestResult, "file" | "name">;

export const keyOf = ({ file, name }: TestName): string => `${file}\n${name}`;
export const labelOf = ({ file, name }: TestName): string =>
  ["", ".", name].includes(file) ? name : `${file} › ${name}`;
export const hasRun = ({ status }: TestResult): boolean => status === "passed" || status === "failed";
export const isFailing = ({ status }: TestResult): boolean => status !== "passed" && status !== "skipped";
/** Whether it is a failure that may have kept the tests of its file from running. */
export const isFileFault = (entry: TestResult): boolean => isFailing(entry) && !hasRun(entry);

export function countTests({ tests }: Observation): TestCounts | null {
  if (tests.length === 0) return null;
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of tests) counts[status === "passed" || status === "skipped" ? status : "failed"]++;
  return counts;
}

/** Returns a lookup of each test's result or, if it did not run, of the fault in its file that may be why. */
export function outcomesIn({ tests }: Observation): (test: TestName) => TestResult | undefined {
  const byKey = new Map(tests.map((test) => [keyOf(test), test]));
  const faults = new Map(tests.filter(isFileFault).map((entry) => [entry.file, entry]));
  return (test) => {
    const own = byKey.get(keyOf(test));
    return own && own.status !== "skipped" ? own : (faults.get(test.file) ?? own);
  };
}
