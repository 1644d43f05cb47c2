// What every kind of turn shares: it is watched while it lives, and its work is kept however it ends.

import type { Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { type Interruption, interrupted } from "../kernel/verdict.ts";
import { assessGoal } from "../ledger/assessment.ts";
import { findGoal, findTurn } from "../ledger/find.ts";
import { collectWork } from "./collect-work.ts";
import { dropLiveLog } from "./live-log.ts";
import { LiveTurn } from "./live-turn.ts";
import type { Runtime } from "./runtime.ts";
import { type WriteBack, writeBack } from "./steps/write-back.ts";
import type { AgentReport } from "./values.ts";

export const STOPPED = interrupted("stopped", "It was stopped.");

/** After these errors nothing can be stored, so the turn stays live for a later command to recover. */
const CANNOT_SETTLE = ["storage_failed", "unavailable", "lease_lost"];

/** Runs a turn's steps, and returns the turn as they left it. */
export async function supervise(rt: Runtime, turn: Turn, steps: (live: LiveTurn) => Promise<unknown>): Promise<Turn> {
  const live = new LiveTurn(rt, await rt.db.read((sql) => findGoal(sql, turn.goal_id)), turn);
  try {
    // If the turn began before this process acquired it, an agent may still be working in its workspace.
    const keepWork = (verdict: Interruption): Promise<unknown> =>
      endTurn(live, { verdict, retireWorkspace: turn.began });
    await unlessInterrupted(live, steps(live), keepWork);
  } catch (error) {
    // Whoever took the turn over has settled it.
    if (!(error instanceof Refusal && error.code === "lease_lost")) throw error;
  } finally {
    await live.close();
  }
  const { ended, assessment } = await rt.db.read(async (sql) => ({
    ended: await findTurn(sql, turn.id),
    assessment: await assessGoal(sql, await findGoal(sql, turn.goal_id)),
  }));
  if (ended.outcome === null) return ended;
  dropLiveLog(rt.project, turn.id);
  rt.observe({ type: "turn_ended", turn: ended, assessment });
  return ended;
}

type End = (verdict: Interruption) => Promise<unknown>;

/** If a stop or a refusal cuts `work` short, `end` settles the turn. */
export function unlessInterrupted(live: LiveTurn, work: Promise<unknown>, end: End): Promise<unknown> {
  return work.catch((error) => (live.isStop(error) ? end(STOPPED) : endAndRethrow(live, error, end)));
}

/** After a refusal, `end` settles the turn if no inner step has done so. */
export async function endAndRethrow(live: LiveTurn, error: unknown, end: End): Promise<never> {
  if (!(error instanceof Refusal) || CANNOT_SETTLE.includes(error.code)) throw error;
  const { outcome } = await live.rt.db.read((sql) => findTurn(sql, live.turnId));
  if (outcome === null) await end(interrupted("runner_lost", error.message));
  throw error;
}

/** Ends a turn that lands nothing, and keeps what is in its workspace. */
export async function endTurn(live: LiveTurn, report: AgentReport & { verdict: Interruption }): Promise<WriteBack> {
  return writeBack(live, { verdict: report.verdict, ...(await collectWork(live, report)) });
}
