// A turn's work, as the steps that judge it hand it on.

import type { Goal, Todo } from "../kernel/records.ts";
import type { Baseline } from "../kernel/tests/baseline.ts";
import type { ProtectedRun } from "./proof.ts";

/** One of the owner's checks on a turn's work, with what was known of its tests before and is known now. */
export interface ComparedCheck {
  run: ProtectedRun;
  before: Baseline;
  after: Baseline;
}

/** The turn's work: a commit on the tip, and the paths that it changes. `rules` has what the owner approved for it. */
export interface CheckedWork {
  goal: Goal;
  rules: Goal;
  todo: Todo;
  commit: string;
  changed: string[];
  deleted: string[];
}
