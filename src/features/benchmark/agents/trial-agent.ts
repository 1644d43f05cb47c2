// Whatever plays the agent's part in a trial.

import type { Usage } from "../../../kernel/records.ts";
import type { Order, TrialFault } from "../environments/environment.ts";
import type { Step } from "../task.ts";
import type { Site } from "../testbed.ts";

/** One step's work. */
export interface Round extends Site {
  step: Step;
  instruction: string;
  timeoutMs: number;
  /** Aborts at that limit, and on Ctrl-C. */
  signal: AbortSignal;
  tokensLeft: number | null;
  /** The machine's folder for its logs. */
  folder: string;
  write(text: string): void;
}

export interface Played {
  usage: Usage;
  turns: number;
  /** Why it ended badly. It is scored all the same. */
  fault: TrialFault | null;
}

export interface Player extends Pick<Order, "borrowed" | "needsModel"> {
  /** Mounts that it copies into its home. Where that is the machine's path too, a mount would cover the copy. */
  copied?: string[];
  /** Folders that it needs to share with the environment. */
  shared(scratch: string): string[];
  /** It throws a TrialFault if the agent could not work at all, which is no zero. */
  play(round: Round): Promise<Played>;
}

/** A sum is unknown only if both of its parts are. */
export function addUsage(a: Usage, b: Usage): Usage {
  const sum = (key: keyof Usage): number | null =>
    a[key] === null && b[key] === null ? null : (a[key] ?? 0) + (b[key] ?? 0);
  return { input_tokens: sum("input_tokens"), output_tokens: sum("output_tokens"), cost_micros: sum("cost_micros") };
}
