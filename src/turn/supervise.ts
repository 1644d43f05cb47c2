// What every kind of turn shares: it is watched while it lives, and its work is kept however it ends.

import type { Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { BARE_RESULT } from "../kernel/result.ts";
import { someOf } from "../kernel/text.ts";
import { type Failure, failed, type Interruption, interrupted } from "../kernel/verdict.ts";
import { assessGoal } from "../ledger/assessment.ts";
import { findGoal, findTodo, findTurn } from "../ledger/find.ts";
import { breachInPlace } from "../project/isolation/in-place.ts";
import { commitMessage, takeSnapshot } from "../project/snapshot.ts";
import { concludeReview } from "./held-work.ts";
import { dropLiveLog } from "./live-log.ts";
import { LiveTurn } from "./live-turn.ts";
import type { Runtime } from "./runtime.ts";
import { keepWork, validateAndWriteBack } from "./steps/validate.ts";

/** Returns the turn as `work` left it, or as a stop ended it. */
export async function supervise(rt: Runtime, turn: Turn, work: (live: LiveTurn) => Promise<unknown>): Promise<Turn> {
  const live = new LiveTurn(rt, await rt.db.read((sql) => findGoal(sql, turn.goal_id)), turn);
  try {
    await work(live).catch(async (error) => {
      if (live.isStop(error)) return conclude(live, interrupted("stopped", "It was stopped."));
      // With a full disk or a server away, the work cannot be kept, so the turn stays live for a later command to recover.
      if (error instanceof Refusal && !["storage_failed", "unavailable", "lease_lost"].includes(error.code))
        await conclude(live, interrupted("runner_lost", error.message));
      throw error;
    });
  } catch (error) {
    // Whoever took the turn over has settled it.
    if (!(error instanceof Refusal && error.code === "lease_lost")) throw error;
  } finally {
    await live.close();
  }
  return rt.db.read(async (sql) => {
    const ended = await findTurn(sql, turn.id);
    if (ended.outcome === null) return ended;
    dropLiveLog(rt.project, turn.id);
    rt.observe({
      type: "turn_ended",
      turn: ended,
      assessment: await assessGoal(sql, await findGoal(sql, turn.goal_id)),
    });
    return ended;
  });
}

/** Keeps the workspace's files. Then it ends the turn with the verdict given or, with none, validates its claim. */
export async function conclude(live: LiveTurn, verdict: Failure | Interruption | null): Promise<Turn> {
  const { rt, claim } = live;
  const { goal, turn, todo } = await rt.db.read(async (sql) => ({
    goal: await findGoal(sql, live.goal.id),
    turn: await findTurn(sql, live.turnId),
    todo: await findTodo(sql, live.turn.todo_id),
  }));
  const isElsewhere = turn.machine !== rt.runner.machine;
  live.retireWorkspace ||= isElsewhere;
  if (turn.mode === "review") return concludeReview(live, todo, verdict);
  if (verdict && (!turn.began || live.work !== undefined)) return live.end(verdict);
  if (isElsewhere) {
    const left = `What it had not yet kept is on machine ${turn.machine}.`;
    if (verdict) return live.end({ ...verdict, detail: `${verdict.detail} ${left}` });
    return validateAndWriteBack(live, claim ?? BARE_RESULT, null, "");
  }

  const message = commitMessage(turn, todo, claim?.summary ?? live.summary);
  const snapshot = await takeSnapshot(live, live.workspace, turn, todo, message);
  if ("outcome" in snapshot) {
    live.retireWorkspace = true;
    return live.end(verdict ? { ...verdict, detail: `${verdict.detail} ${snapshot.detail}` } : snapshot);
  }
  keepWork(live, snapshot);
  if (!live.retireWorkspace) live.workspace.tidy(Boolean(claim?.wait));
  if (goal.in_place) live.gate = breachInPlace(snapshot.change.files, goal, todo, turn.id);
  if (verdict) {
    const changed = (await rt.repository.files(live.prepared ?? turn.base, snapshot.commit)).length > 0;
    // A host that changed anything did run, whatever it said.
    live.charged ||= changed;
    // Kept as it was, the work still conflicts, and the next brief says where.
    if (!changed && live.prepared) live.work = todo.kept;
    return live.end(verdict);
  }
  if (!claim) throw new Error("A turn with no verdict must have a claim.");
  if (snapshot.nested.length > 0 && claim.outcome !== "blocked") {
    const detail = `A nested git repository cannot land: ${someOf(snapshot.nested)}. Its .git was removed; keep its files as plain ones, or delete them.`;
    return live.end(failed("out_of_scope", detail));
  }
  return validateAndWriteBack(live, claim, snapshot, message);
}
