// Work that an agent went on with after its turn had ended. It is kept on record, and never lands.

import { contextOutsideTurns } from "../checks/context.ts";
import { commitMessage } from "../kernel/commit-message.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import { isReadOnly, type Turn } from "../kernel/records.ts";
import { announceEvidence } from "../ledger/evidence.ts";
import { findGoal, findTodo, findTurn } from "../ledger/find.ts";
import { changeGoal } from "../ledger/ledger.ts";
import { saveTurn } from "../ledger/turns.ts";
import { keptBy, persistCommits } from "../project/commits.ts";
import { workspaceFolderOf } from "../project/project.ts";
import { changedCommit, takeSnapshot } from "../project/snapshot.ts";
import type { Runtime } from "./runtime.ts";
import { reconcile } from "./steps/reconcile.ts";

/** True if the agent drove itself, or if the turn was settled by a machine that could not read its workspace. */
export function mayHaveLateWork({ kind, machine, runner }: Turn): boolean {
  return kind === "claimed" || machine !== (runner?.machine ?? machine);
}

/** Keeps on record what was done in a workspace after its claim ended. False if its files could not be read. */
export async function keepLateWork(rt: Runtime, id: string): Promise<boolean> {
  await reconcile(rt);
  const { goal, todo, turn } = await rt.db.read(async (sql) => {
    const turn = await findTurn(sql, id);
    return { turn, goal: await findGoal(sql, turn.goal_id), todo: await findTodo(sql, turn.todo_id) };
  });
  if (isolationRulesOf(goal).sharesFolder || isReadOnly(turn)) return true;
  if (turn.machine !== rt.runner.machine) return false;
  const wasHandedOff = turn.outcome === "progress" && turn.commit === null;
  if (!mayHaveLateWork(turn) || (turn.outcome !== "interrupted" && !wasHandedOff)) return false;
  const ctx = contextOutsideTurns(rt, goal);
  const workspace = rt.workspace(goal, workspaceFolderOf(rt.project, turn));
  const snapshot = await takeSnapshot(ctx, workspace, turn, todo, commitMessage(turn, todo, {}));
  if ("outcome" in snapshot) return false;
  if ((await rt.repository.files(turn.kept ?? turn.base, snapshot.commit)).length === 0) return true;
  const kept = changedCommit(snapshot);
  await persistCommits(rt, goal.id, [keptBy(turn, kept)]);
  await changeGoal(rt, turn.goal_id, async (tx) => {
    await saveTurn(tx, turn, { kept });
    const content = ctx.secrets.redact(snapshot.change.patch);
    await announceEvidence(tx, turn.id, { kind: "diff", name: "late.diff", content });
  });
  return true;
}
