// Brings the owner's newer commits into a goal, through the same queue as any other work.

import { contextOutsideTurns } from "../checks/context.ts";
import { asApproved } from "../checks/proof.ts";
import { colourOf, explain, runCheck } from "../checks/run.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import { branchOf, type Colour, type Goal, OWNER, type Todo } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { someOf } from "../kernel/text.ts";
import { validationKeyOf } from "../kernel/verdict.ts";
import { addAllEvidence } from "../ledger/evidence.ts";
import { findGoal } from "../ledger/find.ts";
import { changeGoal, moveTip } from "../ledger/ledger.ts";
import { BASE_CHANGED, noteGoalCheckRan, outdateChecks } from "../ledger/staleness.ts";
import { addTodo } from "../ledger/todos.ts";
import { persistCommits } from "../project/commits.ts";
import { inGoalQueue } from "../project/presence.ts";
import { unfinishedMerge } from "../store/todos.ts";
import type { Runtime } from "../turn/runtime.ts";
import { reconcile } from "../turn/steps/reconcile.ts";
import { updateBranch } from "../turn/steps/update-branch.ts";

export interface Sync {
  /** Whether the tip moved. */
  synced: boolean;
  /** The todo that brings the commits in, where they could not land by themselves. */
  todo: Todo | null;
}

export function refuseIfUnsyncable(goal: Goal): void {
  if (!isolationRulesOf(goal).branch(goal)) {
    const message = `Goal ${goal.id} works in your folder, and has your changes already.`;
    throw new Refusal("wrong_state", message, "Go on: loopx run");
  }
  if (goal.status === "cancelled" || goal.merged_at !== null) {
    throw new Refusal("wrong_state", `Goal ${goal.id} is over.`, 'Start another: loopx start-goal "…"');
  }
}

export async function syncGoal(rt: Runtime, goalId: string): Promise<Sync> {
  await reconcile(rt);
  const sync = await inGoalQueue(rt, goalId, rt.signal, async () => {
    for (;;) {
      const result = await trySync(rt, await rt.db.read((sql) => findGoal(sql, goalId)));
      if (result) return result;
    }
  });
  await updateBranch(rt, goalId);
  return sync;
}

/** Returns null if the goal was edited meanwhile, so that the sync must be tried again. */
async function trySync(rt: Runtime, goal: Goal): Promise<Sync | null> {
  const { repository, checkout } = rt;
  refuseIfUnsyncable(goal);
  const { commit: head, branch } = await checkout.head();
  await repository.copyFrom(checkout.path, head);
  const pending = await rt.db.read((sql) => unfinishedMerge(sql, goal.id));
  if (pending || (await repository.isAncestor(head, goal.tip))) return { synced: false, todo: pending };

  const ctx = contextOutsideTurns(rt, goal);
  const { tree, conflicts } = await repository.merge(goal.tip, head);
  let trouble =
    conflicts.length > 0 && `Resolve the conflicts in ${someOf(conflicts, 10)}, keeping what both sides meant.`;
  const message = `Merge ${branch ?? "HEAD"} into ${branchOf(goal)}\n`;
  const tip = (await repository.isAncestor(goal.tip, head))
    ? head
    : await repository.commit(tree, [goal.tip, head], message);
  const approved =
    goal.approved === goal.base ? head : await repository.amend(goal.approved, await repository.files(goal.base, head));
  let colour: Colour | null = null;
  if (!trouble && goal.check) {
    const checked = goal.protection_waived ? tip : await asApproved(ctx, { ...goal, approved }, tip, goal.check);
    const run = await runCheck(ctx, goal, checked, goal.check);
    colour = colourOf(run);
    const broken = run.kind === "setup" || (colour === "red" && goal.check_at_tip === "green");
    if (broken) trouble = `They break what passed, so mend that. ${explain(run)}`;
  }

  await persistCommits(rt, goal.id, trouble ? [{ commit: head, ref: `kept/owner-${head}` }] : [tip, approved]);
  return changeGoal({ ...rt, actor: OWNER }, goal.id, async (tx): Promise<Sync | null> => {
    if (validationKeyOf(tx.goal) !== validationKeyOf(goal)) return null;
    refuseIfUnsyncable(tx.goal);
    if (!trouble) await outdateChecks(tx, BASE_CHANGED);
    await addAllEvidence(tx, null, ctx.evidence);
    if (trouble) {
      const text = `Bring in the owner's newer commits (${head.slice(0, 7)}).\nThe workspace has them. ${trouble}`;
      return { synced: false, todo: await addTodo(tx, { text, origin: "owner", priority: 0, merges: head }) };
    }
    moveTip(tx, { tip, approved, base: head });
    tx.goal.check_at_tip = colour;
    noteGoalCheckRan(tx.goal);
    await tx.emit({ type: "goal_synced", commit: head, tip });
    return { synced: true, todo: null };
  });
}
