// What LoopX concludes about a turn, whatever the agent claimed.
import type { GateDraft } from "./gates.ts";
import { LIMITS } from "./limits.ts";
import type { Colour, FailureReason, Goal, InterruptionReason, Todo, Turn, TurnResult } from "./records.ts";
import type { Baseline, Loss } from "./tests/baseline.ts";
import type { TestEvidence } from "./tests/evidence.ts";
import type { TestCounts } from "./tests/observation.ts";

/** What a turn left in its workspace. It is `unread` when no snapshot was taken. */
export type Work = { type: "unread" } | { type: "unchanged" } | { type: "changed"; commit: string };

export const UNREAD: Work = { type: "unread" };
export const workAt = (commit: string | null): Work => (commit ? { type: "changed", commit } : { type: "unchanged" });
export const commitOf = (work: Work): string | null => (work.type === "changed" ? work.commit : null);

/** What a turn's run of the owner's check says of its tests. */
export interface TestProgress {
  tests?: TestCounts | null;
  /** How many of the owner's failing tests pass. It is set only if that is more than in any earlier turn of the todo. */
  fixed?: number;
}

/** What is recorded of its tests when work lands. */
export interface TestFindings {
  baselines: Baseline[];
  /** Its new and changed tests. */
  shown: TestEvidence[];
  /** The tests that match each name in the result's `met`. */
  named: Map<string, TestEvidence[]>;
  /** The losses that are left to the goal's acceptance. */
  lost: Loss[];
}

export interface Landing extends TestProgress {
  outcome: "done" | "progress";
  /** Null when nothing changed. */
  commit: string | null;
  /** The paths that it changes. */
  paths: string[];
  /** Null when the goal's check was not run. */
  goalCheck: Colour | null;
  /** Whether the todo's check proves nothing: it needed unapproved changes to protected files, or tests were lost. */
  unproven: boolean;
  /** The goal's approved commit, with what was approved for this todo. */
  approved: string;
  /** What the work was validated against; see `validationKeyOf`. */
  validationKey: string;
  /** The same files on the owner's rewritten history, which the goal moves to in place of `commit`. */
  rebased?: Pick<Goal, "base" | "tip">;
  /** A remark on the work. */
  detail?: string;
  /** A recipe's own measurement verifies the todo, in place of a check. */
  proven?: boolean;
  findings?: TestFindings;
}

export interface Failure extends TestProgress {
  outcome: "failed";
  reason: FailureReason;
  detail: string;
  /** The files in which it conflicts with the tip. */
  contested?: string[];
  /** Whether the check passed when it was run again. */
  flaky?: true;
}

export interface Interruption {
  outcome: "interrupted";
  reason: InterruptionReason;
  detail: string;
  gate?: GateDraft;
  /** Set when the provider refused the request, so that the agent is paused for a while. */
  cooldown?: { resetsAt: number | undefined };
}

export interface Block {
  outcome: "blocked";
  /** Null when the gate is open already. */
  gate: GateDraft | null;
  /** The work is finished, and needs no host once the gate is decided. */
  finished: boolean;
  detail: string | null;
}

/** The work is kept off the branch, for the todo's next turn. */
export interface Deferral {
  outcome: "progress" | "waiting";
  until: "handed_off" | "woken" | "reviewed" | "finished" | "reread";
  detail: string | null;
}

export type Verdict = Landing | Failure | Interruption | Block | Deferral;

export function isLanding(verdict: Verdict): verdict is Landing {
  return "validationKey" in verdict;
}

/** Whether the turn made more of the owner's tests pass than any before it. Only the quota bounds such turns. */
export const advances = (verdict: Verdict): boolean => "fixed" in verdict;

/** The todo is done, and the tip stays where it is. */
export function doneWithoutLanding(goal: Goal, todo: Todo, detail: string): Landing {
  const nothing = { commit: null, paths: [], goalCheck: null, unproven: true };
  return { outcome: "done", ...nothing, approved: goal.approved, validationKey: validationKeyOf(goal, todo), detail };
}

