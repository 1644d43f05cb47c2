// Works out which goal is meant when none is named.

import { type Goal, isFinished } from "../kernel/records.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { someOf } from "../kernel/text.ts";
import { findGoal, findTodo } from "../ledger/find.ts";
import { changeGoal, type GoalTx } from "../ledger/ledger.ts";
import type { Sql } from "../store/database.ts";
import { currentGoalHeads, type GoalHead, newestGoal } from "../store/goals.ts";
import type { Common, Context } from "./operation.ts";

/** The goal by its id, or a todo that is in it. */
export interface Target extends Common {
  todo?: string | undefined;
}

type Preference = (goal: GoalHead) => boolean;

async function candidates(context: Context, sql: Sql, target: Target, prefer: Preference): Promise<GoalHead[]> {
  const { caller, env } = context;
  const named =
    target.goal_id ??
    (target.todo && (await findTodo(sql, target.todo)).goal_id) ??
    (caller.kind === "agent" ? (caller.turn?.goal_id ?? env.LOOPX_GOAL) : undefined);
  if (named) return [await findGoal(sql, named)];
  const current = await currentGoalHeads(sql);
  if (current.some(prefer)) return current.filter(prefer);
  if (current.length > 0) return current;
  const newest = await newestGoal(sql);
  return newest ? [newest] : [];
}

const unfinished: Preference = (goal) => !isFinished(goal);

export function noGoal(): Refusal {
  return new Refusal("not_found", "This project has no goal yet.", 'Start one: loopx start-goal "…" --check CMD');
}

async function goalIdOf(context: Context, sql: Sql, target: Target, prefer = unfinished): Promise<string> {
  const [goal, ...others] = await candidates(context, sql, target, prefer);
  if (!goal) throw noGoal();
  if (others.length === 0) return goal.id;
  const ids = someOf([goal, ...others].map(({ id }) => id));
  throw new UsageError(`More than one goal could be meant: ${ids}.`, `Name one: --goal-id ${goal.id}`);
}

export async function goalOf(context: Context, sql: Sql, target: Target, prefer?: Preference): Promise<Goal> {
  return findGoal(sql, await goalIdOf(context, sql, target, prefer));
}

export function readGoal(context: Context, target: Target, prefer?: Preference): Promise<Goal> {
  return context.db.read((sql) => goalOf(context, sql, target, prefer));
}

/** The goal to filter a list by. Returns undefined, for all goals, unless just one can be meant. */
export async function goalToList(context: Context, sql: Sql, target: Target): Promise<string | undefined> {
  const found = await candidates(context, sql, target, unfinished);
  return found.length === 1 ? found[0]?.id : undefined;
}

export async function changeTarget<T>(context: Context, target: Target, work: (tx: GoalTx) => Promise<T>): Promise<T> {
  return changeGoal(context, await context.db.read((sql) => goalIdOf(context, sql, target)), work);
}

/** Finds the goal that uses this recipe, preferring an unfinished one. */
export async function readRecipeGoal(context: Context, target: Target, recipe: string): Promise<Goal> {
  const uses: Preference = (goal) => goal.recipe?.name === recipe;
  const live: Preference = (goal) => uses(goal) && unfinished(goal);
  const goal = await readGoal(context, target, (await context.db.read(currentGoalHeads)).some(live) ? live : uses);
  if (uses(goal)) return goal;
  const message = `Goal ${goal.id} does not use the ${recipe} recipe.`;
  throw new Refusal("not_found", message, `Start one that does: loopx ${recipe} start --help`);
}
