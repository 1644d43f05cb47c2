// The research recipe's rules for comparing figures.
import type { Score, StudySettings } from "./store.ts";

export const RESEARCH = "research";
export const PROPOSER = "proposer";
export const EXECUTOR = "executor";

export function commandsOf({ metric, holdout }: StudySettings): string[] {
  return holdout === null ? [metric] : [metric, holdout];
}

/** Rounds to twelve digits, so that floating-point error never counts as a gain. */
const rounded = (value: number): number => Number(value.toPrecision(12));

export function scoreOf(samples: number[]): Score {
  const [low, high] = [Math.min(...samples), Math.max(...samples)];
  const mean = samples.reduce((sum, each) => sum + each / samples.length, 0);
  return { value: low === high ? low : rounded(mean), noise: rounded(high - low) };
}

export function gainOf({ direction }: StudySettings, value: number, over: number): number {
  return rounded((direction === "maximize" ? 1 : -1) * (rounded(value) - rounded(over)));
}

export function beats(settings: StudySettings, score: Score, best: Score): boolean {
  return gainOf(settings, score.value, best.value) > Math.max(score.noise, best.noise);
}

/** Compares two held-out figures. A figure is null if the command only passes or fails. */
export function isWorse(settings: StudySettings, value: number | null, than: number | null): boolean {
  return value !== null && than !== null && gainOf(settings, value, than) < 0;
}

export function reachesTarget(settings: StudySettings, { value }: Pick<Score, "value">): boolean {
  return settings.target !== null && gainOf(settings, value, settings.target) >= 0;
}
