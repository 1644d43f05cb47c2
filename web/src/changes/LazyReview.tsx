import { lazy, Suspense } from "react";
import type { Goal } from "../api/types.ts";
import { Loading } from "../ui/Loaded.tsx";

const Review = lazy(() => import("./Review.tsx"));

/** The libraries that draw a diff are loaded when one is first shown. */
export function LazyReview({ goal }: { goal: Goal }) {
  return (
    <Suspense fallback={<Loading />}>
      <Review goal={goal} />
    </Suspense>
  );
}
