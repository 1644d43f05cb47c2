// Whether a goal whose work is over finishes by itself, or asks the owner to accept it.

import type { GateCause } from "../kernel/gates.ts";
import type { DoneBy } from "../kernel/records.ts";
import { oneLine, someOf } from "../kernel/text.ts";
import { describeWords } from "../kernel/unseen.ts";
import { criteriaHoldingGoal } from "../store/criteria.ts";
import { openGateOnce } from "./gates.ts";
import { markGoalDone } from "./goals.ts";
import type { GoalTx } from "./ledger.ts";

/** Ends a goal that is proven, unless a criterion is open, or the owner has said something that no turn has seen. */
export async function finishOrAskToAccept(tx: GoalTx, by: Exclude<DoneBy, "owner">): Promise<void> {
  const hasOpenCriteria = (await criteriaHoldingGoal(tx.sql, tx.goal.id)).length > 0;
  if (tx.goal.unseen.length === 0 && !hasOpenCriteria) return markGoalDone(tx, by);
  await askToAccept(tx, { type: "words_unseen" }, "Its work is finished, and passes its checks.");
}

/** Opens the acceptance gate. `why` says what else keeps the goal from finishing by itself. */
export async function askToAccept(tx: GoalTx, cause: GateCause, why: string): Promise<void> {
  const { unseen } = tx.goal;
  const missed = unseen.length > 0 ? `\nNo turn has seen ${describeWords(unseen)}.` : "";
  const open = (await criteriaHoldingGoal(tx.sql, tx.goal.id)).map(({ id, text }) => `${id} "${oneLine(text, 80)}"`);
  const unmet = open.length > 0 ? `\nNo turn has made these criteria true: ${someOf(open, 10)}.` : "";
  // An open criterion brings the choice of giving it to an agent.
  const chosen: GateCause =
    open.length > 0 ? { type: "criteria_open", paths: "paths" in cause ? cause.paths : [] } : cause;
  await openGateOnce(tx, { cause: chosen, question: `Accept this goal as done? ${why}${unmet}${missed}` });
}
