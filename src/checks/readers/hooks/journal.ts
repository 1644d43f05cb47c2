// Writes a runner's results where LoopX will find them. No failure here may reach the runner.

import { openSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { TestResult } from "../../../kernel/tests/results.ts";
import { isUnderCompiledTest, readSettings, restoreEnvironment } from "./environment.ts";
import { type Entry, JOURNAL_SUFFIX, MESSAGE_CHARS, type Settings } from "./protocol.ts";

// Tests that share the runner's process may replace these with mocks.
const [open, write, stringify] = [openSync, writeSync, JSON.stringify];

let descriptor: number | undefined;
let claimed = false;

function append(entry: Entry): void {
  try {
    descriptor ??= open(join(__dirname, `${Date.now()}-${process.pid}-${Math.random()}${JOURNAL_SUFFIX}`), "ax");
    write(descriptor, `${stringify(entry)}\n`);
  } catch {
    // With no journal, the exit code alone counts.
  }
}

/** Runs a hook's own code. If it throws, LoopX is told, and the runner goes on. */
export function guarded<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    append({ fault: String(error) });
    return undefined;
  }
}

/**
 * Declares this process a runner, and hides the hooks from all that it starts.
 * Returns null if a test started this runner, whose results then must not count.
 */
export function claimProcess(): Settings | null {
  if (claimed) return null;
  claimed = true;
  const settings = readSettings();
  restoreEnvironment(settings.additions);
  if (isUnderCompiledTest()) return null;
  append({ command: [process.cwd(), ...process.argv.slice(1)].join(" ") });
  return settings;
}

/** Cuts between lines, since half of a secret would not be recognised as one. */
function shortened(message: string): string {
  if (message.length <= MESSAGE_CHARS) return message;
  const half = MESSAGE_CHARS / 2;
  return `${message.slice(0, half).replace(/\n.*$/, "")}\n${message.slice(-half).replace(/^.*\n?/, "")}`;
}

export function record(file: string, titles: string[], status: TestResult["status"], message?: string): void {
  append({ test: { file, name: titles.join(" > "), status, message: message ? shortened(message) : null } });
}

export function recordStop(): void {
  append({ stopped: true });
}

/** The message and the stack of whatever a test threw. */
export function describeError(error: unknown): string {
  const { message, stack } = Object(error) as Partial<Error>;
  if (typeof message !== "string") return String(error);
  if (typeof stack !== "string") return message;
  return stack.includes(message) ? stack : `${message}\n${stack}`;
}
