// What a planning turn's answer does, and what becomes of its plan.

import { unfinishedTodos } from "../../kernel/decide.ts";
import { writePlan } from "../../kernel/plan/markdown.ts";
import {
  isFinished,
  isOwners,
  isWork,
  type ProposedTodo,
  type Todo,
  type Turn,
  type TurnResult,
} from "../../kernel/records.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { cycleProblem, inCycle } from "../../kernel/result-problems.ts";
import { criteria, criteriaOfTodo, plannersCriteria } from "../../store/criteria.ts";
import { eventsOfTypes } from "../../store/events.ts";
import { plannersTodos, todos, unfinishedTodosOf, waitersOf, waitsFor } from "../../store/todos.ts";
import { latestTurns } from "../../store/turns.ts";
import { dropTodo } from "../cancellation.ts";
import { addCriterion, linkCriterion, markDropped } from "../criteria.ts";
import { saveCriterion } from "../criterion-status.ts";
import { addEvidence } from "../evidence.ts";
import { findTodo } from "../find.ts";
import type { GoalTx } from "../ledger.ts";
import { markCancelled } from "../mark-cancelled.ts";
import { addObjectiveAsTodo, addTodo, setDependencies } from "../todos.ts";
import { replaceApproach } from "./approach.ts";
import { arrange } from "./order.ts";
import { planOf } from "./read.ts";
import { approvePlan, askToApprovePlan, planAgain, setPlanning } from "./stages.ts";

export async function startPlanning(tx: GoalTx, auto_approve: boolean): Promise<void> {
  const { sql, goal } = tx;
  if (goal.recipe)
    throw new Refusal("invalid_input", `The ${goal.recipe.name} recipe plans its own goal.`, "Leave out --plan.");
  if (goal.planning?.stage === "drafting") return setPlanning(tx, { auto_approve });
  if (goal.planning || (await latestTurns(sql, "goal_id", goal.id, 1)).length > 0) {
    const message = `Goal ${goal.id} has ${goal.planning ? "a plan" : "begun its work"} already.`;
    throw new Refusal("wrong_state", message, `To change what it does: loopx goal plan ${goal.id} --edit`);
  }
  const { id } = await addTodo(tx, { text: "Plan the work.", origin: "planning" });
  goal.planning = { stage: "drafting", todo_id: id, auto_approve, outdated: false, rejected: null };
}

const replaceableTodos = ({ sql, goal }: GoalTx): Promise<Todo[]> => plannersTodos(sql, goal.planning?.todo_id ?? "");

/** A step of a new plan. `kept` is a todo of the owner's that it stands for. */
type Step = ProposedTodo & { kept: Todo | null };

/** Matches a plan with what the goal has already. A todo or a criterion with the very text of one that stays is that one. */
async function stepsOf(tx: GoalTx, result: TurnResult): Promise<{ steps: Step[]; problems: string[] }> {
  const { sql, goal } = tx;
  const replaceable = (await replaceableTodos(tx)).map(({ id }) => id);
  const staying = (await planOf(sql, goal)).todos.filter((todo) => !isFinished(todo) && !replaceable.includes(todo.id));
  const steps: Step[] = [];
  const problems: string[] = [];
  for (const [at, step] of result.todos.entries()) {
    const id = step.id ?? staying.find(({ text }) => text === step.text)?.id;
    const found = id ? await todos.get(sql, id) : null;
    const todo = found?.goal_id === goal.id && !isFinished(found) && isWork(found) ? found : null;
    const kept = todo && !replaceable.includes(todo.id) ? todo : null;
    if (id && !todo) problems.push(`"todos.${at}.id" is ${id}, which is no todo of the plan. A new todo has no "id"`);
    else if (kept && step.text && step.text !== kept.text)
      problems.push(`"todos.${at}" rewrites ${id}, which is the owner's. Give its "id" with no "text"`);
    else if (kept && steps.some((other) => other.kept?.id === id)) problems.push(`"todos.${at}" lists ${id} twice`);
    for (const name of step.criteria ?? []) {
      const criterion = typeof name === "string" ? await criteria.get(sql, name) : undefined;
      if (criterion !== undefined && (criterion?.goal_id !== goal.id || criterion.status === "dropped"))
        problems.push(
          `"todos.${at}.criteria" names "${name}", which is no criterion of the plan. Name a new one by its position`,
        );
    }
    steps.push({ ...step, text: step.text || (todo?.text ?? ""), check: step.check ?? todo?.check ?? null, kept });
  }
  return { steps, problems };
}

/** Whether something in the plan was changed or dropped after that event. A new plan can live with an addition. */
export async function isPlanEditedSince({ sql, goal }: GoalTx, seq: number): Promise<boolean> {
  const edits = await eventsOfTypes(sql, goal.id, seq, [
    "todo_updated",
    "todo_cancelled",
    "criterion_updated",
    "criterion_dropped",
    "approach_revised",
  ]);
  return edits.length > 0;
}

/** What is wrong with a plan, given the todos and the criteria that the goal has by now. */
export async function conflictsOfPlan(tx: GoalTx, result: TurnResult): Promise<string[]> {
  const { steps, problems } = await stepsOf(tx, result);
  if (problems.length > 0) return problems;
  // The todos that stay bring their own dependencies.
  const after = steps.map((step) => [...step.after]);
  for (const [at, { kept }] of steps.entries())
    for (const [other, step] of steps.entries())
      if (kept && step.kept && other !== at && (await waitsFor(tx.sql, kept.id, step.kept.id))) after[at]?.push(other);
  const cycle = inCycle(after);
  return cycle.length > 0 ? [cycleProblem(cycle)] : [];
}

