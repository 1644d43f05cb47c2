// Records that someone else's commits have become the goal's tip.

import { isBeforeAnyWork, needsFirstTodo } from "../kernel/decide.ts";
import { branchOf, type Colour, type Goal } from "../kernel/records.ts";
import type { Baseline } from "../kernel/tests/baseline.ts";
import { someOf } from "../kernel/text.ts";
import { adoptedCommits } from "../store/branches.ts";
import type { Sql } from "../store/database.ts";
import { eventsOfTypes } from "../store/events.ts";
import { addAllEvidence, type EvidenceDraft } from "./evidence.ts";
import { withdrawGates } from "./gates.ts";
import { type GoalTx, moveTip } from "./ledger.ts";
import { noteGoalCheckRan, outdateChecks } from "./staleness.ts";
import { recordBaseline } from "./tests.ts";
import { saveTodo } from "./todo-status.ts";
import { addObjectiveAsTodo, addTodo, reopenForWork } from "./todos.ts";

export interface Adoption extends Pick<Goal, "base" | "tip" | "approved"> {
  /** `merge` is a commit on the owner's main line that has the goal's work, squashed or published. */
  source: "branch" | "pull_request" | "merge";
  /** Whether the new tip lacks the old one among its ancestors. */
  isRewritten: boolean;
  /** The commits that are the goal's from now on, though LoopX did not make them. */
  theirs: string[];
  /** The first few files that they changed, apart from what a new base brought. */
  files: string[];
  /** The side that could not go on top of the other, as one commit. A todo is to put it there. */
  unplaced: { commit: string; conflicts: string[] } | null;
  /** The goal's check on the new tip, if it has one that has been tried. */
  check: Colour | "setup failed" | null;
  baseline: Baseline | undefined;
}

export async function recordAdoption(tx: GoalTx, adoption: Adoption, evidence: EvidenceDraft[]): Promise<void> {
  const { sql, goal } = tx;
  const { source, base, tip, approved, check, unplaced, files } = adoption;
  const what = {
    branch: `the owner's changes to ${branchOf(goal)}`,
    pull_request: "what others pushed to the pull request",
    merge: "the merge",
  }[source];
  const [replaced, wasGreen, isNewStart] = [goal.tip, goal.check_at_tip === "green", isBeforeAnyWork(goal)];
  await outdateChecks(tx, "the goal's branch changed");
  await addAllEvidence(tx, null, evidence);
  moveTip(tx, { tip, base, approved });
  await adoptedCommits.put(sql, goal.id, adoption.theirs);
  await tx.emit({ type: "goal_synced", commit: base, tip, ...(adoption.isRewritten && { replaced }), source, files });
  // That gate showed the work as it was.
  await withdrawGates(tx, ({ kind }) => kind === "acceptance");

  goal.check_at_tip = check === "setup failed" ? null : check;
  if (isNewStart && goal.tried) goal.check_at_start = goal.check_at_tip;
  if (adoption.baseline) await recordBaseline(tx, adoption.baseline);
  if (goal.check_at_tip) noteGoalCheckRan(goal);
  // A new trial opens the gate that says why setup fails.
  if (check === "setup failed") goal.tried = false;

  const isBroken = wasGreen && check === "red" && !isNewStart;
  if (unplaced || isBroken || check === "setup failed") await reopenForWork(tx, "owner");
  if (unplaced) {
    // This todo must not take the objective's place as the goal's first.
    if (needsFirstTodo(goal)) await addObjectiveAsTodo(tx);
    const text = `Combine the work that landed meanwhile with ${what}.\nThe workspace has both. Resolve the conflicts in ${someOf(unplaced.conflicts, 10)}, keeping what both sides meant.`;
    const { id } = await addTodo(tx, { text, origin: "owner", priority: 0 });
    await saveTodo(tx, id, { kept: unplaced.commit });
  } else if (isBroken) {
    const text = `Make the goal's check pass again.\nIt fails since ${what}. Keep what those changes meant.`;
    await addTodo(tx, { text, origin: "finish", priority: 0, check: goal.check });
  }
}

/** The files that people changed on the goal's branch, since its last merge. Proof from before says nothing of that. */
export async function changedByHand(sql: Sql, goalId: string): Promise<string[]> {
  const events = (await eventsOfTypes(sql, goalId, 0, ["goal_synced", "goal_merged"])).map(
    ({ happening }) => happening,
  );
  const since = events.slice(events.findLastIndex((event) => event.type === "goal_merged") + 1);
  return [
    ...new Set(
      since.flatMap((event) => (event.type === "goal_synced" && event.source !== "merge" && event.files) || []),
    ),
  ];
}
