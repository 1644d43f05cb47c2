// Whatever plays the agent's part in a trial.
import type { Usage } from "../../../kernel/records.ts";
import type { Environment, Order, TrialFault } from "../environments/environment.ts";
import type { Stage } from "../stage.ts";
import type { Step } from "../task.ts";

/** One step's work. */
export interface Round {
  stage: Stage;
  environment: Environment;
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
