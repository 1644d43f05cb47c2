// What can be wrong with a result whose fields all have the right types. Each problem starts with its field.
import { LIMITS } from "./limits.ts";
import type { ProposedTodo, TurnResult } from "./records.ts";
import { oneLine } from "./text.ts";
import { type Failure, failed } from "./verdict.ts";

const PROBLEMS_SHOWN = 20;

/** The name of the evidence that holds a result file which was refused. */
export const REFUSED_RESULT = "refused-result.json";

export function badResult(problems: string[]): Failure {
  const shown = problems.slice(0, PROBLEMS_SHOWN).map((problem) => problem.replace(/\.?$/, "."));
  const [first, ...others] =
    problems.length > shown.length ? [...shown, `And ${problems.length - shown.length} more.`] : shown;
  return failed("bad_result", [`The result file was refused: ${first}`, ...others].join("\n"));
}

/** `after` lists, for each position, the positions that must come first. Returns those that a cycle holds up. */
export function inCycle(after: number[][]): number[] {
  const placed = new Set<number>();
  for (const _round of after)
    for (const [position, earlier] of after.entries())
      if (earlier.every((other) => placed.has(other))) placed.add(position);
  return [...after.keys()].filter((position) => !placed.has(position));
}

export const cycleProblem = (positions: number[]): string =>
  `"todos" has a cycle in its "after" lists, so these positions could never start: ${positions.join(", ")}`;

function problemsOfTodo(
  { id, text, after, criteria = [] }: ProposedTodo,
  at: number,
  result: TurnResult,
): (string | false)[] {
  const isStray = (criterion: number | string): boolean =>
    typeof criterion === "number" && criterion >= (result.plan?.criteria.length ?? 0);
  return [
    !id && !text && `"todos.${at}.text" is missing`,
    after.some((position) => position >= result.todos.length) &&
      `"todos.${at}.after" names a position that is not in the list (they count from 0)`,
    criteria.some(isStray) &&
      `"todos.${at}.criteria" names a position that is not in "plan.criteria" (they count from 0)`,
  ];
}

function overLimit(lists: Record<string, unknown[] | undefined>, most: number): string[] {
  return Object.entries(lists).flatMap(([name, { length } = []]) =>
    length > most ? `"${name}" has ${length} entries, over the limit of ${most} from one turn` : [],
  );
}

export function problemsIn(result: TurnResult, evidence: string[]): string[] {
  const { outcome, question, wait, summary, todos, notes, amend, plan, met } = result;
  const tooLong = [
    ...overLimit({ todos, notes, evidence, amend }, LIMITS.todosPerTurn),
    ...overLimit({ met, "plan.criteria": plan?.criteria }, LIMITS.criteriaPerTurn),
    ...overLimit({ inspection: result.inspection ?? [] }, LIMITS.planItems),
  ];
  if (tooLong.length > 0) return tooLong;
  const cycle = inCycle(todos.map(({ after }) => after.filter((position) => position < todos.length)));
  const problems = [
    outcome === "blocked" && !question && !summary && 'it says "blocked" with no "question" for the owner',
    outcome === "waiting" && !wait && 'it says "waiting" with no "wait" that has "run" or "until"',
    ...todos.flatMap((todo, at) => problemsOfTodo(todo, at, result)),
    cycle.length > 0 && cycleProblem(cycle),
    ...amend.map(
      ({ cancel, text }, at) =>
        cancel === (text !== null) && `"amend.${at}" needs either "cancel": true or a new "text"`,
    ),
  ];
  return problems.flatMap((problem) => problem || []);
}

/** What a result gets wrong as the answer of a turn that works. */
export function problemsOfWork({ todos }: TurnResult): string[] {
  return todos.flatMap(({ id }, at) =>
    id ? `"todos.${at}.id" is only for a plan. To change a todo, use "amend"` : [],
  );
}

/** What a result gets wrong as an inspection. `known` are the ids of the goal's criteria. */
export function problemsOfInspection({ inspection }: TurnResult, known: string[]): string[] {
  if (!inspection) return ['"inspection" is missing: it needs an entry for each criterion, and is [] if there is none'];
  const problems = inspection.map(({ id, text, met, evidence }, at) => {
    if (id && !known.includes(id))
      return `"inspection.${at}.id" is ${oneLine(id, 40)}, which is no criterion of this goal`;
    if (id && inspection.findIndex((other) => other.id === id) < at) return `"inspection.${at}" lists ${id} twice`;
    if (!id && !text) return `"inspection.${at}" needs an "id", or a "text" for a gap that no criterion covers`;
    return !met && !evidence && `"inspection.${at}.evidence" is missing: say what you ran, and what you saw`;
  });
  return problems.flatMap((problem) => problem || []);
}

/** What a result gets wrong as a plan, whatever the goal has already. */
export function problemsOfPlan({ plan, todos, wait, handoff, amend }: TurnResult): string[] {
  const named = new Set(todos.flatMap(({ criteria = [] }) => criteria));
  const problems = [
    !plan && '"plan" is missing: a planning turn answers with "plan" and "todos", or with a "question"',
    todos.length === 0 && '"todos" is empty: a plan needs at least one todo',
    ...(plan?.criteria ?? []).map(
      (text, at) => !named.has(at) && `"plan.criteria.${at}" (${oneLine(text, 60)}) is in no todo's "criteria"`,
    ),
    ...Object.entries({ wait, handoff, amend: amend[0] }).map(
      ([name, given]) => given && `"${name}" is not for a planning turn`,
    ),
  ];
  return problems.flatMap((problem) => problem || []);
}
