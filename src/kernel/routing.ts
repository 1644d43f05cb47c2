// Which agents may take a todo. There is no leader, so every runner must reach the same answer.
import { type Agent, type Goal, isInspection, isPlanning, type Todo } from "./records.ts";
import { someOf } from "./text.ts";

type Routed = Pick<
  Todo,
  "needs" | "assignee" | "held_result" | "review" | "contested" | "machine" | "origin" | "attempts"
>;
type Able = Pick<Agent, "id" | "can" | "priced">;

export const CAPABILITY = /^[\p{L}\p{N}][\p{L}\p{N}_.:+#/-]{0,63}$/u;

/** The routing fields of a todo that any agent may take, such as the objective. */
export const UNROUTED: Routed = {
  needs: [],
  assignee: null,
  held_result: null,
  review: null,
  contested: [],
  machine: null,
  origin: "objective",
  attempts: 0,
};

export function isLastAttempt({ attempts }: Pick<Todo, "attempts">, { max_attempts }: Goal): boolean {
  return attempts > 0 && attempts >= max_attempts - 1;
}

export function routeOf(todo: Routed, goal: Goal): string {
  const { needs, assignee, held_result, review, contested, machine } = todo;
  if (isPlanning(todo)) return "plan";
  if (isInspection(todo)) return "inspect";
  if (held_result) return review && !review.approved ? `review ${review.author}` : "held";
  const marks = [
    contested.length > 0 && " contested",
    machine && ` on ${machine}`,
    goal.planner !== null && isLastAttempt(todo, goal) && " for the planner",
  ];
  return `work ${assignee ?? ""} ${needs.toSorted().join()}${marks.filter(Boolean).join("")}`;
}

export function awaitsReview({ held_result, review }: Routed, goal: Goal): boolean {
  return goal.reviewer !== null && held_result !== null && review?.approved === false;
}

/** Whether the todo has finished work that needs no agent, and only has to be validated again. */
export function isHeld(todo: Routed, goal: Goal): boolean {
  return todo.held_result !== null && !awaitsReview(todo, goal);
}

/** Why an agent cannot take a todo, worded to follow the agent's name. Returns null if it can. */
export function whyUnable(agent: Able, todo: Routed, goal: Goal): string | null {
  if (awaitsReview(todo, goal)) {
    if (agent.id !== goal.reviewer) return `is not its reviewer, ${goal.reviewer}`;
    if (agent.id === todo.review?.author) return "may not review its own work";
  } else if (isInspection(todo)) {
    const inspector = goal.inspector ?? goal.planner ?? agent.id;
    if (agent.id !== inspector) return `is not the goal's inspector, ${inspector}`;
  } else if (isPlanning(todo) && goal.planner !== null) {
    if (agent.id !== goal.planner) return `is not the goal's planner, ${goal.planner}`;
  } else {
    const roles = goal.recipe?.roles ?? [];
    const can = roles.some((role) => agent.can.includes(role)) ? agent.can : [...agent.can, ...roles];
    const lacking = todo.needs.filter((need) => !can.includes(need));
    if (agent.id === goal.reviewer) return "is the goal's reviewer, and does none of its work";
    if (todo.assignee !== null && todo.assignee !== agent.id) return `is not ${todo.assignee}, to whom it was handed`;
    if (lacking.length > 0) return `lacks ${someOf(lacking)}`;
  }
  return agent.priced || goal.limits.cost_micros === null ? null : "reports no cost, and the goal has a dollar limit";
}
