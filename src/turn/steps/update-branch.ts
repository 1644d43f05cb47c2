// Step 7 of a turn: copy the goal's tip to the branch in the owner's repository. It is safe to repeat.

import { isolationRulesOf } from "../../kernel/isolation.ts";
import type { Goal } from "../../kernel/records.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { oneLine } from "../../kernel/text.ts";
import { findGoal } from "../../ledger/find.ts";
import { requireCommitsOf } from "../../project/commits.ts";
import { type BranchChange, ownersChangeTo } from "../../project/owners-branch.ts";
import type { Project } from "../../project/project.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";
import { type Branch, branchOn, saveBranch } from "../../store/branches.ts";
import type { Sql } from "../../store/database.ts";

export async function updateBranch(rt: ProjectRuntime, goalId: string): Promise<void> {
  const { machine } = rt.runner;
  const look = async (sql: Sql): Promise<[Goal, Branch]> => [
    await findGoal(sql, goalId),
    await branchOn(sql, goalId, machine),
  ];
  const [goal, before] = await rt.db.read(look);
  if (before.commit === goal.tip) return;
  const lag = await keepAndMove(rt, goal, before).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    // Git holds a branch that is being rebased, though no worktree is on it.
    return error.message.includes("refusing to fetch into branch") ? "it is checked out" : oneLine(error.message, 300);
  });
  if (!isolationRulesOf(goal).branch(goal) || (lag !== null && lag === before.lag)) return;
  // If another turn has landed or moved the branch meanwhile, this result is out of date, and is not stored.
  await rt.db.write(async (sql) => {
    const [{ tip }, { commit }] = await look(sql);
    if (commit === tip || (tip !== goal.tip && (lag !== null || commit !== before.commit))) return;
    await saveBranch(sql, goalId, machine, { lag, commit: lag === null ? goal.tip : commit });
  }, `branch ${goalId} ${machine}`);
}

async function keepAndMove(rt: ProjectRuntime, goal: Goal, before: Branch): Promise<string | null> {
  await requireCommitsOf(rt, goal);
  rt.repository.keep(goal.id, "tip", goal.tip);
  rt.repository.keep(goal.id, "approved", goal.approved);
  await rt.remote?.dropBehind(goal.id, goal.tip);
  const name = isolationRulesOf(goal).branch(goal);
  return name && moveBranch(rt, goal, name, before);
}

/** Why this machine's branch is behind the goal, if it is. */
export function lagOf(goal: Goal, branch: Branch | undefined, { connection }: Project): string | null {
  if (!isolationRulesOf(goal).branch(goal)) return null;
  const { commit, lag = null } = branch ?? {};
  if (commit === goal.tip) return null;
  if (lag !== null || !connection || goal.tip === goal.base) return lag;
  return "fetch what other machines have landed with loopx connect";
}

function whyNotMoved(change: BranchChange | null, { id }: Goal): string {
  return change?.type === "changed"
    ? `you have changed it; the next turn takes that in, as does loopx goal sync ${id}`
    : "it was moved by hand, or holds work from before a restore; rename or delete it";
}

/** Returns why the branch must stay where it is, if it must. */
async function moveBranch(rt: ProjectRuntime, goal: Goal, name: string, before: Branch): Promise<string | null> {
  const { checkout, repository } = rt;
  const branches = await checkout.loopxBranches();
  const inTheWay = branches.find((branch) => branch.name === "loopx" || branch.name.startsWith(`${name}/`));
  if (inTheWay) return `the branch ${inTheWay.name} is in its way`;
  const branch = branches.find((found) => found.name === name);
  if (branch?.commit === goal.tip) return null;
  if (branch?.checkedOut) return "it is checked out";
  if (branch && branch.commit !== before.commit) {
    // A runner that died just after moving the branch leaves it between the last recorded commit and the tip.
    const last = before.commit ?? goal.base;
    const ours =
      (await repository.isAncestor(branch.commit, goal.tip)) &&
      ((await repository.isAncestor(last, branch.commit)) || !(await repository.isAncestor(last, goal.tip)));
    if (!ours) return whyNotMoved(await ownersChangeTo(rt, goal), goal);
  }
  const fetch = (): Promise<void> => checkout.fetch(repository.path, goal.tip, name);
  await fetch().catch(async (error) => {
    // The cause may be a stale lock, another process that has just moved the branch, or a rebase of the goal.
    await checkout.clearStaleLock(`refs/heads/${name}`);
    if (!branch || (await repository.isAncestor(branch.commit, goal.tip)))
      return fetch().catch(() => Promise.reject(error));
    await checkout.fetch(repository.path, goal.tip);
    await checkout.replaceBranch(name, branch.commit, goal.tip);
  });
  return null;
}
