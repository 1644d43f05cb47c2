// A goal's way to a pull request. delivery/publish/ does the work, and the goal's row says how far it has come.
import type { DoneBy, Goal, Publication } from "./records.ts";

export function isPublishing({ publication }: Pick<Goal, "publication">): boolean {
  return ["proposed", "open", "closed"].includes(publication?.state ?? "");
}

/** What finished the goal. A goal that is being published is active again, and keeps that until its work changes. */
export function acceptedBy(goal: Goal): DoneBy | null {
  const accepted = isPublishing(goal) ? goal.publication?.accepted : null;
  return goal.done_by ?? (accepted?.tip === goal.tip ? accepted.by : null);
}

/** What takes the goal's next step once no todo is left, in place of its final checks. */
export function driverOf(goal: Goal): Pick<Publication, "idle"> | null {
  return isPublishing(goal) ? goal.publication : goal.recipe;
}

/** A standing goal has no last step, but for the steps of its publication. */
export const hasLastStep = (goal: Goal): boolean => !goal.standing || isPublishing(goal);

/** Whether other people's comments, and CI's logs, may be in the goal's briefs. */
export const hearsFromForge = (goal: Goal): boolean => isPublishing(goal) && goal.publication?.url !== null;
