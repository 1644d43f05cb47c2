// What must be true of plans, and of what a turn's result does to one.
import { isDeepStrictEqual } from "node:util";
import type { Todo, Turn } from "../../src/kernel/records.ts";
import { byId, endedTurns, openGatesOn, type Rows, resultOf } from "./rows.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

export function checkPlans(world: World, before: Rows, after: Rows): void {
  const ended = endedTurns(before, after);
  for (const turn of [...after.turns.slice(before.turns.length), ...ended]) {
    const mayRun = byId(after.todos, turn.todo_id).origin === "planning" || !world.seen.unapproved.has(turn.goal_id);
    must(mayRun, "no work starts or lands before the plan is approved", turn);
  }
  for (const turn of ended) {
    const todo = byId(after.todos, turn.todo_id);
    if (todo.origin === "planning") checkPlanningTurn(world, turn, todo, before, after);
    if (resultOf(world, turn)?.question) checkTodosWait(world, turn, before, after);
    checkOwnersAreSpared(world, before, after, turn.todo_id);
  }
  for (const { goal_id, actor, happening } of after.newEvents)
    if (goal_id && actor !== "owner" && happening.type === "todo_added")
      checkGateIsRenewed(world, goal_id, before, after);
  followOwner(world, before, after);
}

/** The owner either decides on a plan as a whole, or makes some of its items their own. */
function followOwner(world: World, before: Rows, after: Rows): void {
  const { unapproved, owners } = world.seen;
  const events = after.newEvents.filter(({ actor }) => actor === "owner");
  const goal = before.goals.find(({ id }) => id === events[0]?.goal_id);
  if (!goal || byId(after.goals, goal.id).status === "cancelled") return;
  const happenings = events.map(({ happening }) => happening);
  const planningId = goal.planning?.todo_id ?? null;
  const [decision] = happenings.flatMap((each) => {
    if (each.type === "todo_cancelled" && each.todo_id === planningId) return "planning cancelled";
    const isOnPlan = each.type === "gate_decided" && byId(after.gates, each.gate_id).kind === "plan";
    return isOnPlan && each.status !== "withdrawn" ? each.status : [];
  });
  if (decision) {
    world.count("plan", decision);
    checkOwnersAreSpared(world, before, after, planningId);
    if (decision === "approved" || decision === "planning cancelled") unapproved.delete(goal.id);
    return;
  }
  // An undo only puts back the planner's words.
  if (happenings.some(({ type }) => type === "turn_undone")) return;
  for (const each of happenings) {
    if ("criterion_id" in each) owners.add(each.criterion_id);
    // Moving a todo leaves it the planner's.
    if (each.type === "todo_added" || (each.type === "todo_updated" && !each.fields.includes("order")))
      owners.add(each.todo_id);
  }
}

const wordingOf = ({ id, text, check, scope, needs, status }: Todo) => [
  id,
  text,
  check,
  scope,
  needs,
  status === "cancelled",
];

function planIn({ todos, criteria, approaches }: Rows, goalId: string): unknown[] {
  return [
    todos.filter((todo) => todo.goal_id === goalId).map((todo) => [...wordingOf(todo), todo.after, todo.position]),
    criteria.filter((criterion) => criterion.goal_id === goalId),
    approaches.find(({ id }) => id === goalId),
  ];
}

function checkPlanningTurn(world: World, turn: Turn, todo: Todo, before: Rows, after: Rows): void {
  const { goal_id } = turn;
  const isKept = (turn.commit ?? turn.kept ?? todo.kept) !== null;
  const hasMoved = byId(before.goals, goal_id).tip !== byId(after.goals, goal_id).tip;
  must(!isKept && !hasMoved, "nothing that a planning turn changes is kept or lands", turn);
  const isTaken = turn.outcome === "done";
  const isSame = isDeepStrictEqual(planIn(before, goal_id), planIn(after, goal_id));
  must(isTaken ? !resultOf(world, turn)?.isBadPlan : isSame, "a bad plan is refused, and changes nothing", turn);
  if (turn.reason === "bad_result") world.count("plan", "refused");
  if (!isTaken) return;
  const isKeeping = resultOf(world, turn)?.todos?.some(({ id }) => id && world.seen.owners.has(id));
  world.count("plan", isKeeping ? "taken, with the owner's todos by id" : "taken");
  if (world.seen.unapproved.get(goal_id) !== "by itself" || resultOf(world, turn)?.question) return;
  world.count("plan", "approved by itself");
  world.seen.unapproved.delete(goal_id);
}

function checkTodosWait(world: World, turn: Turn, before: Rows, after: Rows): void {
  const asking = openGatesOn(after, turn.goal_id).filter((gate) => gate.turn_id === turn.id);
  for (const todo of after.todos.slice(before.todos.length)) {
    const waits = asking.some(({ holds, blocks }) => holds === "goal" || blocks.includes(todo.id));
    must(waits, "todos beside a question wait for its answer", { todo, asking });
    world.count("plan", "todo beside a question");
  }
}

/** `ownId` is the one todo that the transaction is about. */
function checkOwnersAreSpared({ seen }: World, before: Rows, after: Rows, ownId: string | null): void {
  const rule = "no plan or amendment changes what is the owner's, or has started";
  for (const [at, was] of before.todos.entries()) {
    const todo = after.todos[at];
    if (!todo || todo === was || was.id === ownId) continue;
    const isSpared = seen.owners.has(was.id) || before.turns.some(({ todo_id }) => todo_id === was.id);
    must(!isSpared || isDeepStrictEqual(wordingOf(was), wordingOf(todo)), rule, { was, todo });
  }
  for (const was of before.criteria.filter(({ id }) => seen.owners.has(id))) {
    const { text, status } = byId(after.criteria, was.id);
    must(text === was.text && (status === "dropped") === (was.status === "dropped"), rule, was);
    const isBack = after.criteria.slice(before.criteria.length).some((added) => added.text === was.text);
    must(!isBack, rule, was);
  }
}

/** Whoever read the plan at the old gate has not seen the new todo. */
function checkGateIsRenewed(world: World, goalId: string, before: Rows, after: Rows): void {
  for (const { id } of openGatesOn(before, goalId).filter(({ kind }) => kind === "plan")) {
    must(byId(after.gates, id).status !== "open", "a plan that has changed is not approved unseen", id);
    world.count("plan", "todo added while it waits");
  }
}
