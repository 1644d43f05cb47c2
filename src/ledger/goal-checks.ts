// What LoopX records of a goal outside any turn: the first trial of its check, and its final checks.

import { hasWorkLeft } from "../kernel/decide.ts";
import type { GateDraft } from "../kernel/gates.ts";
import { proofOfGoal } from "../kernel/proof.ts";
import type { Colour } from "../kernel/records.ts";
import { plural, someOf, storable } from "../kernel/text.ts";
import { validationKeyOf } from "../kernel/verdict.ts";
import { openGates } from "../store/gates.ts";
import { verifiedTodos } from "../store/todos.ts";
import { askToAccept, finishOrAskToAccept } from "./acceptance.ts";
import { addAllEvidence, type EvidenceDraft } from "./evidence.ts";
import { openGateOnce } from "./gates.ts";
import type { GoalTx } from "./ledger.ts";
import { noteGoalCheckRan } from "./staleness.ts";
import { saveTodo } from "./todo-status.ts";
import { addTodo, reopenForWork } from "./todos.ts";

export interface CheckResults {
  validationKey: string;
  evidence: EvidenceDraft[];
  /** Set when setup failed or the check could not start. */
  fault: GateDraft | null;
  /** Null when the goal has no check. */
  goalCheck: Colour | null;
  /** The commands that failed, or passed only with unapproved changes to protected files. */
  failing: string[];
  /** The protected files whose unapproved changes a check needed in order to pass, or the owner has refused. */
  reliesOn: string[];
}

export interface TrialResults extends CheckResults {
  /** The end of the check's output, if it ran and was red. */
  redOutput: string | null;
}

/** Stores the evidence. Returns false if the results are out of date, or hold a fault, for which it opens a gate. */
async function accept(tx: GoalTx, { validationKey, evidence, fault }: CheckResults): Promise<boolean> {
  if (tx.goal.status !== "active" || validationKey !== validationKeyOf(tx.goal)) return false;
  const evidenceId = await addAllEvidence(tx, null, evidence);
  if (fault) await openGateOnce(tx, { ...fault, evidence_id: evidenceId });
  return fault === null;
}

export async function recordTrial(tx: GoalTx, results: TrialResults): Promise<void> {
  const { goal } = tx;
  if (goal.tried || !(await accept(tx, results))) return;
  goal.tried = true;
  goal.red_trial = results.redOutput === null ? null : { commit: goal.tip, output: storable(results.redOutput) };
  noteGoalCheckRan(goal);
  goal.check_at_start ??= results.goalCheck;
  goal.check_at_tip = results.goalCheck;
  await tx.emit({ type: "goal_tried", check: results.goalCheck });
}

/** A todo, a gate or a pause may have come while the last step was being worked out. */
export async function isStillAtEnd({ sql, goal }: GoalTx, validationKey: string): Promise<boolean> {
  const held = (await openGates(sql, goal.id, 0)).some((gate) => gate.holds === "goal");
  return (
    goal.status === "active" && !held && !goal.standing && !hasWorkLeft(goal) && validationKey === validationKeyOf(goal)
  );
}

/** Returns whether the goal may finish. If the checks failed, a gate or a new todo deals with that. */
export async function takeFinalChecks(tx: GoalTx, results: CheckResults): Promise<boolean> {
  if (!(await accept(tx, results))) return false;
  tx.goal.check_at_tip = results.goalCheck;
  await takeResults(tx, results);
  if (results.goalCheck !== "red") return true;
  await addTodo(tx, { text: "Make the goal's check pass.", origin: "finish", check: tx.goal.check });
  return false;
}

export async function recordFinalChecks(tx: GoalTx, results: CheckResults): Promise<void> {
  const { goal } = tx;
  if (!(await takeFinalChecks(tx, results))) return;
  const proof = proofOfGoal(goal);
  if (proof && results.reliesOn.length === 0) return finishOrAskToAccept(tx, proof);
  if (results.reliesOn.length > 0) {
    const paths = [...new Set(results.reliesOn)];
    const why = `Its checks pass, but with changes to protected files that you have not approved: ${someOf(paths, 10)}.`;
    return askToAccept(tx, { type: "unapproved_changes", paths }, why);
  }
  const { done } = goal.todo_counts;
  const check = goal.check === null ? "the goal has no check" : "the goal's check passed before any work";
  const todos =
    done === 0 ? "no todo was done" : `${done - goal.verified_count} of ${plural(done, "todo")} only claimed`;
  await askToAccept(tx, { type: "unproven" }, `Nothing proves it: ${check}, and ${todos}.`);
}

/** Records the final checks as run before a merge. They never finish the goal, or turn a green check red. */
export async function recordPromotionChecks(tx: GoalTx, results: CheckResults): Promise<void> {
  if (results.validationKey !== validationKeyOf(tx.goal)) return;
  await addAllEvidence(tx, null, results.evidence);
  if (results.fault) return;
  const { goal } = tx;
  goal.check_at_tip ??= results.goalCheck;
  const wasProven = proofOfGoal(goal) !== null;
  await takeResults(tx, results);
  // `check_at_tip` stays green so that later turns must still pass it, but no view may show the check as passing.
  if (results.goalCheck === "red" && goal.check_at_tip === "green")
    goal.stale = {
      why: "it failed when it was last run",
      check: true,
      verified_todos: goal.stale?.verified_todos ?? 0,
    };
  // The goal finished on a proof that no longer holds, so it is reopened.
  if (wasProven && !proofOfGoal(goal) && goal.status === "done" && goal.merged_at === null)
    await reopenForWork(tx, "owner");
}

/** Verified todos' checks are run only once the goal's passes. */
async function takeResults(tx: GoalTx, { goalCheck, failing }: CheckResults): Promise<void> {
  if (goalCheck === "red") return noteGoalCheckRan(tx.goal);
  tx.goal.stale = null;
  for (const todo of await verifiedTodos(tx.sql, tx.goal.id)) {
    if (!failing.includes(todo.check ?? "")) continue;
    await saveTodo(tx, todo.id, { verified: false });
    await tx.emit({ type: "todo_unverified", todo_id: todo.id });
  }
}
