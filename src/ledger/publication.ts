// How a goal's publication begins and ends.

import { hasWorkLeft } from "../kernel/decide.ts";
import type { Gate } from "../kernel/gates.ts";
import { isPublishing } from "../kernel/publication.ts";
import { type DoneBy, type Goal, isFinished, type Publication } from "../kernel/records.ts";
import { recipeMonitorOf } from "../store/monitors.ts";
import { drafts } from "../store/publications.ts";
import { cancelUnfinished } from "./cancellation.ts";
import { withdrawGates } from "./gates.ts";
import { type GoalTx, wake } from "./ledger.ts";
import { removeMonitor } from "./monitors.ts";

const CAUSES = ["ready_to_publish", "leak_found", "publish_failed", "nothing_to_publish", "pull_request_closed"];

const isAboutPublishing = ({ cause }: Gate): boolean => CAUSES.includes(cause.type);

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
  if (isAsAccepted && goal.tried) await finish(tx, accepted.by);
}

/** Whether a no at this gate calls the publication off. A goal that exists only to be published is paused instead. */
export function isCalledOffBy(goal: Goal, gate: Gate): boolean {
  const isOptional = Boolean(goal.publication?.accepted) || goal.standing;
  return isPublishing(goal) && isOptional && goal.publication?.state !== "open" && isAboutPublishing(gate);
}
