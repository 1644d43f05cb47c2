// Compares an edited plan with the one that the owner was shown.
import { isFinished } from "../records.ts";
import { writePlan } from "./markdown.ts";
import { type LineFault, type PlanDocument, type PlanItem, parsePlan } from "./parse.ts";
import type { Plan } from "./plan.ts";

/** An item of the edited plan. `was` is null for a new one. */
export interface EditedItem extends PlanItem {
  was: PlanItem | null;
}

export interface PlanEdit {
  /** Null if it is unchanged. */
  approach: string | null;
  criteria: EditedItem[];
  /** The todos that are not done, in their new order. */
  todos: EditedItem[];
  isReordered: boolean;
  /** The ids of the criteria, and of the unfinished todos, whose lines were deleted. */
  dropped: { criteria: string[]; todos: string[] };
}

const trimmed = (text: string): string => text.replace(/[ \t]+$/gm, "");

const paired = (items: PlanItem[], shown: PlanItem[]): EditedItem[] =>
  items.map((item) => ({ ...item, was: shown.find(({ label }) => label === item.label) ?? null }));

const missingFrom = (items: PlanItem[], shown: PlanItem[]): string[] =>
  shown.flatMap(({ label }) => (label === null || items.some((item) => item.label === label) ? [] : label));

export function differs(
  { was, ...item }: EditedItem,
  field: "text" | "check" | "after" | "criteria" | "parent",
): boolean {
  return was === null || String(item[field]) !== String(was[field]);
}

function faultsOfTodo(todo: EditedItem, edited: PlanDocument, shown: PlanDocument): (string | false)[] {
  const { label, was } = todo;
  const lineOf = ({ todos }: PlanDocument, id: string): number => todos.find((each) => each.label === id)?.line ?? 0;
  const isAdded = (field: "after" | "criteria") => (id: string) => !was?.[field].includes(id);
  // A piece of another todo may be shown above its dependency from the start.
  const isMisplaced = (id: string): boolean =>
    lineOf(edited, id) >= todo.line && (isAdded("after")(id) || lineOf(shown, id) < (was?.line ?? 0));
  return [
    was?.isTicked === true &&
      (["text", "check", "after", "criteria"] as const).some((field) => differs(todo, field)) &&
      `${label} is done, so it cannot change. Add a new todo`,
    todo.parent !== (was?.parent ?? null) &&
      '"Part of" cannot be changed here. To add a piece: loopx todo add "…" --parent ID',
    todo.parent !== null &&
      !was?.isTicked &&
      lineOf(shown, todo.parent) > 0 &&
      lineOf(edited, todo.parent) === 0 &&
      `${label} is a piece of ${todo.parent}, whose lines are deleted. Delete both, or neither`,
    ...todo.after
      .filter(isAdded("after"))
      .map((id) => lineOf(edited, id) === 0 && `"After" names ${id}, which is no todo of this plan`),
    ...todo.after.map(
      (id) =>
        isMisplaced(id) &&
        `this todo is to come after ${id}, so list it below ${id}, or take ${id} out of its "After" line`,
    ),
    ...todo.criteria
      .filter(isAdded("criteria"))
      .map(
        (id) =>
          !edited.criteria.some((each) => each.label === id) &&
          `"Criteria" names ${id}, which is no criterion of this plan`,
      ),
  ];
}

export function editOf(plan: Plan, markdown: string): PlanEdit | { faults: LineFault[] } {
  // Both sides go through the parser, so that what it normalises is no change.
  const [shown, edited] = [parsePlan(writePlan(plan)), parsePlan(markdown)];
  const [criteria, all] = [paired(edited.criteria, shown.criteria), paired(edited.todos, shown.todos)];
  const { faults, title } = edited;
  const add = (line: number, problems: (string | false)[]): void => {
    for (const problem of problems) if (problem) faults.push({ line, problem });
  };
  if (title && title.text !== shown.title?.text)
    add(title.line, ['the title is the objective. To change it: loopx goal edit --goal-text "…"']);
  for (const { line, isTicked, was } of [...criteria, ...all])
    add(line, [isTicked && !was?.isTicked && "only LoopX ticks a box. To drop an item, delete its lines"]);
  for (const todo of all) add(todo.line, faultsOfTodo(todo, edited, shown));
  if (faults.length > 0) return { faults: faults.toSorted((a, b) => a.line - b.line) };

  const unfinished = plan.todos.filter((todo) => !isFinished(todo)).map(({ id }) => id);
  const todos = all.filter(({ was }) => !was?.isTicked);
  // A new todo joins the end, so one anywhere else is a change of order too.
  const places = todos.map(({ was }) => was?.line ?? Infinity);
  return {
    approach: trimmed(edited.approach) === trimmed(shown.approach) ? null : edited.approach,
    criteria,
    todos,
    isReordered: places.some((place, at) => place < (places[at - 1] ?? 0)),
    dropped: {
      criteria: missingFrom(edited.criteria, shown.criteria),
      todos: missingFrom(edited.todos, shown.todos).filter((id) => unfinished.includes(id)),
    },
  };
}