/** Removes what the planner made and the owner has not touched, apart from the criteria in `spared`. */
async function discardDraft(tx: GoalTx, spared: (number | string)[] = []): Promise<void> {
  for (const criterion of await plannersCriteria(tx.sql, tx.goal.id))
    if (!spared.includes(criterion.id)) await markDropped(tx, criterion, false);
  for (const todo of await replaceableTodos(tx)) {
    for (const criterion of await criteriaOfTodo(tx.sql, todo.id)) {
      if (criterion.status === "dropped") continue;
      await saveCriterion(tx, criterion, { todo_ids: criterion.todo_ids.filter((id) => id !== todo.id) });
    }
    await dropTodo(tx, todo, null);
  }
}

async function addSteps(tx: GoalTx, turn: Turn, steps: Step[]): Promise<string[]> {
  const ids: string[] = [];
  for (const { kept, text, check, priority, needs } of steps) {
    const draft = { text, check, needs, priority: priority ?? undefined, added_by_turn: turn.id };
    ids.push((kept ?? (await addTodo(tx, { ...draft, origin: "agent" }))).id);
  }
  for (const [at, step] of steps.entries()) {
    const todo = await findTodo(tx.sql, ids[at] ?? "");
    if (step.after.length > 0)
      await setDependencies(tx, todo, [...todo.after, ...step.after.flatMap((other) => ids[other] ?? [])]);
  }
  await arrange(tx, ids, ["position"]);
  return ids;
}

/** The todos of the owner's that wait for one which a new plan replaces. */
async function dependentsOfDraft(tx: GoalTx): Promise<string[]> {
  const found: Todo[] = [];
  for (const { id } of await replaceableTodos(tx)) found.push(...(await waitersOf(tx.sql, id)).filter(isOwners));
  return [...new Set(found.map(({ id }) => id))];
}

/** What the todo waited for is somewhere in the new plan, which did not say where. So it waits for all of that. */
async function putAfterPlan(tx: GoalTx, id: string, steps: Step[], ids: string[]): Promise<void> {
  const todo = await findTodo(tx.sql, id);
  const after = [...todo.after];
  for (const [at, step] of ids.entries()) {
    const isLast = !steps.some((other) => other.after.includes(at));
    if (isLast && !(await waitsFor(tx.sql, step, id))) after.push(step);
  }
  await setDependencies(tx, todo, after);
}

async function addCriteria(tx: GoalTx, turn: Turn, texts: string[], steps: Step[], ids: string[]): Promise<void> {
  const staying = (await planOf(tx.sql, tx.goal)).criteria;
  const named: (string | null)[] = [];
  for (const text of texts) {
    const same = staying.find((criterion) => criterion.text === text);
    // What the owner has dropped does not come back.
    if (same) named.push(same.status === "dropped" ? null : same.id);
    else named.push((await addCriterion(tx, { text, origin: "plan", author: turn.agent_id })).id);
  }
  for (const [at, step] of steps.entries())
    for (const name of step.criteria ?? []) {
      const id = typeof name === "string" ? name : named[name];
      if (id) await linkCriterion(tx, id, ids[at] ?? "");
    }
}

async function recordPlan(tx: GoalTx, turnId: string | null): Promise<string> {
  const content = writePlan(await planOf(tx.sql, tx.goal));
  return (await addEvidence(tx, turnId, { kind: "plan", name: "plan.md", content })).id;
}

/** The result has passed `conflictsOfPlan` in this transaction. */
export async function proposePlan(tx: GoalTx, turn: Turn, result: TurnResult): Promise<void> {
  const { steps } = await stepsOf(tx, result);
  const dependents = await dependentsOfDraft(tx);
  await discardDraft(
    tx,
    steps.flatMap(({ criteria = [] }) => criteria),
  );
  await replaceApproach(tx, result.plan?.approach ?? "");
  const ids = await addSteps(tx, turn, steps);
  for (const id of dependents) if (!ids.includes(id)) await putAfterPlan(tx, id, steps, ids);
  await addCriteria(tx, turn, result.plan?.criteria ?? [], steps, ids);
  setPlanning(tx, { stage: "proposed", rejected: null });
  await tx.emit({ type: "plan_proposed", evidence_id: await recordPlan(tx, turn.id) });
  const { question } = result;
  if (tx.goal.planning?.auto_approve && !question) return approvePlan(tx);
  const options = question?.options.length ? ` (${question.options.join(", or ")})` : "";
  await askToApprovePlan(tx, turn.id, question && question.text + options);
}

export async function consentToPlan(tx: GoalTx, isApproval: boolean): Promise<void> {
  if (!isApproval) return planAgain(tx);
  if (unfinishedTodos(tx.goal) > 0) return approvePlan(tx);
  const hint = 'Add one with loopx todo add "…", or answer the gate to get a new plan.';
  throw new Refusal("wrong_state", "The plan has no todo left.", hint);
}

/** The next planner can still read the plan, so that it knows what was turned down. */
export async function rejectPlan(tx: GoalTx): Promise<void> {
  setPlanning(tx, { rejected: await recordPlan(tx, null), auto_approve: false });
  await discardDraft(tx);
  await replaceApproach(tx, "");
  await planAgain(tx);
}

/** The goal goes on as if it had been started without `--plan`. */
export async function abandonPlanning(tx: GoalTx, planningTodo: Todo): Promise<void> {
  await discardDraft(tx);
  await replaceApproach(tx, "");
  await markCancelled(tx, planningTodo.id);
  tx.goal.planning = null;
  // What the owner only edited is a part of the work, and what they added may be all of it.
  const edited = await unfinishedTodosOf(tx.sql, tx.goal.id, "edited proposals");
  if (unfinishedTodos(tx.goal) === edited.length && !tx.goal.standing) await addObjectiveAsTodo(tx);
}
