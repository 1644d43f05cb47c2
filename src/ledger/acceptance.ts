// Whether a goal whose work is over finishes by itself, or asks the owner to accept it.

import { hasWorkLeft } from "../kernel/decide.ts";
import type { GateCause } from "../kernel/gates.ts";
import { claimedCount, proofOfGoal } from "../kernel/proof.ts";
import { hasLastStep } from "../kernel/publication.ts";
import type { DoneBy, FinalFindings, Goal } from "../kernel/records.ts";
import { areAllGone } from "../kernel/tests/evidence.ts";
import { labelOf } from "../kernel/tests/observation.ts";
import { describeLosses } from "../kernel/tests/summary.ts";
import { oneLine, plural, someOf } from "../kernel/text.ts";
import { describeWords } from "../kernel/unseen.ts";
import { validationKeyOf } from "../kernel/verdict.ts";
import { criteriaHoldingGoal, criteriaWithTests } from "../store/criteria.ts";
import { openGates } from "../store/gates.ts";
import { openGateOnce } from "./gates.ts";
import { markGoalDone } from "./goals.ts";
import type { GoalTx } from "./ledger.ts";
import { goneTests } from "./tests.ts";

const PASSES = "Its work is finished, and passes its checks.";

/** A todo, a gate or a pause may have come while the last step was being worked out. */
export async function isStillAtEnd({ sql, goal }: GoalTx, validationKey: string): Promise<boolean> {
  const held = (await openGates(sql, goal.id, 0)).some((gate) => gate.holds === "goal");
  return (
    goal.status === "active" &&
    !held &&
    hasLastStep(goal) &&
    !hasWorkLeft(goal) &&
    validationKey === validationKeyOf(goal)
  );
}

async function mayFinish({ sql, goal }: GoalTx): Promise<boolean> {
  if (goal.unseen.length > 0 || goal.lost_tests.length > 0 || goal.inspection?.shortfall) return false;
  if ((await criteriaHoldingGoal(sql, goal.id)).length > 0) return false;
  return !(await criteriaWithTests(sql, goal.id)).some(({ status, tests }) => status === "tested" && areAllGone(tests));
}

/** Ends a goal that is proven, unless something is left that only the owner can judge. */
export async function finishOrAskToAccept(tx: GoalTx, by: Exclude<DoneBy, "owner">): Promise<void> {
  if (await mayFinish(tx)) return markGoalDone(tx, by);
  await askToAccept(tx, { type: tx.goal.unseen.length > 0 ? "words_unseen" : "unproven" }, PASSES);
}

function whyUnproven(goal: Goal): string {
  const {
    tested_count: tested,
    todo_counts: { done },
  } = goal;
  const passing = goal.check_at_start ? "passed before any work" : "runs fewer tests than when it failed";
  const check = goal.check === null ? "the goal has no check" : `the goal's check ${passing}`;
  const claimed = claimedCount(goal);
  if (tested > 0) {
    const rest = claimed > 0 ? `, and ${claimed} only claimed` : "";
    return `${tested} of ${plural(done, "todo")} tested${rest}. Agents wrote those tests, and ${check}.`;
  }
  const todos = done === 0 ? "no todo was done" : `${claimed} of ${plural(done, "todo")} only claimed`;
  return `Nothing proves it: ${check}, and ${todos}.`;
}

/** Ends a goal whose final checks pass, and whose inspection, if it has one, is over. */
export async function concludeGoal(tx: GoalTx, { reliesOn, changed }: FinalFindings): Promise<void> {
  const { sql, goal } = tx;
  const proof = proofOfGoal(goal);
  if (proof && reliesOn.length === 0 && (await mayFinish(tx))) return markGoalDone(tx, proof);
  const paths = [...new Set(reliesOn)];
  const others = changed.filter((path) => !paths.includes(path));
  const gone = (await goneTests(sql, goal.id)).map(labelOf);
  const whose = goal.may_change.length > 0 ? "" : " that you have not approved";
  const relies = `Its checks pass, but with changes to protected files${whose}: ${someOf(paths, 10)}.`;
  const lines = [
    paths.length > 0 ? relies : proof ? PASSES : whyUnproven(goal),
    others.length > 0 && `Accepting also approves its changes to these protected files: ${someOf(others, 10)}.`,
    gone.length > 0 && `These tests once showed its work, and are gone: ${someOf(gone)}.`,
  ];
  const type = paths.length > 0 ? "unapproved_changes" : proof && goal.unseen.length > 0 ? "words_unseen" : "unproven";
  await askToAccept(tx, { type, paths, shows_changes: true }, lines.filter(Boolean).join("\n"));
}

/** Opens the acceptance gate. `why` says what else keeps the goal from finishing by itself. */
export async function askToAccept(tx: GoalTx, cause: GateCause, why: string): Promise<void> {
  const { unseen, lost_tests, inspection } = tx.goal;
  const open = (await criteriaHoldingGoal(tx.sql, tx.goal.id)).map(({ id, text }) => `${id} "${oneLine(text, 80)}"`);
  const lines = [
    `Accept this goal as done? ${why}`,
    lost_tests.length > 0 && `Fewer tests run than before: ${describeLosses(lost_tests)}.`,
    inspection?.shortfall,
    open.length > 0 && `No turn has made these criteria true: ${someOf(open, 10)}.`,
    unseen.length > 0 && `No turn has seen ${describeWords(unseen)}.`,
  ];
  // An open criterion brings the choice of giving it to an agent.
  const chosen: GateCause = open.length > 0 ? { ...cause, type: "criteria_open" } : cause;
  await openGateOnce(tx, { cause: chosen, question: lines.filter(Boolean).join("\n") });
}
