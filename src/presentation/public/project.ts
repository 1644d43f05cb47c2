// A project's state with nothing private in it: plain JSON, of a bounded size, from one snapshot.

import { phaseOf } from "../../kernel/phase.ts";
import { type Goal, isFinished, isWork, type Todo, type Turn } from "../../kernel/records.ts";
import { isoTime } from "../../kernel/text.ts";
import { liveLoops, readAsIfSettled } from "../../ledger/abandoned.ts";
import { assessGoal } from "../../ledger/assessment.ts";
import { findGoal } from "../../ledger/find.ts";
import type { Context } from "../../operations/operation.ts";
import { type Scrub, scrubberFor } from "../../project/scrub.ts";
import type { ProjectEnvironment } from "../../project/secrets.ts";
import type { Sql } from "../../store/database.ts";
import { lastEventOf } from "../../store/events.ts";
import { gates } from "../../store/gates.ts";
import { allGoals } from "../../store/goals.ts";
import { todosDoneSince, totalsSince, turnsSince } from "../../store/periods.ts";
import { pageOfWork, todos } from "../../store/todos.ts";
import type { Part } from "../html/parts.ts";
import type { Line } from "../layout.ts";
import { publicGate, publicGoal, publicSpend, publicTodo, publicTurn } from "./records.ts";

export type PublicGoal = Awaited<ReturnType<typeof projectGoal>>;

export interface PublicState {
  generated_at: string;
  /** Null means the project's whole life. */
  since: string | null;
  goals: PublicGoal[];
  goals_left_out: number;
}

/** The fields that recipes add to each public goal. A recipe declares its own by augmenting this interface. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled in by augmentation
export interface RecipeFields {}

/** A recipe's part of reports. Each function is called for every goal, and gives nothing for another recipe's. */
export interface RecipeReport {
  publicFields(sql: Sql, goal: Goal): Promise<Partial<RecipeFields>>;
  /** What came of each done todo, by its id. It is said in place of "It has no check." */
  findings(goal: PublicGoal): [todoId: string, sentence: string][];
  markdownSection(goal: PublicGoal, since: string | null): Line[];
  /** `turnsFile` is the page that lists the goal's turns, if there is one. */
  htmlSection(goal: PublicGoal, since: string | null, turnsFile?: string): Part;
}

/** The state, with the recipes that can put their own fields into words. */
export interface ReportData extends PublicState {
  recipes: RecipeReport[];
}

type Contributors = readonly { name: string; report?(): Promise<RecipeReport> }[];

export interface Selection {
  goal_id?: string | undefined;
  /** How far back to look, in milliseconds. */
  since?: number | undefined;
}

type Source = ProjectEnvironment & Pick<Context, "db" | "isAlive">;

/** Every limit but `goals` applies to each goal. */
const MOST = { goals: 50, gates: 50, turns: 200, done: 200, unfinished: 200, cancelled: 20 };

/**
 * Picks the todos to show: those that the turns worked on, the latest done, and the most pressing unfinished.
 * LoopX's own todos are not work, so they are never among them.
 */
async function someTodos(sql: Sql, goal_id: string, since: number | null, turns: Turn[]): Promise<Todo[]> {
  const found: Todo[] = [];
  for (const status of ["running", "blocked", "waiting", "open"] as const) {
    found.push(...(await pageOfWork(sql, { goal_id, status }, { limit: MOST.unfinished }, 0)).rows);
  }
  found.splice(MOST.unfinished);
  found.push(...(await todosDoneSince(sql, goal_id, since, MOST.done)));
  if (since === null)
    found.push(...(await pageOfWork(sql, { goal_id, status: "cancelled" }, { limit: MOST.cancelled }, 0)).rows);
  const byId = new Map(found.map((todo) => [todo.id, todo]));
  for (const { todo_id } of turns) {
    const todo = byId.get(todo_id) ?? (await todos.get(sql, todo_id));
    if (todo && isWork(todo)) byId.set(todo_id, todo);
  }
  return [...byId.values()].sort((a, b) => a.number - b.number);
}

async function projectGoal({ isAlive }: Source, sql: Sql, goal: Goal, since: number | null, added: RecipeFields) {
  // The decision's reason quotes gates and commands, so only its state is let through.
  const assessment = await assessGoal(sql, goal);
  const loops = await liveLoops(sql, isAlive, goal.id);
  const runner_alive = loops.length > 0 || assessment.live.some(({ runner }) => runner !== null);
  const totals = await totalsSince(sql, goal, since);
  const open = await gates.page(sql, { goal_id: goal.id, status: "open" }, { limit: MOST.gates });
  const turns = await turnsSince(sql, goal.id, since, MOST.turns);
  const shown = await someTodos(sql, goal.id, since, turns);
  return {
    ...publicGoal(goal),
    state: assessment.decision.state,
    phase: phaseOf(assessment, runner_alive),
    runner_alive,
    period: {
      done_todos: totals.done_todos,
      verified_todos: totals.verified_todos,
      tested_todos: totals.tested_todos,
      failed_turns: totals.failed_turns,
      spent: publicSpend(totals),
    },
    gates: open.rows.map((gate) => publicGate(gate, goal)),
    todos: shown.map(publicTodo),
    turns: turns.toReversed().map(publicTurn),
    ...added,
    left_out: {
      gates: open.total - open.rows.length,
      todos: Object.values(goal.todo_counts).reduce((total, count) => total + count) - shown.length,
      turns: totals.all_turns - turns.length,
    },
  };
}

/** Lists unfinished goals first, then the newest. A goal that ended before the period is left out. */
async function goalsSince(sql: Sql, all: Goal[], since: number | null): Promise<Goal[]> {
  const found: Goal[] = [];
  for (const goal of all) {
    const current = since === null || !isFinished(goal) || publicGoal(goal).awaits_merge;
    const last = current ? null : await lastEventOf(sql, goal.id);
    if (current || (last && last.at >= since)) found.push(goal);
  }
  return found.sort((a, b) => Number(isFinished(a)) - Number(isFinished(b)) || b.number - a.number);
}

/** Scrubs every string, even ids, so that no field can be forgotten. Results are cached, since most repeat. */
function scrubbed(state: PublicState, scrub: Scrub): PublicState {
  const known = new Map<string, string>();
  return JSON.parse(JSON.stringify(state), (_key, value: unknown) => {
    if (typeof value !== "string") return value;
    if (!known.has(value)) known.set(value, scrub(value));
    return known.get(value);
  });
}

export async function projectState(source: Source, features: Contributors, selection: Selection): Promise<ReportData> {
  const recipes = await Promise.all(features.flatMap(({ report }) => report?.() ?? []));
  const { all, state } = await readAsIfSettled(source, async (sql) => {
    const since = selection.since === undefined ? null : sql.now - selection.since;
    const all = await allGoals(sql);
    const wanted = selection.goal_id ? [await findGoal(sql, selection.goal_id)] : await goalsSince(sql, all, since);
    const shown: PublicGoal[] = [];
    for (const goal of wanted.slice(0, MOST.goals)) {
      const added = {} as RecipeFields;
      for (const recipe of recipes) Object.assign(added, await recipe.publicFields(sql, goal));
      shown.push(await projectGoal(source, sql, goal, since, added));
    }
    const times = { generated_at: isoTime(sql.now), since: isoTime(since) };
    return { all, state: { ...times, goals: shown, goals_left_out: wanted.length - shown.length } };
  });
  return { ...scrubbed(state, scrubberFor(source, all)), recipes };
}
