// What a turn's verdict makes of its todo.
import { countsAfter } from "./ladder.ts";
import type { Goal, Todo, Turn, TurnResult } from "./records.ts";
import { isLanding, isVerifiedWhenDone, type Verdict } from "./verdict.ts";

export interface Ending {
  verdict: Verdict;
  /** What the agent said, if it got that far. */
  claim?: TurnResult | undefined;
  /** The snapshot; null if it changed nothing; left out if none was taken. */
  work?: string | null | undefined;
  /** For a review: whether it approved. */
  approved?: boolean | undefined;
}

export function todoAfter(goal: Goal, todo: Todo, turn: Turn, ending: Ending): Partial<Todo> {
  const { verdict } = ending;
  const fields: Partial<Todo> = countsAfter(todo, turn, isLanding(verdict));
  if (verdict.outcome !== "interrupted") fields.woke = null;
  if ("contested" in verdict) fields.contested = verdict.contested;
  // Whoever is able takes over from an agent at its usage limit.
  if (turn.reason === "rate_limited" && todo.assignee === turn.agent_id) fields.assignee = null;
  if (!isLanding(verdict))
    return {
      ...fields,
      ...keptWork(goal, todo, turn, ending),
      ...finishedWork(todo, turn, ending),
      ...waitOf(turn, ending),
    };
  const done = verdict.outcome === "done" && {
    status: "done" as const,
    verified: verdict.proven ?? (isVerifiedWhenDone(todo) && !verdict.unproven),
  };
  return {
    ...fields,
    ...done,
    kept: null,
    approvals: [],
    rejected: [],
    merges: null,
    held_claim: null,
    review: null,
    contested: [],
  };
}

function keptWork(goal: Goal, todo: Todo, turn: Turn, { work }: Ending): Partial<Todo> {
  // In place all work is in the folder, and the first commit that did not land tells where the todo's began.
  if (goal.in_place) return { kept: todo.kept ?? work ?? null };
  // Work from a lease that ended stays on record, but its author may still be changing it, so nobody builds on it.
  return work === undefined || turn.reason === "lease_expired"
    ? {}
    : { kept: work ?? todo.merges, rejected: work === todo.kept ? todo.rejected : [] };
}

/** Whether the kept work is finished, and how its review stands. */
function finishedWork(todo: Todo, turn: Turn, { verdict, claim, approved = false }: Ending): Partial<Todo> {
  const unfinished = { held_claim: null, review: null };
  if (turn.mode === "review") {
    // A reviewer's own failure is no reason to send the work back.
    const sentBack = verdict.outcome === "failed" && (approved || verdict.reason === "review_rejected");
    return sentBack ? unfinished : { review: todo.review && { ...todo.review, approved } };
  }
  if (verdict.outcome === "interrupted") return {};
  const held_claim = claim ? { ...claim, notes: [] } : null;
  if ("until" in verdict && verdict.until === "reviewed")
    return { held_claim, review: { author: turn.agent_id, approved: false } };
  if (verdict.outcome !== "blocked" || !verdict.finished) return unfinished;
  return { held_claim, review: turn.kind === "held" ? todo.review : null };
}

function waitOf(turn: Turn, { verdict, claim }: Ending): Partial<Todo> {
  if (!("until" in verdict) || verdict.until !== "woken" || !claim?.wait) return {};
  const now = turn.ended_at ?? turn.started_at;
  const deadline = now + claim.wait.timeout_ms;
  return {
    wait: { ...claim.wait, turn_id: turn.id, deadline, job: null, poller: null },
    poll_at: claim.wait.until ? now : deadline,
    // The pool holds only names, and so does this.
    workspace: turn.workspace.slice(turn.workspace.lastIndexOf("/") + 1),
    machine: turn.machine,
  };
}
