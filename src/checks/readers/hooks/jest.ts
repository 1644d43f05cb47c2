// Reads Jest where it adds each file's results to its totals. Its flags and reporters stay as the project set them.

import { claimProcess, guarded, record, recordStop } from "./journal.ts";
import { whenLoaded } from "./patch.ts";

interface FileResult {
  testFilePath: string;
  displayName?: { name: string };
  testExecError?: unknown;
  failureMessage?: string | null;
  testResults: { ancestorTitles: string[]; title: string; status: string; failureMessages: string[] }[];
}

interface Totals {
  numTotalTestSuites: number;
  numFailedTests: number;
  testResults: unknown[];
}

interface Core {
  runCLI(argv: { bail?: number }, ...rest: unknown[]): unknown;
}

interface TestResultPackage {
  addResult(totals: Totals, result: FileResult): void;
}

function recordFile({ testFilePath: file, displayName, testExecError, failureMessage, testResults }: FileResult): void {
  const project = displayName ? [displayName.name] : [];
  for (const { ancestorTitles, title, status, failureMessages } of testResults) {
    const outcome = status === "passed" || status === "failed" ? status : "skipped";
    record(file, [...project, ...ancestorTitles, title], outcome, failureMessages.join("\n"));
  }
  if (!testExecError) return;
  const message = failureMessage?.replace(/^.*Test suite failed to run.*\n/, "").replace(/^ {4}(?!at )/gm, "");
  record(file, [], testResults.length > 0 ? "errored" : "unloadable", message);
}

export function hookJest(): void {
  let isRead = false;
  let latest: Totals | undefined;

  function start(argv: { bail?: number }): void {
    const settings = claimProcess();
    if (!settings) return;
    isRead = true;
    if (settings.pastUnloadable) argv.bail = 0;
    process.on("exit", (code) => {
      if (code && latest?.numFailedTests && latest.testResults.length < latest.numTotalTestSuites) recordStop();
    });
  }

  // The exports are getters that cannot be redefined, so each package gets a copy.
  const copyOf = <Exports>(exports: Exports, changes: Partial<Exports>): Exports =>
    Object.defineProperty({ ...exports, ...changes }, "__esModule", { value: true });

  whenLoaded<Core>(/\/@jest\/core\/build\/(index|jest)\.js$/, (core) =>
    copyOf(core, {
      runCLI(argv, ...rest) {
        guarded(() => start(argv));
        return core.runCLI(argv, ...rest);
      },
    }),
  );
  whenLoaded<TestResultPackage>(/\/@jest\/test-result\/build\/index\.js$/, (original) =>
    copyOf(original, {
      addResult(totals, result) {
        latest = totals;
        if (isRead) guarded(() => recordFile(result));
        original.addResult(totals, result);
      },
    }),
  );
}
