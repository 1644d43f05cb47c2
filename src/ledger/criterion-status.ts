// The one place that writes a criterion, so that its status, its links and the goal's counts cannot drift.

import { type Criterion, isLoose, statusOfCriterion } from "../kernel/criteria.ts";
import type { Goal } from "../kernel/records.ts";
import { criteria, criteriaOfTodo, criterionLinks, statusesOfTodos, unlinkCriterion } from "../store/criteria.ts";
import { changedFields, type GoalTx } from "./ledger.ts";

export const hasCriteria = ({ criterion_counts }: Goal): boolean => Object.values(criterion_counts).some(Boolean);

const linksOf = ({ id, todo_ids }: Criterion) => todo_ids.map((todo_id) => ({ todo_id, criterion_id: id }));

export async function insertCriteria({ sql, goal }: GoalTx, all: Criterion[]): Promise<void> {
  await criteria.insertAll(sql, all);
  await criterionLinks.insertAll(sql, all.flatMap(linksOf));
  for (const { status } of all) goal.criterion_counts[status]++;
}

/** Callers set only the status `dropped`. Any other follows from the criterion's todos. */
export async function saveCriterion(
  tx: GoalTx,
  before: Criterion,
  fields: Partial<Criterion> = {},
): Promise<Criterion> {
  const { sql, goal } = tx;
  const criterion = { ...before, ...fields };
  if (fields.todo_ids) {
    criterion.todo_ids = [...new Set(fields.todo_ids)];
    await unlinkCriterion(sql, criterion.id);
    await criterionLinks.insertAll(sql, linksOf(criterion));
  }
  const todos = (await statusesOfTodos(sql, criterion.id)).map(({ status }) => status);
  criterion.status = statusOfCriterion(criterion, todos);
  criterion.loose = isLoose(criterion, todos);
  // Whoever confirmed or answered it saw work that is now undone, or still to be added to.
  if (before.status !== "open" && criterion.status === "open")
    Object.assign(criterion, { confirmed_by: null, answer: null });
  if (criterion.confirmed_by === null) criterion.self_confirmed = false;
  await criteria.update(sql, criterion.id, changedFields(before, criterion));
  goal.criterion_counts[before.status]--;
  goal.criterion_counts[criterion.status]++;
  return criterion;
}

export async function refreshCriteriaOf(tx: GoalTx, todoId: string): Promise<void> {
  if (!hasCriteria(tx.goal)) return;
  for (const criterion of await criteriaOfTodo(tx.sql, todoId)) await saveCriterion(tx, criterion);
}
