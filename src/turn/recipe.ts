// How a recipe takes charge of a goal. The core calls these, and knows no recipe by name.

import type { WorkContext } from "../checks/context.ts";
import type { BriefSection } from "../kernel/brief.ts";
import type { Goal, Todo, Turn, TurnResult } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import type { Landing, Verdict } from "../kernel/verdict.ts";
import type { GoalTx, GoalWrite } from "../ledger/ledger.ts";
import type { Reading } from "../ledger/monitors.ts";
import type { Snapshot } from "../project/snapshot.ts";
import type { LiveTurn } from "./live-turn.ts";
import type { Runtime } from "./runtime.ts";

/** A turn's work, as it asks to land. */
export interface Submission {
  live: LiveTurn;
  goal: Goal;
  todo: Todo;
  claim: TurnResult;
  work: Snapshot | null;
  /** Its commit's. */
  message: string;
  /** How many todos the turn added by command. */
  added: number;
  hasOpenChildren: boolean;
  /** It has the last word on a change whose checks pass, before any reviewer or the owner is troubled with it. */
  measure?(landing: Landing, commit: string): Promise<Verdict>;
}

/** What any goal's work goes through. */
export type Validate = (submission: Submission) => Promise<Verdict>;

/** `next` and `judge` run in the goal's queue, so they may use its check workspace. */
export interface Recipe {
  /** Runs when no todo is left, and so at the start too. Its entry adds a todo, opens a gate, rests, or ends the goal. */
  next(ctx: WorkContext, goal: Goal): Promise<GoalWrite>;
  /** To record something with a landing, set `attempt.onLanding`. */
  judge(submission: Submission, validate: Validate): Promise<Verdict>;
  briefing(ctx: WorkContext, goal: Goal, todo: Todo): Promise<BriefSection[]>;
  /** Looks for the monitor that it added. */
  poll?(ctx: WorkContext, goal: Goal): Promise<Reading>;
  /** Its part of the transaction that takes a turn back. */
  afterUndo?(tx: GoalTx, turn: Turn): Promise<void>;
  /** Variables that no host, setup or check may inherit. */
  withheld?(env: NodeJS.ProcessEnv): string[];
}

export function recipeOf({ recipes }: Pick<Runtime, "recipes">, { id, recipe }: Goal): Recipe | null {
  const found = recipe && recipes[recipe.name];
  if (found !== undefined) return found;
  throw new Refusal(
    "newer_state",
    `Goal ${id} uses a recipe that this LoopX lacks: ${recipe?.name}.`,
    "Upgrade LoopX.",
  );
}
