// What one run of a check says about each of its tests, whichever runner ran them.

export interface TestResult {
  /**
   * The test's file, as a path from the project's root. A runner that names none gives the nearest thing that it
   * does name: a Go package's directory, a Cargo target's source file, or a JUnit class.
   */
  file: string;
  /** With the names of its suites. It is unique in its file, and the same in every run. */
  name: string;
  /**
   * The last two are no tests. An `unloadable` entry stands for a file that could not be loaded or compiled, and an
   * `errored` one for a failure outside any test, such as a suite's hook or a crash.
   */
  status: "passed" | "failed" | "skipped" | "unloadable" | "errored";
  /** Why it failed, or could not load. */
  message: string | null;
  /** Set on an `unloadable` entry whose file seems to hold tests, and is no mere helper. */
  declares_tests?: true;
}

export interface TestRun {
  tests: TestResult[];
  /** Whether a runner stopped at a failure, and so never reached some tests. */
  stopped: boolean;
}
