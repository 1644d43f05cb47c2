// A result's `met`: the criteria that a turn says it has made true, and the tests that it ties to them.

import type { Turn, TurnResult } from "../../kernel/records.ts";
import { qualifies, withEvidence } from "../../kernel/tests/evidence.ts";
import { labelOf } from "../../kernel/tests/observation.ts";
import { oneLine, someOf } from "../../kernel/text.ts";
import type { TestFindings } from "../../kernel/verdict.ts";
import { criteriaInBrief, withAncestors } from "../briefing.ts";
import { saveCriterion } from "../criterion-status.ts";
import { findTodo } from "../find.ts";
import type { GoalTx } from "../ledger.ts";

/** A turn can answer only what its brief asked of it, in the words that it was given. Returns what to tell the next. */
export async function answerCriteria(
  tx: GoalTx,
  turn: Turn,
  met: TurnResult["met"],
  named: TestFindings["named"],
  briefed: number,
): Promise<string[]> {
  if (met.length === 0) return [];
  const family = await withAncestors(tx.sql, await findTodo(tx.sql, turn.todo_id));
  const asked = await criteriaInBrief(tx.sql, tx.goal, family);
  const ignored: string[] = [];
  for (const id of new Set(met.map((each) => each.id))) {
    const criterion = asked.find((each) => each.id === id);
    if (!criterion || criterion.worded > briefed) {
      const why = `did not answer ${id}, since the owner changed it after that turn's brief`;
      ignored.push(`"met" ${criterion ? why : `names ${oneLine(id, 40)}, which is not among that todo's criteria`}.`);
      continue;
    }
    const parts = met.flatMap((each) => (each.id === id ? each.tests : []));
    const tests = parts.flatMap((part) => named.get(part) ?? []);
    const unmatched = parts.filter((part) => !named.get(part)?.length).map((part) => `"${oneLine(part, 100)}"`);
    const idle = tests.filter((test) => !qualifies(test)).map(labelOf);
    if (unmatched.length > 0)
      ignored.push(`"met" ties ${id} to ${someOf(unmatched)}, but LoopX saw no test of that name.`);
    if (idle.length > 0)
      ignored.push(`${id} is not tested, since these were not seen to fail without the change: ${someOf(idle)}.`);
    const answer = met.findLast((each) => each.id === id && each.answer)?.answer ?? criterion.answer;
    await saveCriterion(tx, criterion, { answered_by: turn.id, answer, tests: withEvidence(criterion.tests, tests) });
  }
  return ignored;
}
