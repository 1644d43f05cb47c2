import type { Place } from "../kernel/criteria.ts";
import { CRITERION_STATUSES, type Goal } from "../kernel/records.ts";
import { UsageError } from "../kernel/refusal.ts";
import { readAsIfSettled } from "../ledger/abandoned.ts";
import { addOwnersCriterion, dropCriterion, updateCriterion } from "../ledger/criteria.ts";
import { findCriterion, findGoal, findTodo } from "../ledger/find.ts";
import { changeGoal } from "../ledger/ledger.ts";
import { type Located, locate, NOWHERE } from "../project/places.ts";
import { pageOfCriteria } from "../store/criteria.ts";
import { choice, id, optional, PAGING, place, repeated, repeatedOrNone, required, text } from "./fields.ts";
import { type Common, type Context, operation, query } from "./operation.ts";
import { givesAny } from "./settings.ts";
import { goalToList, readGoal } from "./target.ts";
import { criterionView, pageView } from "./views.ts";

const WHICH_CRITERION = { criterion: required(id, "ID", "The criterion") };
const AT = { at: optional(place, "FILE:LINE", "The line that it is about, in the goal's latest work") };

/** A place is a line of the goal's tip. Null clears the place, and undefined leaves it. */
async function placeIn(
  context: Context,
  goal: Goal,
  at: Omit<Place, "commit"> | null | undefined,
): Promise<Partial<Located>> {
  if (!at) return at === null ? NOWHERE : {};
  return locate(await context.runtime(), goal, { ...at, commit: goal.tip });
}

function goalOfCriterion({ db }: Context, { criterion, goal_id }: Common & { criterion: string }): Promise<Goal> {
  return db.read(async (sql) => findGoal(sql, (await findCriterion(sql, criterion, goal_id)).goal_id));
}

export const criterionAdd = operation({
  name: "criterion add",
  summary: "Add a sentence that must be true when the work is done",
  example: '"An empty rule is refused" --todo t2',
  callers: "owner",
  positional: ["text"],
  input: {
    text: required(text, "TEXT", "The sentence"),
    todo: repeated(id, "ID", "A todo that is to make it true (none: it is in every brief)"),
    ...AT,
  },
  async run(context, input) {
    const goal = await readGoal(context, { goal_id: input.goal_id, todo: input.todo?.[0] });
    const draft = { text: input.text, todo_ids: input.todo, ...(await placeIn(context, goal, input.at)) };
    return { criterion: criterionView(await changeGoal(context, goal.id, (tx) => addOwnersCriterion(tx, draft))) };
  },
});

export const criterionList = query({
  name: "criterion list",
  summary: "List criteria, oldest first",
  example: "--status open",
  input: {
    status: optional(choice(CRITERION_STATUSES), "STATUS", CRITERION_STATUSES.join(", ")),
    todo: optional(id, "ID", "Only this todo's"),
    ...PAGING,
  },
  run: (context, input) =>
    readAsIfSettled(context, async (sql) => {
      const goal_id = await goalToList(context, sql, input);
      const todoId = input.todo && (await findTodo(sql, input.todo, goal_id)).id;
      const page = await pageOfCriteria(sql, { goal_id, status: input.status }, todoId, input);
      return { criteria: page.rows.map(criterionView), ...pageView(page) };
    }),
});

const EDIT_FLAGS = {
  text: optional(text, "TEXT", "The sentence"),
  todo: repeatedOrNone(id, "ID", "A todo that is to make it true"),
  ...AT,
};

export const criterionUpdate = operation({
  name: "criterion update",
  summary: "Change a criterion; new words open it again, and none clears --todo or --at",
  example: 'c1 --text "An empty rule throws a TypeError"',
  callers: "owner",
  positional: ["criterion"],
  input: { ...WHICH_CRITERION, ...EDIT_FLAGS },
  async run(context, input) {
    if (!givesAny(input, EDIT_FLAGS))
      throw new UsageError("Nothing to change was given.", "See the flags: loopx criterion update --help");
    const goal = await goalOfCriterion(context, input);
    const changes = { text: input.text, todo_ids: input.todo, ...(await placeIn(context, goal, input.at)) };
    return {
      criterion: criterionView(
        await changeGoal(context, goal.id, (tx) => updateCriterion(tx, input.criterion, changes)),
      ),
    };
  },
});

export const criterionDrop = operation({
  name: "criterion drop",
  summary: "Stop asking for a criterion; it stays on record",
  example: "c1",
  callers: "owner",
  positional: ["criterion"],
  input: WHICH_CRITERION,
  async run(context, input) {
    const goal = await goalOfCriterion(context, input);
    return { criterion: criterionView(await changeGoal(context, goal.id, (tx) => dropCriterion(tx, input.criterion))) };
  },
});
