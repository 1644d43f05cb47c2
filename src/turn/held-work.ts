// Finished work that did not land at once: a gate held it back, or it needed a review.

import { commitMessage } from "../kernel/commit-message.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { Todo } from "../kernel/records.ts";
import { BARE_RESULT } from "../kernel/result.ts";
import {
  type Failure,
  failed,
  type Interruption,
  interrupted,
  judgeResult,
  UNREAD,
  type Verdict,
  workAt,
} from "../kernel/verdict.ts";
import type { EvidenceDraft } from "../ledger/evidence.ts";
import { isolationOf } from "../project/isolation/index.ts";
import { changedCommit, commitWork } from "../project/snapshot.ts";
import { latestTurns } from "../store/turns.ts";
import type { LiveTurn } from "./live-turn.ts";
import { screenResult } from "./screen-result.ts";
import type { Candidate, Conclusion } from "./values.ts";

type Details = Omit<Conclusion, "verdict">;

const NO_VERDICT = 'The review has no verdict: its result file needs {"review":{"approve":true or false}}.';

/** The work becomes a new commit, which names the turn that lands it. */
export async function collectHeldWork(
  live: LiveTurn,
  todo: Todo,
  details: Details = { work: UNREAD },
): Promise<Candidate | Conclusion> {
  const { rt, turn } = live;
  const result = { ...BARE_RESULT, ...todo.held_result, notes: details.result?.notes ?? [] };
  const earlier = await rt.db.read((sql) => latestTurns(sql, "todo_id", todo.id, LIMITS.turnsPerTodo));
  const summary = earlier.find(({ id, mode }) => id !== turn.id && mode !== "review")?.summary ?? null;
  const message = commitMessage(turn, todo, { ...result, summary: result.summary ?? summary });
  const candidate = { ...details, result, summary, message, snapshot: null };
  const isolation = isolationOf(live.goal);
  const goal = await isolation.catchUp(live, live.goal);
  if (!todo.kept) return screenResult(live, candidate);

  const { commit: files, base } = await isolation.heldFiles(rt, goal, todo.kept);
  const commit = await commitWork(rt, turn, todo, `${files}^{tree}`, base, message);
  const snapshot = { commit, base, change: await rt.repository.change(base, commit) };
  return screenResult(live, { ...candidate, snapshot, work: workAt(changedCommit(snapshot)) });
}

/** An approval lets the held work go on to validation. `verdict` is set if the reviewer's own turn went wrong. */
export async function collectReview(
  live: LiveTurn,
  todo: Todo,
  details: Details,
  verdict: Failure | Interruption | null,
): Promise<Candidate | Conclusion> {
  const { outcome, summary, question, review: given, notes } = details.result ?? BARE_RESULT;
  if (details.result?.amend.length || details.result?.plan)
    live.notices.push('A review cannot change the plan, so its "amend" and "plan" were left out.');
  const result = { ...BARE_RESULT, outcome, summary, question, notes };
  const end = (ending: Verdict): Conclusion => ({ ...details, result, verdict: ending });
  const early = verdict ?? judgeResult(result, todo, false, false);
  if (early) return end(early);
  if (!given) return end(failed("bad_result", NO_VERDICT));
  if (!todo.held_result) return end(interrupted("stopped", "Its todo was changed during the review."));
  const listed = given.reasons.filter(Boolean);
  const reasons = listed.length > 0 || !summary || given.approve ? listed : [summary];
  const review = { approve: given.approve, reasons, summary: summary ?? details.summary ?? null };
  if (!review.approve) {
    const why = reasons.join("\n") || "it gave no reason.";
    return { ...end(failed("review_rejected", `${live.turn.agent_id} sent the work back: ${why}`)), review };
  }
  const content = reasons.join("\n") || summary;
  const remarks: EvidenceDraft[] = content ? [{ kind: "file", name: "review.md", content }] : [];
  return collectHeldWork(live, todo, { ...details, review, evidence: [...(details.evidence ?? []), ...remarks] });
}
