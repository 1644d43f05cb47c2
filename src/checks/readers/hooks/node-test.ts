// Reads node:test by listening to the stream of events that feeds its reporters.
// One more `--test-reporter` would crash a command that names a reporter with no destination.

import { resolve } from "node:path";
import { Readable } from "node:stream";
import { claimProcess, describeError, guarded, record } from "./journal.ts";
import { patch, removePatches } from "./patch.ts";

interface TestEvent {
  name: string;
  nesting: number;
  file?: string;
  skip?: unknown;
  todo?: unknown;
  details?: { type?: string; error?: { failureType?: string; cause?: unknown } };
}

const STDERR_CHARS = 65_536;

function listenTo(stream: Readable): void {
  /** The test that is being reported, after its ancestors. */
  const path: { name: string; file: string }[] = [];
  const filesWithTests = new Set<string>();
  const stderr = new Map<string, string>();
  const start = process.cwd();
  const fileOf = ({ file }: { file?: string }): string =>
    file?.startsWith("file:") ? decodeURIComponent(file.slice(7)) : resolve(start, file ?? process.argv[1] ?? "");

  function onResult(event: TestEvent, passed: boolean): void {
    const { name, nesting, details, skip, todo } = event;
    const file = path[0]?.file ?? fileOf(event);
    const message = passed ? undefined : describeError(details?.error?.cause ?? details?.error);
    // Node reports a file as a test when it has no tests, or when its process fails.
    if (nesting === 0 && resolve(start, name) === file) {
      if (!passed) record(file, [], filesWithTests.has(file) ? "errored" : "unloadable", stderr.get(file) || message);
      return;
    }
    const ancestors = path.slice(0, nesting);
    const isSkipped = [skip, todo].some((flag) => flag !== undefined && flag !== false);
    const status = isSkipped ? "skipped" : passed ? "passed" : "failed";
    // A suite is no test, but it stands for a failure of its own, such as a hook's.
    const isSuite = details?.type === "suite";
    if (isSuite && (status !== "failed" || details.error?.failureType === "subtestsFailed")) return;
    filesWithTests.add(file);
    record(file, [...ancestors.map((ancestor) => ancestor.name), name], isSuite ? "errored" : status, message);
  }

  const on = <Event>(type: string, listener: (event: Event) => void): void => {
    stream.on(type, (event) => guarded(() => listener(event)));
  };
  on("test:start", (event: TestEvent) => {
    path.splice(event.nesting, path.length, { name: event.name, file: fileOf(event) });
  });
  on("test:pass", (event: TestEvent) => onResult(event, true));
  on("test:fail", (event: TestEvent) => onResult(event, false));
  on("test:stderr", (event: { file: string; message: string }) => {
    const earlier = stderr.get(fileOf(event)) ?? "";
    if (earlier.length < STDERR_CHARS) stderr.set(fileOf(event), earlier + event.message);
  });
}

/** The stream's class is private to Node, so it is recognised when it first pushes an event. */
export function hookNodeTest(): void {
  patch(Readable.prototype, "push", (push) => {
    return function (this: Readable, ...args) {
      if (this.constructor?.name === "TestsStream") {
        removePatches();
        guarded(() => claimProcess() && listenTo(this));
      }
      return push.apply(this, args);
    };
  });
}
