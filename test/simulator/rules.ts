// What must be true of the tables after every transaction. None of it is worked out with the product's own code.
import { basename } from "node:path";
import type { Decision } from "../../src/kernel/decide.ts";
import { type Goal, isFinished, TODO_STATUSES, type Todo, type Turn } from "../../src/kernel/records.ts";
import { assessGoal } from "../../src/ledger/assessment.ts";
import { byId, isLive, isWorkTodo, openGatesOn, type Rows } from "./rows.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

export function checkRows(before: Rows, after: Rows): void {
  const live = after.turns.filter(isLive);
  must(new Set(live.map((turn) => turn.todo_id)).size === live.length, "a todo has at most one live turn", live);
  const holders = [
    ...live.map((turn) => basename(turn.workspace)),
    ...after.todos.flatMap((todo) => todo.workspace ?? []),
    ...after.pool.map(({ id }) => id),
  ];
  must(new Set(holders).size === holders.length, "no workspace has two holders", holders);
  for (const goal of after.goals) {
    checkSpend(goal, after);
    checkCounts(goal, after);
  }
  for (const todo of after.todos) checkStatus(todo, after, live);
  for (const gate of after.gates) {
    must((gate.holds === "todos") === gate.blocks.length > 0, "a gate holds todos just if it names some", gate);
    must((gate.holds === "agent") === "agent_id" in gate.cause, "a gate holds an agent just if it names one", gate);
  }
  checkEvents(before, after);
  for (const [at, was] of before.turns.entries()) {
    const turn = after.turns[at];
    must(isLive(was) || (was.outcome === turn?.outcome && was.charged === turn.charged), "a turn ends once", was);
  }
  for (const [at, was] of before.gates.entries()) {
    must(was.status === "open" || was.status === after.gates[at]?.status, "a gate is decided once", was);
    if (was.status !== "open" || after.gates[at]?.status !== "rejected") continue;
    const kept = ({ holds }: Rows): number => holds.filter((hold) => hold.gate_id === was.id).length;
    must(kept(before) === kept(after), "a rejected gate releases nothing", was);
  }
}

function checkSpend(goal: Goal, { turns }: Rows): void {
  const sum = { turns: 0, tokens: 0, fresh_tokens: 0, cost_micros: 0, time_ms: 0, priced_turns: 0, estimated_turns: 0 };
  for (const turn of turns) {
    if (turn.goal_id !== goal.id || !turn.charged) continue;
    sum.turns++;
    sum.tokens += (turn.input_tokens ?? 0) + (turn.output_tokens ?? 0);
    sum.fresh_tokens += (turn.input_tokens ?? 0) - (turn.cached_tokens ?? 0) + (turn.output_tokens ?? 0);
    sum.estimated_turns += Number(turn.cost_estimated);
    sum.cost_micros += turn.cost_micros ?? 0;
    sum.time_ms += turn.time_ms;
    sum.priced_turns += Number(turn.cost_micros !== null);
  }
  const agrees = (Object.keys(sum) as (keyof typeof sum)[]).every((key) => sum[key] === goal.spent[key]);
  must(agrees, "spend is the sum of the turns", { goal: goal.id, spent: goal.spent, sum });
}

function checkCounts(goal: Goal, rows: Rows): void {
  const todos = rows.todos.filter((todo) => todo.goal_id === goal.id);
  for (const status of TODO_STATUSES) {
    const counted = todos.filter((todo) => todo.status === status && isWorkTodo(todo)).length;
    must(goal.todo_counts[status] === counted, "stored counts match the rows", { goal, status, counted });
  }
  must(goal.verified_count === todos.filter((todo) => todo.verified).length, "stored counts match the rows", goal);
  const tested = todos.filter(({ proof }) => proof === "tested").length;
  must(goal.tested_count === tested, "stored counts match the rows", { goal, tested });
  must(goal.merged_at === null || isFinished(goal), "a goal that a merge has closed stays finished", goal);
  must(!isFinished(goal) || todos.every(isFinished), "a finished goal has no work left", goal);
  must(
    (goal.status === "done") === (goal.done_by !== null),
    "a goal says what finished it just while it is done",
    goal,
  );
}

