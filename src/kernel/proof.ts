// Works out how work was proven, so that the views only have to display it.
import { acceptedBy } from "./publication.ts";
import { type Goal, isWork, type Proof, type Todo } from "./records.ts";
import { showsTodo } from "./tests/evidence.ts";

/** What proves a goal whose check passes. With null, the owner must accept the work. */
export function proofOfGoal(goal: Goal): "check" | "todos" | null {
  if (goal.check !== null && goal.check_at_start === "red") return "check";
  return goal.todo_counts.done > 0 && goal.verified_count === goal.todo_counts.done ? "todos" : null;
}

export function proofOfTodo(
  todo: Pick<Todo, "status" | "verified" | "origin" | "tests">,
  { recipe }: Goal,
): Proof | null {
  if (todo.status !== "done" || !isWork(todo)) return null;
  if (todo.verified) return "verified";
  return recipe ? null : showsTodo(todo.tests) ? "tested" : "claimed";
}

/** How many of a goal's todos have the proof `claimed`. */
export function claimedCount(goal: Goal): number {
  return goal.recipe ? 0 : goal.todo_counts.done - goal.verified_count - goal.tested_count;
}

/** `fixed` is the only state that proves anything. `always_passed` passed before any work. */
export type CheckState = "not_run" | "stale" | "failing" | "passing" | "always_passed" | "fixed";

export function checkStateOf(goal: Goal): CheckState | null {
  const { check, stale, check_at_start, check_at_tip } = goal;
  const done_by = acceptedBy(goal);
  if (check === null) return null;
  if (stale?.check) return "stale";
  if (check_at_tip !== "green") return check_at_tip === "red" ? "failing" : "not_run";
  if (check_at_start !== "red") return check_at_start ? "always_passed" : "passing";
  // A check may pass only because an agent changed it. Until the goal is done, verified todos alone rule that out.
  const areVerified = claimedCount(goal) + goal.tested_count === 0;
  const isTrusted = done_by ? done_by === "check" : !goal.protection_waived && areVerified;
  return isTrusted ? "fixed" : "passing";
}
