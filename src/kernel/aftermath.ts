// Works out how a turn's verdict changes its todo.
import { describedAfter } from "./commit-message.ts";
import { conversationAfter } from "./conversations.ts";
import { isolationRulesOf } from "./isolation.ts";
import { countsAfter, type Merit } from "./ladder.ts";
import { type Goal, isReadOnly, type Todo, type Turn, type TurnResult, workspaceNameOf } from "./records.ts";
import { withEvidence } from "./tests/evidence.ts";
import { advances, isLanding, leadsToLanding, type Verdict, type Work } from "./verdict.ts";

export interface TurnEnding {
  verdict: Verdict;
  /** The agent's result, if the turn got far enough to have one. */
  result?: TurnResult | undefined;
  work: Work;
  /** What the reviewer said, if the turn is a review. After an approval, `result` is the author's. */
  review?: { approve: boolean; reasons: string[]; summary: string | null } | undefined;
}

function meritOf(verdict: Verdict): Merit {
  if (advances(verdict)) return "advanced";
  return isLanding(verdict) ? "landed" : "flaky" in verdict ? "flaky" : null;
}

export function todoAfter(goal: Goal, todo: Todo, turn: Turn, ending: TurnEnding): Partial<Todo> {
  const { verdict } = ending;
  const fields: Partial<Todo> = countsAfter(todo, turn, meritOf(verdict));
  fields.conversation = conversationAfter(todo, turn, verdict);
  if (verdict.outcome !== "interrupted") fields.woke = null;
  if ("contested" in verdict) fields.contested = verdict.contested;
  if ("fixed" in verdict) fields.most_fixed = verdict.fixed;
  // When an agent hits a rate limit, any other able agent may take over its todo.
  if (turn.reason === "rate_limited" && todo.assignee === turn.agent_id) fields.assignee = null;
  if (!isLanding(verdict)) {
    const kept = isolationRulesOf(goal).keptWork(todo, turn, ending.work);
    return {
      ...fields,
      ...kept,
      ...descriptionOf({ ...todo, ...kept }, turn, ending),
      ...finishedWork(todo, turn, ending),
      ...waitOf(goal, turn, ending),
      ...unappliedOf(turn, ending),
    };
  }
  const redToGreen = todo.check !== null && todo.check_by_owner && todo.check_at_start === "red";
  const done = verdict.outcome === "done" && {
    status: "done" as const,
    verified: verdict.proven ?? (redToGreen && !verdict.unproven),
  };
  return {
    ...fields,
    ...done,
    kept: null,
    description: null,
    tests: withEvidence(todo.tests, verdict.findings?.shown ?? []),
    most_fixed: 0,
    approvals: [],
    approved_losses: [],
    rejected: [],
    merges: null,
    onto: null,
    held_result: null,
    unapplied: null,
    review: null,
    contested: [],
  };
}

/** Returns the fields that say whether the kept work is finished, and how its review stands. */
function finishedWork(todo: Todo, turn: Turn, { verdict, result, review }: TurnEnding): Partial<Todo> {
  const approved = review?.approve === true;
  const unfinished = { held_result: null, review: null };
  if (turn.mode === "review") {
    // A reviewer's own failure is no reason to send the work back.
    const sentBack = verdict.outcome === "failed" && (approved || verdict.reason === "review_rejected");
    return sentBack ? unfinished : { review: todo.review && { ...todo.review, approved } };
  }
  if (verdict.outcome === "interrupted") return {};
  const held_result = result ? { briefed: turn.briefed, ...result, notes: [] } : null;
  if ("until" in verdict && verdict.until === "reviewed")
    return { held_result, review: { author: turn.agent_id, approved: false } };
  if (verdict.outcome !== "blocked" || !verdict.finished) return unfinished;
  return { held_result, review: turn.kind === "held" ? todo.review : null };
}

/** What a turn says of its work stays with that work, for the message of the commit in which it lands. */
function descriptionOf(todo: Todo, turn: Turn, { result }: TurnEnding): Partial<Todo> {
  if (todo.kept === null) return { description: null };
  if (!result || isReadOnly(turn)) return {};
  return { description: describedAfter(todo, { ...result, summary: turn.summary }) };
}

function unappliedOf(turn: Turn, { result, verdict }: TurnEnding): Partial<Todo> {
  if (!result || isReadOnly(turn)) return {};
  const { amend, plan, met } = result;
  const unapplied = {
    ...(amend.length > 0 && { amend }),
    ...(plan?.approach && { plan }),
    ...(met.length > 0 && { met }),
  };
  // Finished work brings just its own result along. Otherwise an earlier turn's wishes still stand.
  return Object.keys(unapplied).length > 0 ? { unapplied } : leadsToLanding(verdict) ? { unapplied: null } : {};
}

function waitOf({ max_wait_ms }: Goal, turn: Turn, { verdict, result }: TurnEnding): Partial<Todo> {
  if (!("until" in verdict) || verdict.until !== "woken" || !result?.wait) return {};
  const now = turn.ended_at ?? turn.started_at;
  const timeout_ms = Math.min(result.wait.timeout_ms, max_wait_ms ?? Infinity);
  const deadline = now + timeout_ms;
  return {
    wait: { ...result.wait, timeout_ms, turn_id: turn.id, deadline, job: null, poller: null },
    poll_at: result.wait.until ? now : deadline,
    workspace: workspaceNameOf(turn),
    machine: turn.machine,
  };
}
