// What the research recipe stores for each goal.
import { Memo } from "../../store/memos.ts";

export interface StudySettings {
  metric: string;
  holdout: string | null;
  /** Paths that the sandbox lets only the held-out command read. */
  holdout_read: string[];
  /** The JSON field to read from both commands' output. Null means the last number printed. */
  field: string | null;
  direction: "maximize" | "minimize";
  target: number | null;
  repeats: number;
  /** How many experiments in a row may bring no gain before the owner is asked. */
  patience: number;
}

/** The mean over the repeats, and the distance from the lowest to the highest. */
export interface Score {
  value: number;
  noise: number;
}

export interface Best extends Score {
  /** Null when there is no held-out command, or it only passes or fails. */
  holdout: number | null;
  /** The experiment that set this best, or null for the baseline. */
  todo_id: string | null;
  /** What the figures were measured on, as `groundOf` gives it. */
  ground: string;
  /** The turn whose very files these figures are of. It is absent if they were measured outside an experiment. */
  turn_id?: string;
}

export interface StudyState {
  baseline: Best | null;
  /** The latest figures of a tip. The tip may have moved since, so views read it through `bestOf`. */
  best: Best | null;
  /** Experiments since the last gain, or since the owner said to go on. */
  without_gain: number;
  /** The gate that asked whether to go on. */
  gate_id: string | null;
  /** Why the held-out command fails on the tip. It is for the owner alone. */
  holdout_fault: string | null;
}

export type ExperimentResult = "promoted" | "no_gain" | "overfit" | "no_metric" | "no_change" | "refused";
/** A promotion is shown as `undone` once its turn is. */
export type ShownResult = ExperimentResult | "undone";

export interface Experiment {
  todo_id: string;
  turn_id: string;
  hypothesis: string;
  /** The experiment that this one was built on and measured against, or null for the baseline. */
  parent_id: string | null;
  result: ExperimentResult;
  /** Agents read this, so it never holds a held-out figure. */
  why: string;
  value: number | null;
  noise: number | null;
  commit: string | null;
  holdout: number | null;
  holdout_fault: string | null;
  /** For a promotion, the best that it replaced. Release 0.1.0 did not record it. */
  replaced?: Best;
}

export const studySettings = new Memo<StudySettings>("research plan");
export const studyState = new Memo<StudyState>("research progress");
export const experiments = new Memo<Experiment>("experiment");
