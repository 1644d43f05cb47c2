// Finished work that did not land at once: a gate held it back, or it needed a review.

import { OUTPUT_BYTES } from "../kernel/brief.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { Todo, Turn } from "../kernel/records.ts";
import { BARE_RESULT } from "../kernel/result.ts";
import { clip } from "../kernel/text.ts";
import { type Failure, failed, type Interruption, interrupted, judgeResult } from "../kernel/verdict.ts";
import { findGoal } from "../ledger/find.ts";
import { followFolder } from "../project/isolation/in-place.ts";
import { commitMessage, commitWork, type Snapshot } from "../project/snapshot.ts";
import { latestTurns } from "../store/turns.ts";
import type { LiveTurn } from "./live-turn.ts";
import { keepWork, validateAndWriteBack } from "./steps/validate.ts";

/** It is validated again on the tip as it now stands, with no host. */
export async function revalidate(live: LiveTurn, todo: Todo): Promise<Turn> {
  const { rt, turn } = live;
  const claim = { ...(todo.held_claim ?? BARE_RESULT), notes: live.claim?.notes ?? [] };
  const earlier = await rt.db.read((sql) => latestTurns(sql, "todo_id", todo.id, LIMITS.turnsPerTodo));
  live.claim = claim;
  live.summary = earlier.find(({ id, mode }) => id !== turn.id && mode !== "review")?.summary ?? null;
  const message = commitMessage(turn, todo, claim.summary ?? live.summary);
  await followFolder(live, live.goal);
  const work = await heldWork(live, todo, message);
  if (work) keepWork(live, work);
  return validateAndWriteBack(live, claim, work, message);
}

/** As a new commit, which names the turn that lands it. In place it is the folder as it now is. */
async function heldWork({ rt, turn, goal }: LiveTurn, todo: Todo, message: string): Promise<Snapshot | null> {
  if (!todo.kept) return null;
  const { tip } = await rt.db.read((sql) => findGoal(sql, goal.id));
  const [tree, base] = goal.in_place ? [tip, tip] : [todo.kept, await rt.repository.parentOf(todo.kept)];
  const commit = await commitWork(rt, turn, todo, `${tree}^{tree}`, base, message);
  return { commit, base, change: await rt.repository.change(base, commit) };
}

/** The reviewer's workspace is never snapshotted, so nothing that it did there can land. */
export function concludeReview(live: LiveTurn, todo: Todo, verdict: Failure | Interruption | null): Promise<Turn> {
  if (!live.retireWorkspace) live.workspace.tidy(false);
  const { review, ...said } = live.claim ?? BARE_RESULT;
  live.claim = { ...said, review, todos: [], wait: null, handoff: null };
  const ending = verdict ?? judgeResult(live.claim, todo, false, false);
  if (ending) return live.end(ending);
  if (!review)
    return live.end(
      failed("bad_result", 'The review has no verdict: its result file needs {"review":{"approve":true or false}}.'),
    );
  // The owner may have changed the todo while it was read.
  if (!todo.held_claim) return live.end(interrupted("stopped", "Its todo was changed during the review."));
  const reasons = review.reasons.filter(Boolean).join("\n") || said.summary;
  if (!review.approve) {
    const detail = `${live.turn.agent_id} sent the work back: ${clip(reasons ?? "it gave no reason.", 4 * OUTPUT_BYTES)}`;
    return live.end(failed("review_rejected", detail));
  }
  live.approved = true;
  if (reasons) live.evidence.push({ kind: "file", name: "review.md", content: reasons });
  return revalidate(live, todo);
}
