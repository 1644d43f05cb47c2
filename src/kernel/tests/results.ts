// What one run of a check says about each of its tests, whichever runner ran them.

export interface TestResult {
  /**
   * The test's file, as a path from the project's root. A runner that names none gives the nearest thing that it
   * does name: a Go package's directory, a Cargo target's source file, or a JUnit class.
   */
  file: string;
  /** With the names of its suites. It is unique in its file, and the same in every run. */
  name: string;
  /** An `unloadable` entry stands for a whole file that could not be loaded or compiled. */
  status: "passed" | "failed" | "skipped" | "unloadable";
  /** Why it failed, or could not load. */
  message: string | null;
}

export interface TestRun {
  tests: TestResult[];
  /** Whether a runner stopped at a failure, and so never reached some tests. */
  stopped: boolean;
}
