// Gives todos that were just imported their criteria, all at once.

import { type Criterion, statusOfCriterion } from "../../kernel/criteria.ts";
import { OWNER, type Todo } from "../../kernel/records.ts";
import { oneLine } from "../../kernel/text.ts";
import { newCriterion } from "../../ledger/criteria.ts";
import { insertCriteria } from "../../ledger/criterion-status.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import { criteria } from "../../store/criteria.ts";

/** `texts` has a list for each of `todos`. Returns how many criteria were added. */
export async function importCriteria(tx: GoalTx, actor: string, todos: Todo[], texts: string[][]): Promise<number> {
  const { sql, goal } = tx;
  const wanted = todos.flatMap((todo, at) => (texts[at] ?? []).map((text) => ({ todo, text })));
  if (wanted.length === 0) return 0;
  const first = await criteria.nextNumber(sql, wanted.length);
  const added = wanted.map(({ todo, text }, at): Criterion => {
    const seq = ++goal.last_event;
    const criterion = newCriterion(tx, first + at, { text, origin: "import", author: OWNER, todo_ids: [todo.id] });
    // Nothing will make a cancelled task's criteria true, so they would stay open for ever.
    criterion.status = todo.status === "cancelled" ? "dropped" : statusOfCriterion(criterion, [todo.status]);
    const happening = { type: "criterion_added", criterion_id: criterion.id, text: oneLine(text, 200) } as const;
    sql.append({ goal_id: goal.id, seq, actor, happening });
    return criterion;
  });
  await insertCriteria(tx, added);
  return added.length;
}
