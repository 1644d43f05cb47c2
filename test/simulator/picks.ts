// What the owner's next command is about. Some choices are meant to be refused.
import { isFinished } from "../../src/kernel/records.ts";
import { checkOf } from "./project.ts";
import type { World } from "./world.ts";

export function someTodo({ rows, random }: World, goalId: string): string {
  const all = rows.todos.filter((todo) => todo.goal_id === goalId);
  const unfinished = all.filter((todo) => !isFinished(todo));
  const running = all.filter((todo) => todo.status === "running" || todo.held_result || todo.wait);
  const likely = random.pick([running, running, unfinished, all]);
  return (random.pick(likely) ?? random.pick(unfinished) ?? random.pick(all))?.id ?? "t0";
}

export function someCriterion({ rows, random }: World, goalId: string): string {
  const all = rows.criteria.filter((criterion) => criterion.goal_id === goalId);
  return (random.pick(all.filter(({ status }) => status !== "dropped")) ?? random.pick(all))?.id ?? "c0";
}

/** A check of these features and of `more` new ones. Some runners stop at a failure, and some give no results. */
export function someCheck(world: World, features: string[], more: number): string {
  const flags = world.random.pick([[], [], [], [], [], ["--bail"], ["--quiet"]]);
  return checkOf(...features, ...Array.from({ length: more }, () => world.newFeature()), ...flags);
}
