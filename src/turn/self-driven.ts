// The two halves of a turn for an agent that drives itself: claim is steps 1 to 3, complete is 5 to 7.

import { existsSync } from "node:fs";
import { contextOutsideTurns, secretsOf } from "../checks/context.ts";
import type { Handoff, Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { BARE_RESULT } from "../kernel/result.ts";
import { interrupted } from "../kernel/verdict.ts";
import type { Assessment } from "../ledger/assessment.ts";
import { addEvidence } from "../ledger/evidence.ts";
import { findGoal, findTodo, findTurn } from "../ledger/find.ts";
import { changeGoal, type GoalTx } from "../ledger/ledger.ts";
import { leaseLost, saveTurn, takeCharge } from "../ledger/turns.ts";
import { commitMessage, keep, takeSnapshot } from "../project/snapshot.ts";
import { revalidate } from "./held-work.ts";
import type { LiveTurn } from "./live-turn.ts";
import { evidenceFile, noteReportedUsage, readResult, takeResult } from "./result-file.ts";
import { afterTurn, claimNext } from "./run-once.ts";
import type { Runtime } from "./runtime.ts";
import { prepare } from "./steps/prepare.ts";
import { reconcile, timeOfClaim } from "./steps/reconcile.ts";
import { conclude, supervise } from "./supervise.ts";

export interface Handover {
  turn: Turn;
  brief: string;
  workspace: string;
}

export interface SelfClaim {
  goalId: string;
  agentId: string;
  todoId: string | undefined;
  leaseMs: number;
}

export async function claimTodo(rt: Runtime, wish: SelfClaim): Promise<Handover> {
  const { goalId, agentId, todoId, leaseMs } = wish;
  await reconcile(rt, goalId);
  const claim = await claimNext(rt, goalId, { requester: { agentId, selfDriven: true }, todoId });
  if (claim.type === "unclaimed") throw nothingToClaim(claim.assessment);
  if (claim.type === "replayed") throw new Error("A claim with no instance id cannot be a replay.");
  if (claim.turn.kind === "held") {
    await afterTurn(rt, await supervise(rt, claim.turn, (live) => revalidate(live, claim.todo)));
    rt.signal.throwIfAborted();
    return claimTodo(rt, wish);
  }
  let handed: Omit<Handover, "turn"> | undefined;
  const turn = await supervise(rt, claim.turn, async (live) => {
    const prepared = await prepare(live, claim.todo, leaseMs);
    if ("outcome" in prepared) await live.end(prepared);
    else handed = { brief: prepared.brief, workspace: live.workspace.path };
  });
  if (!handed) {
    throw new Refusal("nothing_to_claim", `No workspace could be prepared. ${turn.detail}`, "See why: loopx status");
  }
  return { turn, ...handed };
}

export function nothingToClaim({ decision }: Assessment): Refusal {
  return decision.state === "throttled"
    ? new Refusal("quota_exhausted", decision.reason, "Ask for more: loopx quota request --turns 10")
    : new Refusal("nothing_to_claim", `There is nothing to claim. ${decision.reason}`, "See why: loopx status");
}

/** The fence for an agent that drives itself. */
export async function leasedTurn(tx: GoalTx, id: string): Promise<Turn> {
  const turn = await findTurn(tx.sql, id);
  if (turn.kind !== "claimed" && turn.outcome === null) {
    const hint = `Its agent answers by exiting. To end it: loopx turn stop ${id}`;
    throw new Refusal("wrong_state", `Turn ${id} is run by LoopX, not claimed.`, hint);
  }
  if (turn.outcome !== null || turn.runner !== null) throw leaseLost(turn);
  if (turn.stop_requested) throw leaseLost({ ...turn, outcome: "interrupted", reason: "stopped" });
  if (turn.lease_until <= tx.sql.now) throw leaseLost({ ...turn, outcome: "interrupted", reason: "lease_expired" });
  return turn;
}

/** Once this process has taken charge, the lease cannot end under it, however long the checks take. */
async function takeBack(rt: Runtime, seen: Turn, work: (live: LiveTurn) => Promise<Turn>): Promise<Turn> {
  const turn = await changeGoal(rt, seen.goal_id, async (tx) => {
    const leased = await leasedTurn(tx, seen.id);
    return takeCharge(tx, leased, rt.runner, timeOfClaim(leased, tx.sql.now));
  }).catch(async (error) => {
    // A workspace that went back to the pool is another turn's to read.
    const ended = await rt.db.read((sql) => findTurn(sql, seen.id));
    const isRetired = ended.outcome === null || ended.reason === "lease_expired" || ended.stop_requested;
    if (error instanceof Refusal && error.code === "lease_lost" && isRetired) await keepLateWork(rt, seen.id);
    throw error;
  });
  return supervise(rt, turn, work);
}

/** Its agent drove itself, or it was settled by a machine that could not read its workspace. */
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
  if (goal.in_place || turn.mode === "review") return true;
  if (turn.machine !== rt.runner.machine) return false;
  const wasHandedOff = turn.outcome === "progress" && turn.commit === null;
  if (!mayHaveLateWork(turn) || (turn.outcome !== "interrupted" && !wasHandedOff)) return false;
  const ctx = contextOutsideTurns(rt, goal);
  const snapshot = await takeSnapshot(
    ctx,
    rt.workspace(goal, turn.workspace),
    turn,
    todo,
    commitMessage(turn, todo, null),
  );
  if ("outcome" in snapshot) return false;
  if ((await rt.repository.files(turn.kept ?? turn.base, snapshot.commit)).length === 0) return true;
  const kept = keep(rt, turn, snapshot);
  await rt.remote?.push(goal.id, [kept]);
  await changeGoal(rt, turn.goal_id, async (tx) => {
    await saveTurn(tx, turn, { kept });
    const { id, name } = await addEvidence(tx, turn.id, {
      kind: "diff",
      name: "late.diff",
      content: ctx.secrets.redact(snapshot.change.patch),
    });
    await tx.emit({ type: "evidence_added", evidence_id: id, name });
  });
  return true;
}

