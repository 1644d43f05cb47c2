// The changes to protected files that the owner has allowed beforehand.

import { isolationRulesOf } from "../kernel/isolation.ts";
import type { Goal } from "../kernel/records.ts";
import { matcher } from "../kernel/scope.ts";
import type { ProtectedChange } from "./protection.ts";

/** Whether the owner decides on all changes to protected files when accepting the goal. */
export function isLeftToAcceptance(goal: Goal): boolean {
  return goal.protection_waived || !isolationRulesOf(goal).checksAnyCommit;
}

export function outsideMayChange({ may_change }: Goal, edited: ProtectedChange[]): ProtectedChange[] {
  const isAllowed = matcher(may_change);
  return edited.filter(({ path }) => !isAllowed(path));
}
