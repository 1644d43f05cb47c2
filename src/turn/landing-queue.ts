// A goal's turns take steps 5 and 6 one at a time, so that what lands is exactly what was checked.

import { TIMING } from "../kernel/limits.ts";
import { mustGiveWay } from "../kernel/verdict.ts";
import { isPresent } from "../ledger/abandoned.ts";
import { pause } from "../process/timers.ts";
import { inGoalQueue } from "../project/presence.ts";
import { liveTurns } from "../store/turns.ts";
import { unlessInterrupted } from "./interruption.ts";
import type { LiveTurn } from "./live-turn.ts";
import { reconcile } from "./steps/reconcile.ts";
import { type WriteBack, writeBack } from "./steps/write-back.ts";
import type { Candidate, Conclusion } from "./values.ts";

/** Repeats `land` until it is written back. Work that has its verdict already lands nothing, and need not queue. */
export async function inLandingQueue(
  live: LiveTurn,
  work: Candidate | Conclusion,
  land: () => Promise<WriteBack>,
): Promise<unknown> {
  const queue = async (paths: string[]): Promise<void> => {
    while (await mustWait(live, paths)) await pause(TIMING.pollMs / 5, live.signal);
    const outcome = await inGoalQueue(live.rt, live.goal.id, live.signal, land);
    if (!outcome.written) await queue(outcome.paths);
  };
  const paths = work.snapshot?.change.files.map(({ path }) => path) ?? [];
  return unlessInterrupted(live, "verdict" in work ? land() : queue(paths), (verdict) =>
    writeBack(live, { ...work, verdict }),
  );
}

/** A todo that has lost one conflict goes first the next time, or a busy goal could starve it. */
async function mustWait({ rt, turn, signal }: LiveTurn, paths: string[]): Promise<boolean> {
  signal.throwIfAborted();
  const { live, now } = await rt.db.read(async (sql) => ({ live: await liveTurns(sql, turn.goal_id), now: sql.now }));
  const ahead = live.filter((other) => mustGiveWay(turn.id, paths, [other]));
  if (ahead.some((other) => !isPresent(other, now, rt.isAlive))) await reconcile(rt);
  return ahead.length > 0;
}
