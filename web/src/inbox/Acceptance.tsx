// The goal's review and its whole diff, beside the buttons that accept it.
import { useRead } from "../api/queries.ts";
import type { Gate } from "../api/types.ts";
import { LazyReview } from "../changes/LazyReview.tsx";
import { Link } from "../lib/router.tsx";
import { ReviewSections, ReviewSummary } from "../review/ReviewSections.tsx";
import { Loaded } from "../ui/Loaded.tsx";

export function Acceptance({ gate }: { gate: Gate }) {
  return (
    <div className="stack loose">
      <Loaded query={useRead("gate show", { gate: gate.id })}>
        {({ goal_review: review }) =>
          // A gate that is closed has no review, since the goal may have moved on.
          review ? (
            <>
              <ReviewSummary {...review} />
              <ReviewSections {...review} />
              <LazyReview goal={review.goal} />
            </>
          ) : (
            <Link to={`/goals/${gate.goal_id}/review`}>See the goal's review as it is now</Link>
          )
        }
      </Loaded>
    </div>
  );
}
