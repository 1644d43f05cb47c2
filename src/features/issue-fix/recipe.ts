// From an issue to a pull request: reproduce, fix, ask, publish, follow.

import type { WorkContext } from "../../checks/context.ts";
import { publisherOf } from "../../delivery/publish/steps.ts";
import { tokenVariables } from "../../forge/server.ts";
import type { BriefSection } from "../../kernel/brief/facts.ts";
import type { Goal, Turn } from "../../kernel/records.ts";
import { bytesOf, clip } from "../../kernel/text.ts";
import { UNTRUSTED } from "../../kernel/untrusted.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import type { Recipe } from "../../turn/recipe.ts";
import { fixPolicy } from "./pull-request.ts";
import { judge, protectTest } from "./reproduce.ts";
import { issues, reproductions } from "./store.ts";

export const ISSUE_FILE = "issue.md";
const ISSUE_BYTES = 2000;

async function briefing({ rt }: WorkContext, goal: Goal): Promise<BriefSection[]> {
  const { quoted } = await rt.db.read((sql) => issues.get(sql, goal.id));
  const rest = bytesOf(quoted) > ISSUE_BYTES ? `\nAll of it, as untrusted: $LOOPX_ARTIFACTS/${ISSUE_FILE}` : "";
  return [{ title: "The issue (untrusted)", text: `${UNTRUSTED}\n${clip(quoted, ISSUE_BYTES)}${rest}` }];
}

/** The fix is done again, and starts from its test. */
async function afterUndo(tx: GoalTx, { todo_id }: Turn): Promise<void> {
  const reproduction = await reproductions.find(tx.sql, tx.goal.id);
  if (reproduction?.todo_id === todo_id) await protectTest(tx, reproduction);
}

export const issueFix: Recipe = {
  ...publisherOf(fixPolicy),
  publishes: true,
  judge,
  briefing,
  afterUndo,
  withheld: tokenVariables,
  untrusted: true,
};
