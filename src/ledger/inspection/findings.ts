// What an inspector's answer does: it confirms the criteria that are met, and reopens the others in one new todo.

import type { Criterion } from "../../kernel/criteria.ts";
import { LIMITS } from "../../kernel/limits.ts";
import type { InspectionItem, Turn } from "../../kernel/records.ts";
import { clip, oneLine, plural, someOf } from "../../kernel/text.ts";
import { criteria, standingCriteria } from "../../store/criteria.ts";
import { hasWorkedOn } from "../../store/turns.ts";
import { addCriterion } from "../criteria.ts";
import { saveCriterion } from "../criterion-status.ts";
import { findTurn } from "../find.ts";
import type { GoalTx } from "../ledger.ts";
import { addTodo } from "../todos.ts";
import { endInspection } from "./stages.ts";

async function confirm(tx: GoalTx, turn: Turn, criterion: Criterion, evidence: string): Promise<void> {
  const { agent_id: by } = turn;
  const answering = criterion.answered_by === null ? [] : [(await findTurn(tx.sql, criterion.answered_by)).todo_id];
  const worked = [...criterion.todo_ids, ...answering].filter((id) => id !== turn.todo_id);
  await saveCriterion(tx, criterion, {
    // One that no turn has answered is true all the same.
    answered_by: criterion.answered_by ?? (criterion.status === "open" ? turn.id : null),
    confirmed_by: by,
    self_confirmed: await hasWorkedOn(tx.sql, by, worked),
    inspection: { by, met: true, evidence },
  });
}

/** The work and the tests that were to show it did not, so they no longer count for it. */
function reopen(tx: GoalTx, turn: Turn, criterion: Criterion, evidence: string): Promise<Criterion> {
  const inspection = { by: turn.agent_id, met: false, evidence };
  return saveCriterion(tx, criterion, { todo_ids: [], answered_by: null, confirmed_by: null, tests: null, inspection });
}

function todoFor(unmet: Criterion[]): string {
  const [only] = unmet.length === 1 ? unmet : [];
  const title = only
    ? `Make true: ${oneLine(only.text, 120)}`
    : `Close the ${plural(unmet.length, "gap")} that the inspection found`;
  const items = unmet.map(({ id, inspection }) => `- ${id}: ${oneLine(inspection?.evidence ?? "", 300)}`);
  return clip([title, "The inspection found:", ...items].join("\n"), LIMITS.textBytes);
}

/** The work has changed since an earlier round, so what that one confirmed must be seen again. */
async function withdrawConfirmations(tx: GoalTx): Promise<void> {
  for (const criterion of await standingCriteria(tx.sql, tx.goal.id, LIMITS.planItems))
    if (criterion.inspection?.met && criterion.confirmed_by === criterion.inspection.by)
      await saveCriterion(tx, criterion, { confirmed_by: null, inspection: null });
}

/** Silence about a criterion confirms nothing, so the owner is told. */
async function whatWasLeftOut({ sql, goal }: GoalTx, turn: Turn): Promise<string | null> {
  const standing = await standingCriteria(sql, goal.id, LIMITS.planItems);
  const ids = standing.flatMap(({ id, confirmed_by }) => (confirmed_by === null ? id : []));
  return ids.length > 0 ? `${turn.agent_id} inspected it, but said nothing of ${someOf(ids, 10)}.` : null;
}

export async function recordInspection(tx: GoalTx, turn: Turn, items: InspectionItem[]): Promise<void> {
  const { sql, goal } = tx;
  if (!goal.inspection?.due) return;
  await withdrawConfirmations(tx);
  const unmet: Criterion[] = [];
  for (const { id, text, met, evidence } of items) {
    const gap =
      !id && text && !met ? await addCriterion(tx, { text, origin: "reviewer", author: turn.agent_id }) : null;
    const criterion = id ? await criteria.get(sql, id) : gap;
    // The owner may have dropped it meanwhile.
    if (!criterion || criterion.status === "dropped") continue;
    if (met) await confirm(tx, turn, criterion, evidence);
    else unmet.push(await reopen(tx, turn, criterion, evidence));
  }
  const ids = unmet.map(({ id }) => id);
  const rounds = goal.inspection.rounds + 1;
  goal.inspection = { ...goal.inspection, rounds };
  await tx.emit({
    type: "goal_inspected",
    turn_id: turn.id,
    met: items.filter(({ id, met }) => id && met).length,
    unmet: ids,
  });
  if (unmet.length === 0) return endInspection(tx, await whatWasLeftOut(tx, turn));
  if (rounds >= LIMITS.inspectionRounds)
    return endInspection(tx, `After ${rounds} inspections, ${turn.agent_id} still finds ${someOf(ids, 10)} unmet.`);

  goal.inspection = { ...goal.inspection, due: null };
  const todo = await addTodo(tx, { text: todoFor(unmet), origin: "agent", added_by_turn: turn.id });
  for (const criterion of unmet) await saveCriterion(tx, criterion, { todo_ids: [todo.id] });
}
