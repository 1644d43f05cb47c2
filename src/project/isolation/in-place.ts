// An in-place goal's tip follows the project's folder, whoever changed it.

import { join } from "node:path";
import type { WorkContext } from "../../checks/context.ts";
import { checkWorkspace } from "../../checks/run.ts";
import { ProjectFolder } from "../../git/project-folder.ts";
import type { ChangedFile } from "../../kernel/change.ts";
import type { GateDraft } from "../../kernel/gates.ts";
import type { Goal, Todo } from "../../kernel/records.ts";
import { askBefore, breachOfScope } from "../../kernel/scope.ts";
import { changeGoal } from "../../ledger/ledger.ts";
import { outdateChecks } from "../../ledger/staleness.ts";
import { updateHeldTurn } from "../../ledger/turns.ts";
import { liveTurnInPlace } from "../../store/turns.ts";
import type { Runtime } from "../../turn/runtime.ts";

export async function firstSnapshot({ repository, project }: Runtime, root = project.root): Promise<string> {
  const folder = new ProjectFolder(repository, join(project.home, `starting-${process.pid}`), root);
  const { tree } = await folder.snapshot(null).finally(() => folder.remove());
  return repository.commit(tree, [], "The folder as the goal found it\n");
}

/** Takes in what changed outside any turn, so that no turn is blamed for it. Returns the goal as it then is. */
export async function followFolder(ctx: WorkContext, goal: Goal): Promise<Goal> {
  if (!goal.in_place) return goal;
  const { rt, turnId } = ctx;
  const { tree } = await checkWorkspace(ctx, goal).snapshot(goal.tip, ctx.secrets);
  if ((await rt.repository.files(goal.tip, tree)).length === 0) return goal;
  const commit = await rt.repository.commit(tree, [goal.tip], "Changes made outside any turn\n");
  return changeGoal(rt, goal.id, async (tx) => {
    const live = await liveTurnInPlace(tx.sql);
    if (tx.goal.tip !== goal.tip || (live?.id ?? null) !== turnId) return tx.goal;
    if (turnId) await updateHeldTurn(tx, turnId, rt.runner, { base: commit });
    if (tx.goal.status === "done") await outdateChecks(tx, "the folder changed");
    return Object.assign(tx.goal, { tip: commit });
  });
}

/** The change is in the owner's folder already, so they are asked however the turn ended. */
export function breachInPlace(files: ChangedFile[], goal: Goal, todo: Todo, turnId: string): GateDraft | null {
  const breach = breachOfScope(files, goal, todo);
  const asked = breach ? `${breach} Allow them?` : askBefore(files, goal, todo)?.question;
  const question = `${asked}\nThe change is in your folder. To take it back: loopx turn undo ${turnId}`;
  return asked ? { cause: { type: "folder_changed" }, question, blocks: [todo.id] } : null;
}
