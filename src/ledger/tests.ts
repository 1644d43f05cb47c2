// What a goal keeps of its tests: the latest results, what was lost, and what a second look found.

import type { Todo } from "../kernel/records.ts";
import { type Baseline, countEditedAway, type Loss, stillLost } from "../kernel/tests/baseline.ts";
import {
  countNewTests,
  lookingAgain,
  merged,
  type SecondLook,
  type TestEvidence,
  type TestRecord,
} from "../kernel/tests/evidence.ts";
import { countTests } from "../kernel/tests/observation.ts";
import { findBaseline, putBaseline } from "../store/baselines.ts";
import { criteriaWithTests } from "../store/criteria.ts";
import type { Sql } from "../store/database.ts";
import { todosWithTests, unfinishedTodosOf } from "../store/todos.ts";
import { saveCriterion } from "./criterion-status.ts";
import type { GoalTx } from "./ledger.ts";
import { saveTodo } from "./todo-status.ts";

/** The goal's row is read by every command, and a few losses make the point. */
const MOST_LOSSES = 20;

export async function recordBaseline({ sql, goal }: GoalTx, baseline: Baseline): Promise<void> {
  await putBaseline(sql, goal, baseline);
  if (baseline.command !== goal.check) return;
  const { asIs, evidence, unread, disturbed } = baseline;
  const counts = countTests(asIs);
  const isStart = goal.todo_counts.done === 0 && (goal.tip === goal.base || goal.spent.turns === 0);
  const at_start = isStart ? counts : (goal.tests?.at_start ?? null);
  goal.tests = {
    counts,
    unread,
    disturbed,
    at_start,
    new_tests: countNewTests(evidence, asIs),
    edited_away: countEditedAway(baseline),
  };
  goal.lost_tests = stillLost(goal.lost_tests, baseline);
}

const areOwners = (lost: Loss[]): boolean => lost.some(({ as_approved }) => as_approved);

export async function recordLosses(tx: GoalTx, lost: Loss[], todo: Todo | null): Promise<void> {
  const { sql, goal } = tx;
  const added = lost.map((loss) => ({ ...loss, todo_id: todo?.id ?? null }));
  goal.lost_tests = [...goal.lost_tests, ...added].slice(0, MOST_LOSSES);
  // The tests that made a todo's check red may be the ones that are gone, so it is tried afresh.
  for (const { id } of areOwners(lost) ? await unfinishedTodosOf(sql, goal.id, "tried") : [])
    await saveTodo(tx, id, { check_at_start: null });
}

/** If the goal goes on, a check that runs fewer of the owner's tests must not count as having gone from red to green. */
export function acceptLosses({ goal }: GoalTx): void {
  if (areOwners(goal.lost_tests)) goal.check_at_start = null;
  goal.lost_tests = [];
}

/** A label goes if its tests all pass on the goal's base. */
export async function recordSecondLook(tx: GoalTx, look: SecondLook, final: Baseline | null): Promise<void> {
  const { sql, goal } = tx;
  const recheck = lookingAgain(look);
  const rechecked = (record: TestRecord | null) => record && { ...record, listed: record.listed.map(recheck) };
  for (const { id, tests, proof } of await todosWithTests(sql, goal.id)) {
    const todo = await saveTodo(tx, id, { tests: rechecked(tests) });
    if (proof === "tested" && todo.proof !== proof) await tx.emit({ type: "todo_untested", todo_id: id });
  }
  for (const criterion of await criteriaWithTests(sql, goal.id))
    await saveCriterion(tx, criterion, { tests: rechecked(criterion.tests) });
  if (final) await recordBaseline(tx, { ...final, evidence: final.evidence.map(recheck) });
}

/** The tests that a todo or a criterion rests on, and that the final checks no longer found. */
export async function goneTests(sql: Sql, goalId: string): Promise<TestEvidence[]> {
  const records = [...(await todosWithTests(sql, goalId)), ...(await criteriaWithTests(sql, goalId))];
  return merged(
    [],
    records.flatMap(({ tests }) => tests?.listed.filter(({ second_look }) => second_look === "gone") ?? []),
  );
}

/** The owner has made the tip's tests their own, so those are now the tests as approved. */
export async function approveTests({ sql, goal }: GoalTx): Promise<void> {
  const baseline = goal.check === null ? null : await findBaseline(sql, goal, goal.check);
  if (baseline) await putBaseline(sql, goal, { ...baseline, asApproved: baseline.asIs });
  if (goal.tests) goal.tests = { ...goal.tests, edited_away: 0 };
}
