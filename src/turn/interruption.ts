// A step may be stopped or refused at any point. Each step then ends the turn with all that it knows by then.

import { Refusal } from "../kernel/refusal.ts";
import { type Interruption, interrupted } from "../kernel/verdict.ts";
import { findTurn } from "../ledger/find.ts";
import type { LiveTurn } from "./live-turn.ts";

export const STOPPED = interrupted("stopped", "It was stopped.");

/** After these errors nothing can be stored, so the turn stays live for a later command to recover. */
const CANNOT_SETTLE = ["storage_failed", "unavailable", "lease_lost"];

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