/** The verdict on partial work, where a recipe lets only finished work land. */
export const KEPT_UNTIL_FINISHED: Deferral = {
  outcome: "progress",
  until: "finished",
  detail: "Its work is kept, and lands only once the todo is done.",
};

/** The verdict on work that was done for an objective or a todo that has other words now. */
export const KEPT_UNTIL_REREAD: Deferral = {
  outcome: "progress",
  until: "reread",
  detail: "The owner changed the objective or the todo meanwhile. The work is kept, for a turn that has the new words.",
};

/** The verdict on a plan that would undo what the owner did while it was being made. */
export const PLAN_OVERTAKEN: Deferral = {
  outcome: "progress",
  until: "reread",
  detail: "The owner changed the objective, the spec or the plan meanwhile, so the next turn plans with those changes.",
};

/** Whether the work lands with this verdict, or could land later with no other turn at it. */
export function leadsToLanding(verdict: Verdict): boolean {
  if ("until" in verdict) return verdict.until === "reviewed";
  return verdict.outcome === "blocked" ? verdict.finished : isLanding(verdict);
}

/** Whether a repair of a conflict is under way in any of these paths. */
export function mustGiveWay(turnId: string, paths: string[], live: Turn[]): boolean {
  return live.some((other) => other.id !== turnId && other.right_of_way.some((path) => paths.includes(path)));
}

export function failed(reason: FailureReason, detail: string): Failure {
  return { outcome: "failed", reason, detail };
}

export function interrupted(reason: InterruptionReason, detail: string): Interruption {
  return { outcome: "interrupted", reason, detail };
}

/** Everything that a validation depends on. If it differs at the commit point, the validation is repeated. */
export function validationKeyOf(goal: Goal, todo?: Todo): string {
  const workspace = [goal.tip, goal.setup, goal.setup_reads, goal.dir, goal.copy, goal.link];
  const protection = [goal.approved, goal.protect, goal.protection_waived, goal.refused, goal.may_change];
  const rules = [goal.check, goal.test_results, goal.test_report, goal.scope, goal.ask_before, goal.reviewer];
  return JSON.stringify([
    workspace,
    protection,
    rules,
    todo && [todo.check, todo.scope, todo.approvals, todo.approved_losses],
  ]);
}

/** Returns the verdict that a result gets before any check runs, or null if it goes on to validation. */
export function judgeResult(
  result: TurnResult,
  todo: Todo,
  asked: boolean,
  handedOff: boolean,
): Failure | Block | Deferral | null {
  if (result.todos.length > 0 && todo.depth >= LIMITS.parentLevels) {
    const limit = `the limit of ${LIMITS.parentLevels} levels of parents`;
    return failed("bad_result", `The result adds todos, but this todo is at ${limit}. Do it without splitting.`);
  }
  if (result.outcome !== "blocked" && !asked) {
    if (result.wait) return { outcome: "waiting", until: "woken", detail: null };
    const handoff = result.handoff ?? (handedOff ? todo.handoff : null);
    return (
      handoff && { outcome: "progress", until: "handed_off", detail: `Handed to ${handoff.to}. ${handoff.note}`.trim() }
    );
  }
  const question = result.question ?? (result.summary && !asked ? { text: result.summary, options: [] } : null);
  const gate: GateDraft | null = question && {
    cause: { type: "asked", kind: "question" },
    question: question.text,
    options: question.options,
    blocks: [todo.id],
  };
  return { outcome: "blocked", gate, finished: false, detail: gate ? null : "It waits for the gate that it opened." };
}

/** Whether a turn that changed no file still did something. A `done` must then pass the todo's check too. */
export function standsWithoutChange(result: TurnResult, todo: Todo, addedTodos: boolean): boolean {
  if (result.outcome === "progress") return addedTodos || result.amend.length > 0 || Boolean(result.plan?.approach);
  return result.summary !== null || todo.check_at_start === "red";
}
