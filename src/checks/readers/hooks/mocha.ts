// Reads Mocha by listening to its runner beside the project's reporter. Mocha takes only one reporter.

import type { EventEmitter } from "node:events";
import { claimProcess, describeError, guarded, record, recordStop } from "./journal.ts";
import { removePatches, whenLoaded } from "./patch.ts";
import type { Settings } from "./protocol.ts";

interface Runnable {
  type?: string;
  title: string;
  file?: string;
  titlePath(): string[];
}

interface Runner extends EventEmitter {
  failures: number;
}

interface Suite extends EventEmitter {
  file?: string;
  suites: Suite[];
  tests: Runnable[];
  bail(value?: boolean): unknown;
}

interface Mocha {
  files: string[];
  options: { bail?: boolean; parallel?: boolean };
  suite: Suite;
  loadFilesAsync(...args: unknown[]): Promise<void>;
  run(...args: unknown[]): Runner;
}

function listenTo(runner: Runner, mocha: Mocha): void {
  const on = (event: string, listener: (test: Runnable, error?: { file?: string }) => void): void => {
    runner.on(event, (test, error) => guarded(() => listener(test, error)));
  };
  on("pass", (test) => record(test.file ?? "", test.titlePath(), "passed"));
  on("pending", (test) => record(test.file ?? "", test.titlePath(), "skipped"));
  on("fail", (test, error) => {
    // With --parallel, a file that cannot load is reported as an error outside any test.
    if (mocha.options.parallel && !test.type && error?.file)
      return record(error.file, [], "unloadable", describeError(error));
    record(test.file ?? "", test.titlePath(), test.type === "test" ? "failed" : "errored", describeError(error));
    // When a hook fails, Mocha drops the rest of its suite.
    if (test.type !== "test" || mocha.options.bail || mocha.suite.bail()) recordStop();
  });
}

/** Loads the files one by one, to learn which one fails. Returns how many it went past. */
async function loadEach(mocha: Mocha, load: () => Promise<void>, { pastUnloadable }: Settings): Promise<number> {
  const { files, suite } = mocha;
  let failures = 0;
  for (const file of files) {
    const [suites, tests] = [suite.suites.length, suite.tests.length];
    mocha.files = [file];
    const loading = load();
    mocha.files = files;
    await loading.catch((error) => {
      guarded(() => record(file, [], "unloadable", describeError(error)));
      if (!pastUnloadable) {
        recordStop();
        throw error;
      }
      suite.suites.splice(suites);
      suite.tests.splice(tests);
      failures++;
    });
  }
  return failures;
}

function wrap(prototype: Mocha): void {
  const { loadFilesAsync, run } = prototype;
  // Only the process's first Mocha is the check's. Any other is one that a test made.
  let first: { mocha: Mocha; settings: Settings } | undefined;
  let unloadable = 0;
  const settingsFor = (mocha: Mocha): Settings | undefined => {
    const settings = guarded(claimProcess);
    if (settings) {
      removePatches();
      first = { mocha, settings };
      if (settings.pastUnloadable) mocha.options.bail = false;
      if (settings.pastUnloadable) mocha.suite.bail(false);
    }
    return first?.mocha === mocha ? first.settings : undefined;
  };

  prototype.loadFilesAsync = async function (this: Mocha, ...args) {
    const settings = settingsFor(this);
    const load = (): Promise<void> => loadFilesAsync.apply(this, args);
    if (!settings || this.files.length === 0) return load();
    unloadable = await loadEach(this, load, settings);
  };
  prototype.run = function (this: Mocha, ...args) {
    const isRead = settingsFor(this) !== undefined;
    const runner = run.apply(this, args);
    if (isRead) {
      guarded(() => listenTo(runner, this));
      runner.failures += unloadable;
    }
    return runner;
  };
}

export function hookMocha(): void {
  whenLoaded<{ prototype: Mocha }>(/\/mocha\/lib\/mocha\.c?js$/, ({ prototype }) => {
    guarded(() => wrap(prototype));
    return undefined;
  });
}
