// What LoopX and the hooks inside a runner's process tell each other, through files in the reading's folder.

import type { TestResult } from "../../../kernel/tests/results.ts";

/** Text that is added to an environment variable, beside the owner's own value. */
export interface Addition {
  name: string;
  text: string;
  /** What separates the variable's items. A list with ":" gets the text first, and one with " " gets it last. */
  separator: ":" | " ";
  /** Whether only a shim adds it, just before a runner starts, since the project's scripts must not see it. */
  byShimOnly?: boolean;
}

export interface Settings {
  additions: Addition[];
  pastUnloadable: boolean;
}

/** One line of a journal. Each runner's process appends to a journal of its own. */
export type Entry = { command: string } | { test: TestResult } | { stopped: true } | { fault: string };

export const PRELOAD_FILE = "loopx-preload.cjs";
/** The folder of the shim for `node`, if the check needs one. */
export const NODE_SHIMS = "node-bin";
export const SETTINGS_FILE = "settings.json";
export const JOURNAL_SUFFIX = ".journal";
/** An empty file that any process writes when it loads a hook. */
export const LOADED_FILE = "loaded";
/** A hook passes on this much of a message. LoopX clips it further, after it has removed secrets. */
export const MESSAGE_CHARS = 8192;
