// One governed turn. It never sleeps and never takes a second; a controller does that.

import type { Turn } from "../kernel/records.ts";
import { type ClaimRequest, type ClaimResult, claimTurn } from "../ledger/claim.ts";
import { findGoal } from "../ledger/find.ts";
import { changeGoal } from "../ledger/ledger.ts";
import { workspacesFolder } from "../project/project.ts";
import { finishIfDue, runGoalChecks } from "./goal-checks.ts";
import { revalidate } from "./held-work.ts";
import { requesterOf, requireCommitsOf } from "./requester.ts";
import type { Runtime } from "./runtime.ts";
import { prepare } from "./steps/prepare.ts";
import { reconcile } from "./steps/reconcile.ts";
import { runHost } from "./steps/run-host.ts";
import { updateBranch } from "./steps/update-branch.ts";
import { conclude, supervise } from "./supervise.ts";

export interface TurnRequest {
  goalId: string;
  agentId?: string | undefined;
  instanceId?: string | undefined;
}

export interface RunOnceOutput {
  ran: boolean;
  replayed: boolean;
  turn: Turn | null;
}

export async function runOnce(rt: Runtime, { goalId, agentId, instanceId }: TurnRequest): Promise<RunOnceOutput> {
  await reconcile(rt, goalId);
  const claim = await claimNext(rt, goalId, { requester: requesterOf(rt, agentId), instanceId });
  if (claim.type === "replayed") return { ran: false, replayed: true, turn: claim.turn };
  if (claim.type === "unclaimed") return { ran: false, replayed: false, turn: null };

  const turn = await supervise(rt, claim.turn, async (live) => {
    if (!claim.agent) return revalidate(live, claim.todo);
    const prepared = await prepare(live, claim.todo);
    if ("outcome" in prepared) return live.end(prepared);
    return conclude(live, await runHost(live, claim.agent, prepared));
  });
  await afterTurn(rt, turn);
  return { ran: true, replayed: false, turn };
}

export async function afterTurn(rt: Runtime, { goal_id, outcome }: Turn): Promise<void> {
  if (outcome === "waiting") await reconcile(rt, goal_id);
  await updateBranch(rt, goal_id);
  await finishIfDue(rt, goal_id);
}

/** Step 2. A first trial or final checks that are due run on the way, since they decide what there is to claim. */
export async function claimNext(
  rt: Runtime,
  goalId: string,
  wanted: Pick<ClaimRequest, "requester" | "todoId" | "instanceId">,
): Promise<ClaimResult> {
  // Before the claim, so that a machine that cannot get them holds no todo up.
  if (rt.project.connection) await requireCommitsOf(rt, await rt.db.read((sql) => findGoal(sql, goalId)));
  for (;;) {
    const mine = { turnId: rt.newTurnId(), runner: rt.runner, workspacesFolder: workspacesFolder(rt.project, goalId) };
    const claim = await changeGoal(rt, goalId, (tx) => claimTurn(tx, { ...mine, ...wanted }));
    if (claim.type === "claimed") rt.observe({ type: "turn_started", turn: claim.turn, todo: claim.todo });
    if (claim.type !== "unclaimed") return claim;
    const step = claim.assessment.decision.step?.type;
    if (step !== "try" && step !== "finish") return claim;
    await runGoalChecks(rt, goalId, step);
    if (rt.signal.aborted) return claim;
  }
}
