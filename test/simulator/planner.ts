// What an agent can do with a planning turn. Each deed returns what goes in the result file.

import { isFinished } from "../../src/kernel/records.ts";
import type { AgentResult } from "../../src/kernel/result.ts";
import { type Desk, write } from "./desk.ts";
import { checkOf } from "./project.ts";
import { newText } from "./words.ts";

type Step = Partial<NonNullable<AgentResult["todos"]>[number]>;
export interface PlanResult {
  plan?: AgentResult["plan"];
  todos?: Step[];
  question?: AgentResult["question"];
  /** For the rules only. It is left out of the file. */
  isBadPlan?: true;
}

const QUESTION = { text: "Which calendar?", options: ["solar", "lunar"] };

/** What the goal has already is named by its id, repeated word for word, or forgotten. */
function plan({ world, facts }: Desk): PlanResult & { todos: Step[] } {
  const { random, seen } = world;
  const criteria = Array.from({ length: random.between(0, 4) }, () => newText(world, "It shows"));
  const todos = Array.from({ length: random.between(1, 5) }, (_todo, at): Step => {
    const after = at > 0 && random.chance(0.5) ? [random.between(0, at - 1)] : [];
    const check = random.chance(0.5) ? { check: checkOf(world.newFeature()) } : {};
    return { text: newText(world, "Build"), after, criteria: [], ...check };
  });
  const rows = seen.briefings.get(facts.turn_id)?.rows ?? world.rows;
  const isKnown = (row: { id: string; goal_id: string }): boolean =>
    row.goal_id === facts.goal.id && random.chance(seen.owners.has(row.id) ? 0.7 : 0.2);
  const staying = rows.todos.filter((todo) => !isFinished(todo) && todo.id !== facts.todo.id).filter(isKnown);
  for (const { id, text } of staying) {
    const after = random.chance(0.5) ? [random.between(0, todos.length - 1)] : [];
    todos.push({ ...random.pick([{ id }, { id }, { text }]), after, criteria: [] });
  }
  const ids: string[] = [];
  for (const { id, text, status } of rows.criteria.filter(isKnown)) {
    if (status === "dropped" || random.chance(0.3)) criteria.push(text);
    else ids.push(id);
  }
  for (const name of [...criteria.keys(), ...ids]) random.pick(todos)?.criteria?.push(name);
  return { plan: { approach: newText(world, "Go by way of"), criteria }, todos };
}

function badPlan(spoil: (good: ReturnType<typeof plan>) => PlanResult) {
  return (desk: Desk): PlanResult => {
    const good = plan(desk);
    return { ...good, ...spoil(good), isBadPlan: true };
  };
}

const withStep = (step: (at: number) => Step) =>
  badPlan(({ todos }) => ({ todos: [...todos, { text: "One more", ...step(todos.length) }] }));

/** Each with how often it happens. The first is the only one left once the faults stop. */
export const PLANS = {
  plan: [10, plan],
  "ask first": [2, () => ({ question: QUESTION })],
  "plan and ask": [2, (desk) => ({ ...plan(desk), question: QUESTION })],
  "change files and plan": [
    3,
    (desk) => {
      write(desk, "src/sketch", "works");
      return plan(desk);
    },
  ],
  "plan a cycle": [1, withStep((at) => ({ after: [at] }))],
  "name a position out of range": [0.5, withStep((at) => ({ after: [at + 1] }))],
  "name a criterion out of range": [0.5, withStep(() => ({ criteria: [999] }))],
  "name an unknown todo": [0.5, withStep(() => ({ id: "t0" }))],
  "leave a criterion uncovered": [
    3,
    badPlan(({ plan }) => ({ plan: { ...plan, criteria: [...(plan?.criteria ?? []), "Nobody sees to this."] } })),
  ],
  "plan no todo": [1, badPlan(() => ({ plan: { approach: "Do nothing." }, todos: [] }))],
  "rewrite a todo": [
    1,
    (desk) => {
      const { world, facts } = desk;
      const good = plan(desk);
      const ids = world.rows.todos.flatMap(({ id, goal_id }) => (goal_id === facts.goal.id ? id : []));
      const id = world.random.pick(ids.filter((each) => world.seen.owners.has(each))) ?? world.random.pick(ids) ?? "";
      return { ...good, todos: [...good.todos, { id, text: "My own way" }] };
    },
  ],
} satisfies Record<string, [number, (desk: Desk) => PlanResult]>;
