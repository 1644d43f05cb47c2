import { createContext, use } from "react";
import type { Memory } from "./memory.ts";

interface Reviewing {
  goalId: string;
  from: string;
  to: string;
  memory: Memory;
  canComment: boolean;
  isSplit: boolean;
}

export const ReviewContext = createContext<Reviewing | null>(null);

/** The change that is being reviewed, for the parts of the page that are deep inside a diff. */
export function useReviewing(): Reviewing {
  const reviewing = use(ReviewContext);
  if (!reviewing) throw new Error("This is drawn outside a review.");
  return reviewing;
}