function checkStatus(todo: Todo, rows: Rows, live: Turn[]): void {
  const rule = "a todo's status and readiness follow from the rows";
  const held = rows.holds.some((hold) => hold.todo_id === todo.id);
  must(!todo.verified || todo.status === "done", rule, todo);
  const isWorkDone = todo.status === "done" && isWorkTodo(todo);
  must((todo.proof === "verified") === todo.verified && (todo.proof !== null) === isWorkDone, rule, todo);
  if (isFinished(todo)) {
    must(!todo.ready && !held, rule, todo);
    return;
  }
  const waits = todo.wait !== null || rows.todos.some((child) => child.parent_id === todo.id && !isFinished(child));
  const running = live.some((turn) => turn.todo_id === todo.id);
  const status = running ? "running" : held ? "blocked" : waits ? "waiting" : "open";
  const ready = status === "open" && todo.after.every((id) => isFinished(byId(rows.todos, id)));
  must(todo.status === status && todo.ready === ready, rule, { status, ready, todo });
}

function checkEvents(before: Rows, after: Rows): void {
  const rule = "events have no gap";
  for (const [at, event] of after.newEvents.entries()) must(event.number === before.lastEvent + at + 1, rule, event);
  for (const [at, goal] of after.goals.entries()) {
    let seq = before.goals[at]?.last_event ?? 0;
    for (const event of after.newEvents) if (event.goal_id === goal.id) must(event.seq === ++seq, rule, event);
    must(goal.last_event === seq, rule, goal);
  }
}

export async function checkReasons(world: World, before: Rows, after: Rows): Promise<void> {
  for (const [at, goal] of after.goals.entries()) {
    const unchanged = goal.last_event === before.goals[at]?.last_event && after.agents === before.agents;
    if (!unchanged) await decisionOn(world, goal);
  }
}

export async function decisionOn(world: World, goal: Goal): Promise<Decision> {
  const { decision } = await world.db.read((sql) => assessGoal(sql, goal));
  world.count("state", `${decision.state}, ${decision.action}`);
  const isWorded = /^[A-Z].*\w/.test(decision.reason) && !/undefined|null|NaN/.test(decision.reason);
  const isSound = isWorded && (decision.step !== null || isTrue(decision, goal, world.rows));
  must(isSound, "every idle goal says why", { goal: goal.id, ...decision });
  return decision;
}

export const awaitsMaintainers = (reason: string): boolean => /The pull request is (open|closed)/.test(reason);

/** Whether the rows bear out the reason, so that what it names can really wake the goal. */
function isTrue({ state, reason, wakeAt }: Decision, goal: Goal, rows: Rows): boolean {
  const todos = rows.todos.filter((todo) => todo.goal_id === goal.id && !isFinished(todo));
  if (state === "done") return isFinished(goal);
  if (state === "paused") return goal.status === "paused";
  if (state === "throttled") return Object.values(goal.limits).some((limit) => limit !== null);
  if (state === "operator_gate") {
    if (openGatesOn(rows, goal.id).some(({ id }) => reason.startsWith(`Gate ${id} `))) return true;
    const rejected = rows.holds
      .map((hold) => byId(rows.gates, hold.gate_id))
      .filter((gate) => gate.status === "rejected");
    return reason.includes("rejected") && rejected.some((gate) => gate.goal_id === goal.id);
  }
  if (awaitsMaintainers(reason)) return rows.monitors.some((each) => each.goal_id === goal.id && each.by_recipe);
  if (reason.includes("under way")) return rows.turns.some((turn) => turn.goal_id === goal.id && isLive(turn));
  if (reason.includes("is there for")) return rows.agents.some((agent) => agent.host === "manual");
  if (reason.includes("has paused")) return rows.agents.some((agent) => agent.paused && reason.includes(agent.id));
  if (reason.includes("Nothing to do")) return goal.standing && todos.length === 0;
  return state === "waiting" && wakeAt !== null;
}
