// A turn through the ledger alone, with no git and no host.
import { BARE_RESULT } from "../../src/kernel/result.ts";
import { validationKeyOf, workAt } from "../../src/kernel/verdict.ts";
import { claimTurn } from "../../src/ledger/claim.ts";
import { findTodo } from "../../src/ledger/find.ts";
import { settle } from "../../src/ledger/settle.ts";
import { acquiredTurn } from "../../src/ledger/turns.ts";

export function claim(tx, turnId, runner) {
  return claimTurn(tx, { turnId, runner, workspacesFolder: "/workspaces", requester: {} });
}

/** It stores what a real turn does: a brief, a log, a diff and a check. With no commit, the tip stays where it is. */
export async function land(tx, turnId, runner, commit = null, notes = []) {
  const { goal } = tx;
  const turn = { ...(await acquiredTurn(tx, turnId, runner)), began: true };
  const validationKey = validationKeyOf(goal, await findTodo(tx.sql, turn.todo_id));
  return settle(tx, turn, {
    verdict: {
      outcome: "done",
      commit,
      paths: [],
      goalCheck: null,
      unproven: false,
      approved: goal.approved,
      validationKey,
    },
    result: { ...BARE_RESULT, summary: "Ported the module and its tests", notes },
    work: workAt(commit),
    evidence: ["brief", "log", "diff", "check"].map((kind) => {
      return { kind, name: kind, content: `${kind} ${turnId}\n`.repeat(25) };
    }),
  });
}
