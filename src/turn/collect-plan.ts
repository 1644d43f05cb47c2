// A planning turn's answer: a plan, or a question that comes before it.

import { BARE_RESULT } from "../kernel/result.ts";
import { badResult, problemsOfPlan } from "../kernel/result-problems.ts";
import type { Failure, Interruption } from "../kernel/verdict.ts";
import type { LiveTurn } from "./live-turn.ts";
import { screenResult } from "./screen-result.ts";
import type { Candidate, Conclusion } from "./values.ts";

/** `verdict` is set if the planner's turn went wrong. */
export async function collectPlan(
  live: LiveTurn,
  details: Omit<Conclusion, "verdict">,
  verdict: Failure | Interruption | null,
): Promise<Candidate | Conclusion> {
  if (verdict) return { ...details, verdict };
  const given = details.result ?? BARE_RESULT;
  const problems = problemsOfPlan(given);
  // A question beside a whole plan is put to the owner with that plan.
  const result =
    problems.length === 0 ? { ...given, outcome: "done" as const } : { ...given, wait: null, handoff: null };
  const screened = await screenResult(live, { ...details, result, snapshot: null, message: "" });
  return problems.length === 0 || "verdict" in screened ? screened : { ...screened, verdict: badResult(problems) };
}
