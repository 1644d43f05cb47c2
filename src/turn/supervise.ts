// What every kind of turn shares: it is watched while it lives, and its work is kept however it ends.

import type { Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { BARE_CLAIM } from "../kernel/result.ts";
import { someOf } from "../kernel/text.ts";
import { type Failure, failed, type Interruption, interrupted } from "../kernel/verdict.ts";
import { standingOf } from "../ledger/assessment.ts";
import { findGoal, findTodo, findTurn } from "../ledger/find.ts";
import { breachInPlace } from "../project/isolation/in-place.ts";
import { concludeReview } from "./held.ts";
import { dropLiveLog } from "./live-log.ts";
import { Attempt } from "./live-turn.ts";
import type { Runtime } from "./runtime.ts";
import { commitMessage, takeSnapshot } from "./snapshot.ts";
import { keepWork, validateAndWriteBack } from "./steps/validate.ts";

/** Returns the turn as `work` left it, or as a stop ended it. */
export async function attend(rt: Runtime, turn: Turn, work: (attempt: Attempt) => Promise<unknown>): Promise<Turn> {
  const attempt = new Attempt(rt, await rt.db.read((sql) => findGoal(sql, turn.goal_id)), turn);
  try {
    await work(attempt).catch(async (error) => {
      if (attempt.isStop(error)) return conclude(attempt, interrupted("stopped", "It was stopped."));
      // With a full disk or a server away, the work cannot be kept, so the turn stays live for a later command to recover.
      if (error instanceof Refusal && !["storage_failed", "unavailable", "lease_lost"].includes(error.code))
        await conclude(attempt, interrupted("runner_lost", error.message));
      throw error;
    });
  } catch (error) {
    // Whoever took the turn over has settled it.
    if (!(error instanceof Refusal && error.code === "lease_lost")) throw error;
  } finally {
    await attempt.close();
  }
  return rt.db.read(async (sql) => {
    const ended = await findTurn(sql, turn.id);
    if (ended.outcome === null) return ended;
    dropLiveLog(rt.project, turn.id);
    rt.observe({
      type: "turn_ended",
      turn: ended,
      standing: await standingOf(sql, await findGoal(sql, turn.goal_id)),
    });
    return ended;
  });
}

/** Keeps the workspace's files. Then it ends the turn with the verdict given or, with none, validates its claim. */
export async function conclude(attempt: Attempt, verdict: Failure | Interruption | null): Promise<Turn> {
  const { rt, claim } = attempt;
  const { goal, turn, todo } = await rt.db.read(async (sql) => ({
    goal: await findGoal(sql, attempt.goal.id),
    turn: await findTurn(sql, attempt.turnId),
    todo: await findTodo(sql, attempt.turn.todo_id),
  }));
  const isElsewhere = turn.machine !== rt.runner.machine;
  attempt.retireWorkspace ||= isElsewhere;
  if (turn.mode === "review") return concludeReview(attempt, todo, verdict);
  if (verdict && (!turn.began || attempt.work !== undefined)) return attempt.end(verdict);
  if (isElsewhere) {
    const left = `What it had not yet kept is on machine ${turn.machine}.`;
    if (verdict) return attempt.end({ ...verdict, detail: `${verdict.detail} ${left}` });
    return validateAndWriteBack(attempt, claim ?? BARE_CLAIM, null, "");
  }

  const message = commitMessage(turn, todo, claim?.summary ?? attempt.summary);
  const snapshot = await takeSnapshot(attempt, attempt.workspace, turn, todo, message);
  if ("outcome" in snapshot) {
    attempt.retireWorkspace = true;
    return attempt.end(verdict ? { ...verdict, detail: `${verdict.detail} ${snapshot.detail}` } : snapshot);
  }
  keepWork(attempt, snapshot);
  if (!attempt.retireWorkspace) attempt.workspace.tidy(Boolean(claim?.wait));
  if (goal.in_place) attempt.gate = breachInPlace(snapshot.change.files, goal, todo, turn.id);
  if (verdict) {
    const changed = (await rt.repository.files(attempt.prepared ?? turn.base, snapshot.commit)).length > 0;
    // A host that changed anything did run, whatever it said.
    attempt.charged ||= changed;
    // Kept as it was, the work still conflicts, and the next brief says where.
    if (!changed && attempt.prepared) attempt.work = todo.kept;
    return attempt.end(verdict);
  }
  if (!claim) throw new Error("A turn with no verdict must have a claim.");
  if (snapshot.nested.length > 0 && claim.outcome !== "blocked") {
    const detail = `A nested git repository cannot land: ${someOf(snapshot.nested)}. Its .git was removed; keep its files as plain ones, or delete them.`;
    return attempt.end(failed("out_of_scope", detail));
  }
  return validateAndWriteBack(attempt, claim, snapshot, message);
}