export interface Completion {
  summary: string | undefined;
  evidenceFiles: string[];
  resultFile: string | undefined;
}

export async function completeTodo(
  rt: Runtime,
  seen: Turn,
  { summary, evidenceFiles, resultFile }: Completion,
): Promise<Turn> {
  if (seen.outcome === null && seen.machine !== rt.runner.machine) {
    const message = `The workspace of turn ${seen.id} is on machine ${seen.machine}.`;
    throw new Refusal(
      "wrong_state",
      message,
      `Complete it there, or give it up: loopx todo release --turn-id ${seen.id}`,
    );
  }
  // A mistyped path is refused while the claim still stands.
  const secrets = secretsOf(rt, await rt.db.read((sql) => findGoal(sql, seen.goal_id)));
  const evidence = evidenceFiles.map((path) => evidenceFile(path, secrets));
  if (resultFile !== undefined && !existsSync(resultFile)) {
    throw new Refusal("not_found", `There is no file ${resultFile}.`, "Check the path given to --result.");
  }
  const turn = await takeBack(rt, seen, (live) => {
    const result = readResult(resultFile ?? live.workspace.resultFile, secrets);
    live.evidence.push(...evidence);
    live.reportUsage(result.usage);
    const problem = takeResult(live, result);
    if (live.claim && summary) live.claim = { ...live.claim, summary: secrets.redact(summary) };
    return conclude(live, problem);
  });
  await afterTurn(rt, turn);
  return turn;
}

export function releaseClaim(rt: Runtime, seen: Turn): Promise<Turn> {
  return takeBack(rt, seen, (live) => conclude(live, interrupted("stopped", "Its agent released it.")));
}

export function handOffClaim(rt: Runtime, seen: Turn, handoff: Handoff, byItsAgent: boolean): Promise<Turn> {
  return takeBack(rt, seen, (live) => {
    // An agent whose todo is taken from it does not know that yet, and may go on writing.
    live.retireWorkspace = !byItsAgent;
    noteReportedUsage(live);
    live.claim = { ...BARE_RESULT, outcome: "progress", handoff };
    return conclude(live, null);
  });
}
