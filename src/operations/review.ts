// The page to read before accepting or merging a goal.

import { outsideMayChange } from "../checks/allowances.ts";
import { protectedSince } from "../checks/unapproved.ts";
import { LIMITS } from "../kernel/limits.ts";
import { pick } from "../kernel/pick.ts";
import type { Goal } from "../kernel/records.ts";
import { readAsIfSettled } from "../ledger/abandoned.ts";
import { changedByHand } from "../ledger/adoption.ts";
import { findGoal } from "../ledger/find.ts";
import { planOf } from "../ledger/plan/read.ts";
import { goneTests } from "../ledger/tests.ts";
import { ownersChangeTo } from "../project/owners-branch.ts";
import { standingCriteria } from "../store/criteria.ts";
import type { Sql } from "../store/database.ts";
import { tellingDecisions } from "../store/gates.ts";
import { agentsNotes, countAgentsNotes } from "../store/notes.ts";
import { todosDoneSince } from "../store/periods.ts";
import { countTurnsWithRemarks, latestTurns } from "../store/turns.ts";
import { type Context, query } from "./operation.ts";
import { remarksOf, statusOf } from "./status.ts";
import { readGoal } from "./target.ts";
import { criterionView, gateView, noteView, todoView } from "./views.ts";

export type ReviewView = Awaited<ReturnType<typeof reviewOf>>;

async function lastInspection(sql: Sql, { inspection }: Goal) {
  const turns = inspection ? await latestTurns(sql, "todo_id", inspection.todo_id, LIMITS.turnsPerTodo) : [];
  const turn = turns.find(({ outcome }) => outcome === "done");
  return turn ? { turn_id: turn.id, ...pick(turn, "agent_id", "summary") } : null;
}

const pastLimit = (total: number): number => Math.max(0, total - LIMITS.planItems);

async function recordsOf(context: Context, sql: Sql, goal: Goal) {
  const plan = await planOf(sql, goal);
  return {
    /** With its totals: of criteria, of tests and of what was spent. It has reviewers' remarks too. */
    goal: { ...(await statusOf(context, sql, goal, true)), remarks: await remarksOf(sql, goal.id, LIMITS.planItems) },
    criteria: (await standingCriteria(sql, goal.id, LIMITS.planItems)).map(criterionView),
    /** The latest that are done, oldest first. */
    todos: (await todosDoneSince(sql, goal.id, null, LIMITS.planItems)).reverse().map(todoView),
    /** The files that people changed on its branch. A todo's proof may be from before that. */
    changed_by_hand: await changedByHand(sql, goal.id),
    last_inspection: await lastInspection(sql, goal),
    gone_tests: (await goneTests(sql, goal.id)).map((test) => pick(test, "file", "name")),
    /** The owner's, at gates. */
    decisions: (await tellingDecisions(sql, goal.id)).map(gateView),
    /** The latest that agents recorded. */
    notes: (await agentsNotes(sql, goal.id, LIMITS.planItems)).map(noteView),
    /** How many earlier notes, and earlier reviews with remarks, are not listed. */
    left_out: {
      notes: pastLimit(await countAgentsNotes(sql, goal.id)),
      reviews: pastLimit(await countTurnsWithRemarks(sql, goal.id)),
    },
    dropped: [
      ...plan.criteria.flatMap(({ id, text, status }) =>
        status === "dropped" ? { id, text, by: "owner", why: null } : [],
      ),
      ...plan.todos.flatMap(({ id, text, dropped }) => (dropped ? { id, text, ...dropped } : [])),
    ],
  };
}

export async function reviewOf(context: Context, goalId: string) {
  const { goal, records } = await readAsIfSettled(context, async (sql) => {
    const goal = await findGoal(sql, goalId);
    return { goal, records: await recordsOf(context, sql, goal) };
  });
  const rt = await context.runtime();
  const changed = await protectedSince(rt, goal, goal.base);
  const waiting = goal.approved === goal.base ? changed : await protectedSince(rt, goal, goal.approved);
  const pathsOf = (files: { path: string }[]): Set<string> => new Set(files.map(({ path }) => path));
  const [unapproved, unallowed] = [pathsOf(waiting), pathsOf(outsideMayChange(goal, waiting))];
  return {
    ...records,
    /** Whether the owner has changed the goal's branch, and the goal has not taken that in yet. */
    branch_ahead: (await ownersChangeTo(rt, goal))?.type === "changed",
    /** All but new tests. `allowed` is by `--may-change`. */
    protected_changes: changed
      .filter(({ status, role }) => status !== "added" || role !== "tests")
      .map(({ path, status }) => ({
        path,
        status,
        approval: unallowed.has(path)
          ? ("none" as const)
          : unapproved.has(path)
            ? ("allowed" as const)
            : ("approved" as const),
      })),
    files: (await rt.repository.files(goal.base, goal.tip)).map((file) => pick(file, "path", "status")),
  };
}

export const goalReview = query({
  name: "goal review",
  summary: "Show each criterion beside the tests that show it, and all else to know before you accept",
  positional: ["goal_id"],
  input: {},
  run: async (context, input) => ({ goal_review: await reviewOf(context, (await readGoal(context, input)).id) }),
});
