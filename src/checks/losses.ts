// Which of the tests that a turn's work lost count against it, and which the owner has allowed.

import { isolationRulesOf } from "../kernel/isolation.ts";
import type { Todo } from "../kernel/records.ts";
import { approvalsOf, type Loss, lossesBetween } from "../kernel/tests/baseline.ts";
import { isLeftToAcceptance, outsideMayChange } from "./allowances.ts";
import type { CheckedWork, ComparedCheck } from "./checked-work.ts";
import type { WorkContext } from "./context.ts";
import { areFirstTests } from "./protection.ts";

export function lossesIn(
  { goal, todo }: Pick<CheckedWork, "goal"> & { todo?: Todo },
  { before, after }: ComparedCheck,
): Loss[] {
  // The owner's own commits may remove tests.
  if (todo?.merges && after.asIs.tests.length > 0) return [];
  // With no run of the owner's files, a test that was moved would look lost.
  return lossesBetween(before, after).filter(({ file }) => file === null || isolationRulesOf(goal).checksAnyCommit);
}

/** The losses that land with the work. An approval makes the new counts the owner's, unless the code hid their tests. */
export function lossesToAccept(work: CheckedWork, comparison: ComparedCheck): Loss[] {
  return lossesIn(work, comparison).filter((loss) => {
    const approvals = approvalsOf(loss, work.todo.approved_losses);
    return approvals.length === 0 || approvals.some(({ as_approved }) => as_approved);
  });
}

export async function unapprovedLosses(
  ctx: WorkContext,
  work: CheckedWork,
  comparison: ComparedCheck,
): Promise<Loss[]> {
  const { edited, command } = comparison.run;
  const lost = lossesIn(work, comparison).filter((loss) => approvalsOf(loss, work.todo.approved_losses).length === 0);
  if (lost.length === 0 || isLeftToAcceptance(work.goal)) return [];
  // A project's first tests are all the agents' own. It may have had some that only its runner knows as such.
  const hadNone = edited.length > 0 && !work.goal.tests?.at_start;
  if (hadNone && (await areFirstTests(ctx.rt.repository, work.rules, edited, command))) return [];
  if (work.goal.may_change.length === 0 || lost.some(({ as_approved }) => as_approved)) return lost;
  const added = edited.filter(({ status }) => status === "added").map(({ path }) => path);
  const outside = outsideMayChange(work.goal, edited).map(({ path }) => path);
  const usesAllowance = edited.some(({ path }) => work.changed.includes(path) && !outside.includes(path));
  const isAllowed = usesAllowance && outside.every((path) => added.includes(path) || !work.changed.includes(path));
  return isAllowed ? [] : lost;
}
