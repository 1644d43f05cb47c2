import { lazy, Suspense } from "react";
import { useRead } from "../api/queries.ts";
import type { Goal } from "../api/types.ts";
import { useParam } from "../lib/router.tsx";
import { Loading } from "../ui/Loaded.tsx";

const Review = lazy(() => import("./Review.tsx"));

/** Loads the list of changed files, and meanwhile the libraries that draw a diff. */
export function LazyReview({ goal }: { goal: Goal }) {
  const isSinceReview = useParam("since") === "review";
  const query = useRead("goal changes", { goal_id: goal.id, since_review: isSinceReview }, { keep: true });
  return (
    <div className="review stack">
      <Suspense fallback={<Loading />}>
        <Review goal={goal} query={query} isSinceReview={isSinceReview} />
      </Suspense>
    </div>
  );
}
