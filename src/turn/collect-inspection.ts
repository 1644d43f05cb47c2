// An inspection turn's answer: a finding on each criterion, or a question that comes before those.

import { BARE_RESULT } from "../kernel/result.ts";
import { badResult, problemsOfInspection } from "../kernel/result-problems.ts";
import type { Failure, Interruption } from "../kernel/verdict.ts";
import { criteriaKnownTo } from "../store/criteria.ts";
import type { LiveTurn } from "./live-turn.ts";
import { screenResult } from "./screen-result.ts";
import type { Candidate, Conclusion } from "./values.ts";

/** `verdict` is set if the inspector's turn went wrong. */
export async function collectInspection(
  live: LiveTurn,
  details: Omit<Conclusion, "verdict">,
  verdict: Failure | Interruption | null,
): Promise<Candidate | Conclusion> {
  if (verdict) return { ...details, verdict };
  const { outcome, summary, question, notes, inspection, todos, amend, plan } = details.result ?? BARE_RESULT;
  if (todos.length + amend.length > 0 || plan)
    live.notices.push('An inspection cannot change the plan, so its "todos", "amend" and "plan" were left out.');
  const asks = outcome === "blocked";
  const result = { ...BARE_RESULT, ...(asks && { outcome, question }), summary, notes, inspection };
  const named = inspection?.flatMap(({ id }) => id ?? []) ?? [];
  const known = await live.rt.db.read((sql) => criteriaKnownTo(sql, live.goal.id, named));
  const problems = asks ? [] : problemsOfInspection(result, known);
  if (problems.length > 0) return { ...details, result, verdict: badResult(problems) };
  return screenResult(live, { ...details, result, snapshot: null, message: "" });
}
