// What must be true of criteria after every transaction.
import type { Criterion } from "../../src/kernel/criteria.ts";
import { CRITERION_STATUSES, isFinished } from "../../src/kernel/records.ts";
import { byId, endsIn, isWorkTodo, type Rows, resultOf } from "./rows.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

const FOLLOWS = "a criterion's status and the goal's counts follow from the rows";

export function checkCriteria(world: World, before: Rows, after: Rows): void {
  const happenings = after.newEvents.map(({ happening }) => happening);
  const isAmended = happenings.some(({ type }) => type === "todo_amended");
  for (const goal of after.goals.filter((each, at) => each !== before.goals[at])) {
    const criteria = after.criteria.filter(({ goal_id }) => goal_id === goal.id);
    for (const criterion of criteria) {
      const was = before.criteria.find(({ id }) => id === criterion.id);
      checkStatus(criterion, after);
      if (criterion.answered_by !== (was?.answered_by ?? null)) checkAnswer(world, criterion, after);
      const isLeft = isAmended && was && isCovered(was, before) && !isCovered(criterion, after);
      must(!isLeft, "no amendment leaves a criterion without a todo", criterion);
    }
    for (const status of CRITERION_STATUSES) {
      const counted = criteria.filter((criterion) => criterion.status === status).length;
      must(goal.criterion_counts[status] === counted, FOLLOWS, { goal: goal.id, status, counted });
    }
    const end = endsIn(before, after).find((each) => each.goal === goal);
    if (end) checkNoneIsOpen(world, criteria, end.by === "people");
  }
}

function checkStatus(criterion: Criterion, rows: Rows): void {
  const { status, answered_by, goal_id } = criterion;
  if (status === "dropped") return;
  const todos = criterion.todo_ids.map((id) => byId(rows.todos, id));
  const isAnswered = answered_by !== null && !byId(rows.turns, answered_by).undone;
  const isClaimed = todos.every(isFinished) && (isAnswered || todos.some((todo) => todo.status === "done"));
  const areItsOwn = todos.every((todo) => todo.goal_id === goal_id && isWorkTodo(todo));
  must(areItsOwn && (status !== "open") === isClaimed, FOLLOWS, criterion);
}

function checkAnswer(world: World, criterion: Criterion, rows: Rows): void {
  if (criterion.answered_by === null) return;
  const turn = byId(rows.turns, criterion.answered_by);
  const { turn_id, met = [], inspection = [] } = resultOf(world, turn) ?? {};
  const answers =
    byId(rows.todos, turn.todo_id).origin === "inspection" ? inspection.filter((finding) => finding.met) : met;
  const briefed = world.seen.briefings.get(turn_id ?? "")?.rows.criteria.find(({ id }) => id === criterion.id);
  const isAnswered = answers.some(({ id }) => id === criterion.id) && briefed?.text === criterion.text;
  const hasLanded = turn.outcome === "done" || turn.outcome === "progress";
  must(isAnswered && hasLanded, "only work that lands answers a criterion, in the words of its brief", criterion);
  world.count("plan", "criterion answered");
}

/** One that a turn has answered needs no more work. */
function isCovered({ todo_ids, status }: Criterion, { todos }: Rows): boolean {
  return status === "dropped" || todo_ids.some((id) => byId(todos, id).status !== "cancelled");
}

/** What the owner has once accepted as it is does not hold the goal again. */
function checkNoneIsOpen({ seen }: World, criteria: Criterion[], isAccepted: boolean): void {
  for (const criterion of criteria) {
    const { id, text, status, origin } = criterion;
    if (status !== "open" || (origin !== "owner" && origin !== "plan")) continue;
    if (isAccepted) seen.waived.add(`${id} ${text}`);
    must(seen.waived.has(`${id} ${text}`), "no goal finishes by itself over an open criterion", criterion);
  }
}
