// What the research recipe stores, and its rules for comparing figures.
import { Memo } from "../../store/memos.ts";

export const RESEARCH = "research";
export const PROPOSER = "proposer";
export const EXECUTOR = "executor";

export interface Plan {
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
}

export interface Progress {
  baseline: Best | null;
  best: Best | null;
  /** Experiments since the last gain, or since the owner said to go on. */
  without_gain: number;
  /** The gate that asked whether to go on. */
  gate_id: string | null;
  /** Why the held-out command fails on the tip. It is for the owner alone. */
  holdout_fault: string | null;
}

export type Result = "promoted" | "no_gain" | "overfit" | "no_metric" | "no_change" | "refused";

export interface Experiment {
  todo_id: string;
  turn_id: string;
  hypothesis: string;
  /** The experiment that this one was built on and measured against, or null for the baseline. */
  parent_id: string | null;
  result: Result;
  /** Agents read this, so it never holds a held-out figure. */
  why: string;
  value: number | null;
  noise: number | null;
  commit: string | null;
  holdout: number | null;
  holdout_fault: string | null;
}

export const plans = new Memo<Plan>("research plan");
export const progress = new Memo<Progress>("research progress");
export const experiments = new Memo<Experiment>("experiment");

export function commandsOf({ metric, holdout }: Plan): string[] {
  return holdout === null ? [metric] : [metric, holdout];
}

/** Rounds to twelve digits, so that floating-point error never counts as a gain. */
const rounded = (value: number): number => Number(value.toPrecision(12));

export function scoreOf(samples: number[]): Score {
  const [low, high] = [Math.min(...samples), Math.max(...samples)];
  const mean = samples.reduce((sum, each) => sum + each / samples.length, 0);
  return { value: low === high ? low : rounded(mean), noise: rounded(high - low) };
}

export function gainOf({ direction }: Plan, value: number, over: number): number {
  return rounded((direction === "maximize" ? 1 : -1) * (rounded(value) - rounded(over)));
}

export function beats(plan: Plan, score: Score, best: Score): boolean {
  return gainOf(plan, score.value, best.value) > Math.max(score.noise, best.noise);
}

/** Compares two held-out figures. A figure is null if the command only passes or fails. */
export function isWorse(plan: Plan, value: number | null, than: number | null): boolean {
  return value !== null && than !== null && gainOf(plan, value, than) < 0;
}

export function reachesTarget(plan: Plan, { value }: Pick<Score, "value">): boolean {
  return plan.target !== null && gainOf(plan, value, plan.target) >= 0;
}

export function shown(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
}
