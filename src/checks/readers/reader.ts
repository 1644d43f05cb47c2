// What every reader of test results implements.

import { LIMITS } from "../../kernel/limits.ts";
import type { TestResult } from "../../kernel/tests/results.ts";
import type { ReadingRequest } from "./contract.ts";
import type { Addition } from "./hooks/protocol.ts";

export interface ReaderContext extends ReadingRequest {
  /** The command, then the scripts and task files that it may run. They are read on first use. */
  scripts(): string[];
  /** Makes a runner's own words safe to store. It throws `Unreadable` once there are too many results. */
  tidy(raw: TestResult): TestResult;
}

/** Is called before the command starts. It returns null if it has nothing to read in this project. */
export type Reader = (ctx: ReaderContext) => Listener | null;

export interface Listener {
  /** What to add to the command's environment variables. */
  additions?: Addition[];
  /** Takes each line of the command's output, without terminal escapes. */
  onLine?(line: string): void;
  /** Is called after the command has ended. */
  finish(): Findings | Promise<Findings>;
}

export interface Findings {
  /** In an order that is the same in every run, since repeated names are numbered by it. */
  tests: TestResult[];
  stopped: boolean;
  /** How far the additions reached: some process loaded a hook, a runner ran with them, or they broke something. */
  reach: "none" | "loaded" | "ran" | "broke";
}

/** A report that is broken, stale or too large. The message is a sentence for the owner. */
export class Unreadable extends Error {}

export function tooManyResults(): Unreadable {
  return new Unreadable(`The check reported more than ${LIMITS.testResults.toLocaleString("en")} tests.`);
}
