// Finished work that did not land at once: a gate held it back, or it needed a review.

import { OUTPUT_BYTES } from "../kernel/brief.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { Todo, Turn } from "../kernel/records.ts";
import { BARE_CLAIM } from "../kernel/result.ts";
import { clip } from "../kernel/text.ts";
import { type Failure, failed, type Interruption, interrupted, judgeClaim } from "../kernel/verdict.ts";
import { findGoal } from "../ledger/find.ts";
import { followFolder } from "../project/isolation/in-place.ts";
import { latestTurns } from "../store/turns.ts";
import type { Attempt } from "./live-turn.ts";
import { commitMessage, commitWork, type Snapshot } from "./snapshot.ts";
import { keepWork, validateAndWriteBack } from "./steps/validate.ts";

/** It is validated again on the tip as it now stands, with no host. */
export async function revalidate(attempt: Attempt, todo: Todo): Promise<Turn> {
  const { rt, turn } = attempt;
  const claim = { ...(todo.held_claim ?? BARE_CLAIM), notes: attempt.claim?.notes ?? [] };
  const earlier = await rt.db.read((sql) => latestTurns(sql, "todo_id", todo.id, LIMITS.turnsPerTodo));
  attempt.claim = claim;
  attempt.summary = earlier.find(({ id, mode }) => id !== turn.id && mode !== "review")?.summary ?? null;
  const message = commitMessage(turn, todo, claim.summary ?? attempt.summary);
  await followFolder(attempt, attempt.goal);
  const work = await heldWork(attempt, todo, message);
  if (work) keepWork(attempt, work);
  return validateAndWriteBack(attempt, claim, work, message);
}

/** As a new commit, which names the turn that lands it. In place it is the folder as it now is. */
async function heldWork({ rt, turn, goal }: Attempt, todo: Todo, message: string): Promise<Snapshot | null> {
  if (!todo.kept) return null;
  const { tip } = await rt.db.read((sql) => findGoal(sql, goal.id));
  const [tree, base] = goal.in_place ? [tip, tip] : [todo.kept, await rt.repository.parentOf(todo.kept)];
  const commit = await commitWork(rt, turn, todo, `${tree}^{tree}`, base, message);
  return { commit, base, change: await rt.repository.change(base, commit) };
}

/** The reviewer's workspace is never snapshotted, so nothing that it did there can land. */
export function concludeReview(attempt: Attempt, todo: Todo, verdict: Failure | Interruption | null): Promise<Turn> {
  if (!attempt.retireWorkspace) attempt.workspace.tidy(false);
  const { review, ...said } = attempt.claim ?? BARE_CLAIM;
  attempt.claim = { ...said, review, todos: [], wait: null, handoff: null };
  const ending = verdict ?? judgeClaim(attempt.claim, todo, false, false);
  if (ending) return attempt.end(ending);
  if (!review)
    return attempt.end(
      failed("bad_result", 'The review has no verdict: its result file needs {"review":{"approve":true or false}}.'),
    );
  // The owner may have changed the todo while it was read.
  if (!todo.held_claim) return attempt.end(interrupted("stopped", "Its todo was changed during the review."));
  const reasons = review.reasons.filter(Boolean).join("\n") || said.summary;
  if (!review.approve) {
    const detail = `${attempt.turn.agent_id} sent the work back: ${clip(reasons ?? "it gave no reason.", 4 * OUTPUT_BYTES)}`;
    return attempt.end(failed("review_rejected", detail));
  }
  attempt.approved = true;
  if (reasons) attempt.evidence.push({ kind: "file", name: "review.md", content: reasons });
  return revalidate(attempt, todo);
}
