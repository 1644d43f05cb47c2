// How a goal's publication begins and ends.

import { hasWorkLeft } from "../kernel/decide.ts";
import { GATE_CAUSES, type Gate } from "../kernel/gates.ts";
import { isPublishing } from "../kernel/publication.ts";
import { type DoneBy, type Goal, isFinished, type Publication } from "../kernel/records.ts";
import { oneLine, someOf } from "../kernel/text.ts";
import { describeWords } from "../kernel/unseen.ts";
import { criteriaHoldingGoal } from "../store/criteria.ts";
import type { Sql } from "../store/database.ts";
import { recipeMonitorOf } from "../store/monitors.ts";
import { drafts } from "../store/publications.ts";
import { cancelUnfinished } from "./cancellation.ts";
import { withdrawGates } from "./gates.ts";
import { type GoalTx, wake } from "./ledger.ts";
import { removeMonitor } from "./monitors.ts";

const isAboutPublishing = ({ cause }: Gate): boolean => GATE_CAUSES[cause.type].isAboutPublishing === true;

/** Says what the owner or a reviewer has asked for, and no turn has dealt with. */
export async function describeUnheard(sql: Sql, goal: Goal): Promise<string[]> {
  const open = (await criteriaHoldingGoal(sql, goal.id)).map(({ id, text }) => `${id} "${oneLine(text, 60)}"`);
  return [
    ...(open.length > 0 ? [`No turn has made these criteria true: ${someOf(open)}.`] : []),
    ...(goal.unseen.length > 0 ? [`No turn has seen ${describeWords(goal.unseen)}.`] : []),
  ];
}

/** A goal that is done becomes active again, and keeps what had finished it. */
export function beginPublication({ goal }: GoalTx, where: Pick<Publication, "branch" | "base">): Publication {
  const accepted = goal.done_by && { by: goal.done_by, tip: goal.tip };
  const { branch, base } = where;
  goal.publication = {
    state: "proposed",
    url: null,
    branch,
    base,
    accepted,
    idle: null,
    ignored: [],
    ignored_count: 0,
  };
  if (accepted) Object.assign(goal, { status: "active", done_by: null });
  wake(goal);
  return goal.publication;
}

async function finish(tx: GoalTx, by: DoneBy): Promise<void> {
  await cancelUnfinished(tx);
  await withdrawGates(tx, () => true, true);
  Object.assign(tx.goal, { status: "done", done_by: by });
  await tx.emit({ type: "goal_done", by });
}

/**
 * A merge finishes the goal. After any other end it is done again only if its work is as it was accepted, and
 * otherwise goes on to its final checks. A standing goal just goes on.
 */
export async function endPublication(tx: GoalTx, state: "merged" | "pushed" | "abandoned"): Promise<void> {
  const { sql, goal } = tx;
  if (!goal.publication) return;
  const { accepted } = goal.publication;
  goal.publication.state = state;
  const monitor = await recipeMonitorOf(sql, goal.id);
  if (monitor) await removeMonitor(tx, monitor);
  await drafts.forget(sql, goal.id);
  await withdrawGates(tx, isAboutPublishing);
  wake(goal);
  if (goal.standing || isFinished(goal)) return;
  if (state === "merged") return finish(tx, accepted?.by ?? "recipe");
  const isAsAccepted = accepted?.tip === goal.tip && !hasWorkLeft(goal) && goal.open_gate_count === 0;
  if (isAsAccepted && goal.tried && (await describeUnheard(sql, goal)).length === 0) await finish(tx, accepted.by);
}

/** A goal that exists only to be published has nothing to go back to. */
export const canStopPublishing = (goal: Goal): boolean =>
  isPublishing(goal) && (Boolean(goal.publication?.accepted) || goal.standing);

/** Whether a no at this gate calls the publication off. Otherwise it pauses the goal. */
export function isCalledOffBy(goal: Goal, gate: Gate): boolean {
  return canStopPublishing(goal) && goal.publication?.state !== "open" && isAboutPublishing(gate);
}
