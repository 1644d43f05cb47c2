// What the owner does to a goal's plan, before its approval and after.
import type { Gate } from "../../src/kernel/gates.ts";
import { type Goal, isFinished } from "../../src/kernel/records.ts";
import type { PlanView } from "../../src/operations/plans.ts";
import { someCriterion, someTodo } from "./picks.ts";
import { call } from "./runtime.ts";
import { must } from "./violation.ts";
import { newText, saying, type Word } from "./words.ts";
import type { World } from "./world.ts";

/** Reads the plan, and takes a while over it, in which it may change. */
async function readPlan(world: World, goal_id: string): Promise<PlanView | undefined> {
  const shown = await call(world, "goal plan", { goal_id });
  await world.clock.sleep(world.random.pick([0, 500]));
  return shown?.goal_plan;
}

function checkIsAsShown({ rows }: World, shown: PlanView): void {
  const isWork = ({ status }: { status: string }): boolean => status !== "cancelled" && status !== "dropped";
  const wordsOf = (all: { id: string; text: string; status: string }[]): string =>
    JSON.stringify(all.flatMap((each) => (isWork(each) ? `${each.id} ${each.text}` : [])).sort());
  const stored = [...rows.todos, ...rows.criteria].filter(
    ({ goal_id, origin }) => goal_id === shown.goal_id && origin !== "planning",
  );
  const approach = rows.approaches.find(({ id }) => id === shown.goal_id)?.text ?? "";
  const isAsShown = wordsOf(stored) === wordsOf([...shown.todos, ...shown.criteria]) && approach === shown.approach;
  must(isAsShown, "a plan that has changed is not approved unseen", shown.markdown);
}

/** `meanwhile` is what happens between reading the plan and approving it. */
export async function approveAsRead(world: World, gate: Gate, meanwhile: () => Promise<unknown>): Promise<void> {
  const shown = await readPlan(world, gate.goal_id);
  if (!shown) return;
  if (world.random.chance(0.6)) await meanwhile();
  const onCommit = (): void => checkIsAsShown(world, shown);
  const approved = await call(world, "gate approve", { gate: gate.id, revision: shown.revision }, { onCommit });
  world.count("plan", approved ? "approved by its revision" : "approval by its revision refused");
}

/** Rewords, deletes and adds items of the Markdown, as in an editor. */
async function revise(world: World, { id: goal_id }: Goal): Promise<unknown> {
  const { random } = world;
  const shown = await readPlan(world, goal_id);
  if (!shown) return;
  const words: Word[] = [];
  const say = (kind: Word["kind"], about?: string): string => {
    const text = newText(world, "Rather", 0);
    words.push({ kind, goal_id, text, about, isAddition: kind === "approach" });
    return text;
  };
  let content = shown.markdown.replace(
    /^- \[ \] ([tc]\d+)\b.*\n((?: {2}[^-\n].*\n)*)((?: {2}- .*\n)*)/gm,
    (item, id, _rest, fields) => {
      const edit = random.weighted({ keep: 8, reword: 2, delete: 1 });
      if (edit !== "reword") return edit === "keep" ? item : "";
      return `- [ ] ${id}: ${say(id.startsWith("t") ? "todo" : "criterion", id)}\n${fields}`;
    },
  );
  if (random.chance(0.3)) content = content.replace("## Criteria", `${say("approach")}\n\n## Criteria`);
  if (random.chance(0.3)) content = content.replace("## Todos", `- [ ] ${say("criterion")}\n\n## Todos`);
  if (random.chance(0.4)) content += `- [ ] ${say("todo")}\n`;
  return call(world, "goal revise", { goal_id, content, revision: shown.revision }, saying(world, ...words));
}

export function rewordCriterion(world: World, goal_id: string, criterion: string): Promise<unknown> {
  const word: Word = { kind: "criterion", goal_id, about: criterion, text: newText(world, "It must now") };
  return call(world, "criterion update", { goal_id, criterion, text: word.text }, saying(world, word));
}

export function editApproach(world: World, goal_id: string): Promise<unknown> {
  const text = newText(world, "Go about it like");
  return call(world, "goal edit", { goal_id, approach: text }, saying(world, { kind: "approach", goal_id, text }));
}

export function expectPlan({ seen }: World, goalId: string, autoApprove: boolean | undefined): void {
  seen.unapproved.set(goalId, autoApprove ? "by itself" : "by the owner");
}

/** Each with how often it happens. */
export const PLAN_MOVES = {
  "add a criterion": [
    2,
    (world, { id: goal_id }) => {
      const text = newText(world, "It must");
      const todo = Array.from({ length: world.random.between(0, 2) }, () => someTodo(world, goal_id));
      return call(world, "criterion add", { goal_id, text, todo }, saying(world, { kind: "criterion", goal_id, text }));
    },
  ],
  "reword a criterion": [1, (world, { id }) => rewordCriterion(world, id, someCriterion(world, id))],
  "move a criterion": [
    0.5,
    (world, { id }) => {
      const todo = [world.random.pick(["none", someTodo(world, id)])];
      return call(world, "criterion update", { criterion: someCriterion(world, id), todo });
    },
  ],
  "drop a criterion": [0.7, (world, { id }) => call(world, "criterion drop", { criterion: someCriterion(world, id) })],
  "move a todo": [
    1,
    (world, { id }) => {
      const ids = world.rows.todos.flatMap((todo) => (todo.goal_id === id && !isFinished(todo) ? todo.id : []));
      return call(world, "todo move", { todo: world.random.pick(ids) ?? "t0", before: world.random.pick(ids) ?? "t0" });
    },
  ],
  "edit the approach": [1, (world, { id }) => editApproach(world, id)],
  "edit the spec": [
    0.7,
    (world, { id: goal_id }) => {
      const text = newText(world, "The spec is now");
      return call(world, "goal edit", { goal_id, spec_text: text }, saying(world, { kind: "spec", goal_id, text }));
    },
  ],
  revise: [2, revise],
  "change who plans": [
    0.3,
    (world, { id }) => call(world, "goal edit", { goal_id: id, planner: world.random.pick(["ada", "rev", "none"]) }),
  ],
  "ask for a plan": [
    0.3,
    (world, { id }) =>
      call(world, "goal edit", { goal_id: id, plan: true }, { onCommit: () => expectPlan(world, id, false) }),
  ],
  "cancel the planning": [
    0.3,
    (world, { planning }) => call(world, "todo cancel", { todo: planning?.todo_id ?? "t0" }),
  ],
} satisfies Record<string, [number, (world: World, goal: Goal) => Promise<unknown>]>;
