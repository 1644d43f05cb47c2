import { ActionButton } from "../actions/Actions.tsx";
import { mergeGoal, syncGoal } from "../actions/delivery.ts";
import type { Goal } from "../api/types.ts";
import { LazyReview } from "../changes/LazyReview.tsx";
import { isChangeable } from "../lib/words.ts";
import { CriteriaInBrief } from "../review/CriteriaInBrief.tsx";
import { CheckResult } from "./Progress.tsx";

export function Changes({ goal }: { goal: Goal }) {
  // A goal that is done has its merge beside its state, at the top of the page.
  const offersMerge = goal.next_step !== "merge" && goal.tip !== goal.base && goal.publication?.state !== "open";
  return (
    <>
      <div className="stack tight">
        <div className="buttons">
          <div className="grow check-in-brief">
            <CheckResult goal={goal} />
          </div>
          {isChangeable(goal) && !goal.in_place && <ActionButton action={syncGoal(goal)} />}
          {isChangeable(goal) && offersMerge && <ActionButton action={mergeGoal(goal)} />}
        </div>
        <CriteriaInBrief goalId={goal.id} />
      </div>
      <LazyReview goal={goal} />
    </>
  );
}
