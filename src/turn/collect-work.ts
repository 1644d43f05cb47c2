// Between steps 4 and 5: the agent's files become a commit, and a turn that asks to land nothing gets its verdict.

import { commitMessage } from "../kernel/commit-message.ts";
import type { GateDraft } from "../kernel/gates.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import { type Goal, isInspection, isPlanning, isReadOnly, type Todo, type Turn } from "../kernel/records.ts";
import { someOf } from "../kernel/text.ts";
import { failed, type Interruption, UNREAD, type Verdict, workAt } from "../kernel/verdict.ts";
import { findGoal, findTodo, findTurn } from "../ledger/find.ts";
import { changedCommit, type Snapshot, takeSnapshot, whyWithheld } from "../project/snapshot.ts";
import { collectInspection } from "./collect-inspection.ts";
import { collectPlan } from "./collect-plan.ts";
import { keepEditedLoans } from "./edited-loans.ts";
import { collectReview } from "./held-work.ts";
import { endAndRethrow } from "./interruption.ts";
import type { LiveTurn } from "./live-turn.ts";
import { screenResult } from "./screen-result.ts";
import { type WriteBack, writeBack } from "./steps/write-back.ts";
import type { AgentReport, Candidate, Conclusion } from "./values.ts";

export function collectWork(live: LiveTurn, report: AgentReport): Promise<Candidate | Conclusion> {
  return collect(live, report).catch((error) =>
    endAndRethrow(live, error, (verdict) => endTurn(live, { ...report, verdict })),
  );
}

/** Ends a turn that lands nothing, and keeps what is in its workspace. */
export async function endTurn(live: LiveTurn, report: AgentReport & { verdict: Interruption }): Promise<WriteBack> {
  return writeBack(live, { verdict: report.verdict, ...(await collect(live, report)) });
}

async function collect(live: LiveTurn, report: AgentReport): Promise<Candidate | Conclusion> {
  const { rt, workspace } = live;
  const { goal, turn, todo } = await rt.db.read(async (sql) => ({
    goal: await findGoal(sql, live.goal.id),
    turn: await findTurn(sql, live.turnId),
    todo: await findTodo(sql, live.turn.todo_id),
  }));
  const isElsewhere = turn.machine !== rt.runner.machine;
  const { verdict, startingTree, ...details } = report;
  const unread = { ...details, work: UNREAD, retireWorkspace: report.retireWorkspace || isElsewhere };
  if (isReadOnly(turn)) {
    if (!unread.retireWorkspace) workspace.tidy(false);
    if (isInspection(todo)) return collectInspection(live, unread, verdict);
    return isPlanning(todo) ? collectPlan(live, unread, verdict) : collectReview(live, todo, unread, verdict);
  }
  if (verdict && !turn.began) return { ...unread, verdict };
  if (isElsewhere) {
    if (verdict)
      return { ...unread, verdict: withDetail(verdict, `What it had not yet kept is on machine ${turn.machine}.`) };
    return screenResult(live, { ...unread, result: report.result, snapshot: null, message: "" });
  }

  const message = commitMessage(turn, todo, {
    ...report.result,
    summary: report.result?.summary ?? report.summary ?? null,
  });
  const snapshot = await takeSnapshot(live, workspace, turn, todo, message);
  live.notices.push(...keepEditedLoans(live));
  if ("outcome" in snapshot)
    return { ...unread, retireWorkspace: true, verdict: verdict ? withDetail(verdict, snapshot.detail) : snapshot };
  if (!unread.retireWorkspace) workspace.tidy(Boolean(report.result?.wait));
  const gate = gateAfterChange(snapshot, goal, todo, turn);
  const kept = { ...unread, snapshot, work: workAt(changedCommit(snapshot)), gate };
  const withheld = whyWithheld(snapshot);
  if (verdict) {
    const changed = (await rt.repository.files(startingTree ?? turn.base, snapshot.commit)).length > 0;
    // A host that changed files did run, so the turn is charged whatever the host reported.
    if (changed || withheld) return { ...kept, verdict: withDetail(verdict, withheld?.detail), charged: true };
    // Earlier work that the agent did not touch is kept as it was, so that the next brief says where it conflicts.
    return { ...kept, verdict, work: startingTree ? workAt(todo.kept) : kept.work };
  }
  if (snapshot.nested.length > 0 && report.result.outcome !== "blocked") {
    const detail = `A nested git repository cannot land: ${someOf(snapshot.nested)}. Its .git was removed; keep its files as plain ones, or delete them.`;
    return { ...kept, verdict: failed("out_of_scope", detail) };
  }
  const screened = await screenResult(live, { ...kept, result: report.result, message });
  if (!withheld) return screened;
  // The owner still gets the agent's question, which may be about these very files.
  const asks = "verdict" in screened && screened.verdict.outcome === "blocked";
  return { ...screened, verdict: asks ? withDetail(screened.verdict, withheld.detail) : withheld };
}

function withDetail<T extends Verdict>(verdict: T, more: string | undefined): T {
  return { ...verdict, detail: [verdict.detail, more].filter(Boolean).join(" ") };
}

/** The owner is asked about a change that has reached their folder, however the turn ended. */
function gateAfterChange({ change }: Snapshot, goal: Goal, todo: Todo, turn: Turn): GateDraft | null {
  const asked = isolationRulesOf(goal).askAfter(change.files, goal, todo);
  const question = `${asked}\nThe change is in your folder. To take it back: loopx turn undo ${turn.id}`;
  return asked ? { cause: { type: "folder_changed" }, question, blocks: [todo.id] } : null;
}
