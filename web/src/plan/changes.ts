// Words the difference between two versions of a plan.
import { contentOf, isDropped } from "../../../src/kernel/plan/plan.ts";
import type { Plan, PlanCriterion, PlanTodo } from "../api/types.ts";
import { firstLine } from "../lib/text.ts";

export interface Change {
  /** An item's id, or the name of a part of the plan. */
  part: string;
  sentence: string;
}

type Item = PlanTodo | PlanCriterion;

function changesOfItems(noun: string, before: Item[], after: Item[]): Change[] {
  const earlier = new Map(before.map((item) => [item.id, item]));
  const present = new Set(after.map(({ id }) => id));
  const say = ({ id, text }: Item, verb: string): Change => ({
    part: id,
    sentence: `${noun} ${id} ${verb}: ${firstLine(text)}`,
  });
  return [
    ...after.flatMap((item) => {
      const was = earlier.get(item.id);
      if (was && contentOf(was) === contentOf(item)) return [];
      return say(item, isDropped(item) ? "was dropped" : was ? "changed" : "was added");
    }),
    ...before.filter(({ id }) => !present.has(id)).map((item) => say(item, "is gone")),
  ];
}

export function changesBetween(before: Plan, after: Plan): Change[] {
  const order = (plan: Plan, other: Plan): string[] =>
    plan.todos.flatMap(({ id }) => (other.todos.some((todo) => todo.id === id) ? id : []));
  const parts = {
    objective: [before.objective, after.objective],
    spec: [before.specs, after.specs],
    approach: [before.approach, after.approach],
    "order of the todos": [order(before, after), order(after, before)],
  };
  return [
    ...Object.entries(parts)
      .filter(([, [was, is]]) => JSON.stringify(was) !== JSON.stringify(is))
      .map(([part]) => ({ part, sentence: `The ${part} changed` })),
    ...changesOfItems("Criterion", before.criteria, after.criteria),
    ...changesOfItems("Todo", before.todos, after.todos),
  ];
}
