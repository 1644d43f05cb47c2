// Looking up and counting the tests of a run.
import type { TestResult, TestRun } from "./results.ts";

export type { TestResult };

/** What LoopX saw of one run of a check. It has no tests if there were no results. */
export interface Observation extends TestRun {
  /** Whether the check exited with 0. */
  passed: boolean;
}

/** A file that cannot load counts as one failed test. */
export interface TestCounts {
  passed: number;
  failed: number;
  skipped: number;
}

export type TestName = Pick<TestResult, "file" | "name">;

export const keyOf = ({ file, name }: TestName): string => `${file}\n${name}`;
export const labelOf = ({ file, name }: TestName): string => (file && file !== name ? `${file} › ${name}` : name);
export const hasRun = ({ status }: TestResult): boolean => status === "passed" || status === "failed";
export const isFailing = ({ status }: TestResult): boolean => status === "failed" || status === "unloadable";

export function countTests({ tests }: Observation): TestCounts | null {
  if (tests.length === 0) return null;
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of tests) counts[status === "unloadable" ? "failed" : status]++;
  return counts;
}

/** Returns a lookup of each test's result or, failing that, of the entry for its file if that could not load. */
export function outcomesIn({ tests }: Observation): (test: TestName) => TestResult | undefined {
  const byKey = new Map(tests.map((test) => [keyOf(test), test]));
  const unloadable = new Map(tests.filter(({ status }) => status === "unloadable").map((test) => [test.file, test]));
  return (test) => byKey.get(keyOf(test)) ?? unloadable.get(test.file);
}
