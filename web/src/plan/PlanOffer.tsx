import { ActionButton } from "../actions/Actions.tsx";
import { planGoal } from "../actions/plans.ts";
import { useRead } from "../api/queries.ts";
import type { Goal } from "../api/types.ts";
import { isUnfinished } from "../lib/words.ts";

/** Offers a plan until the first turn. Unless the owner is looking for one, only a green check is reason to. */
export function PlanOffer({ goal, isSought }: { goal: Goal; isSought: boolean }) {
  const isGreen = goal.check !== null && goal.check_at_tip === "green";
  const canBePlanned = isUnfinished(goal) && !goal.plan_stage && !goal.in_place && !goal.recipe;
  const enabled = canBePlanned && (isGreen || isSought);
  const turns = useRead("turn recent", { goal_id: goal.id, limit: 1 }, { enabled }).data?.total;
  if (!enabled || turns !== 0) return null;
  return (
    <div className={`notice ${isGreen ? "warn" : "plain"}`}>
      <p className="grow">
        {isGreen ? "The check passes already, so it does not say what to build." : "No turn has run yet."} An agent can
        plan the work first, for you to approve.
      </p>
      <ActionButton action={planGoal(goal)} />
    </div>
  );
}
