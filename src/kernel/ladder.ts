// How repeated failure escalates from work to repair to replan, and the limits that end every loop.

import { LIMITS, TIMING } from "./limits.ts";
import { type Goal, isInspection, isPlanning, isWork, type Mode, type Todo, type Turn } from "./records.ts";
import { awaitsReview, isLastAttempt } from "./routing.ts";

export type Counts = Pick<Todo, "attempts" | "turns" | "interruptions" | "handoffs">;
export const FRESH_COUNTS: Counts = { attempts: 0, turns: 0, interruptions: 0, handoffs: 0 };

export function modeFor(todo: Todo, goal: Goal): Mode {
  if (isPlanning(todo)) return "plan";
  if (isInspection(todo)) return "inspect";
  if (awaitsReview(todo, goal)) return "review";
  if (todo.attempts === 0) return "work";
  return isLastAttempt(todo, goal) ? "replan" : "repair";
}

/** A stop is the owner's doing and a usage limit ends by itself, so neither can make an endless loop. */
export function countsTowardsGuards({ reason }: Pick<Turn, "reason">): boolean {
  return reason !== "stopped" && reason !== "rate_limited";
}

/** How a turn went, beyond its outcome: its work landed, it made more tests pass than any before, or a flake failed it. */
export type Merit = "landed" | "advanced" | "flaky" | null;

/** Only work that lands, or that makes more tests pass, ends a run of failures. */
export function countsAfter(counts: Counts, turn: Pick<Turn, "outcome" | "reason">, merit: Merit): Counts {
  const { attempts, turns, interruptions, handoffs } = counts;
  if (merit === "advanced") return { ...FRESH_COUNTS, handoffs };
  if (!countsTowardsGuards(turn)) return { attempts, turns, interruptions, handoffs };
  return {
    attempts: merit === "landed" ? 0 : attempts + Number(turn.outcome === "failed" && merit !== "flaky"),
    turns: turns + 1,
    interruptions: turn.outcome === "interrupted" ? interruptions + 1 : 0,
    handoffs,
  };
}

/** Why the owner must look at this todo before it runs again. */
export function whyStuck(counts: Counts, goal: Goal): string | null {
  if (counts.attempts >= goal.max_attempts) {
    return counts.attempts === 1 ? "failed" : `failed ${counts.attempts} times in a row`;
  }
  if (counts.interruptions >= LIMITS.interruptionsInRow)
    return `was interrupted ${counts.interruptions} times in a row`;
  if (counts.handoffs >= LIMITS.handoffsPerTodo) return `was handed off ${counts.handoffs} times`;
  if (counts.turns >= LIMITS.turnsPerTodo) return `is not done after ${counts.turns} turns`;
  return null;
}

/** Todos that agents or LoopX add could otherwise keep a goal alive for ever, by finishing with no change. */
export function countsAsFinished(todo: Todo, turn: Pick<Turn, "outcome" | "commit">): boolean {
  const asked = todo.origin === "owner" || todo.origin === "objective" || !isWork(todo);
  return turn.outcome === "done" && (asked || turn.commit !== null);
}

/** When a rate-limited agent may run again. A reset time in the past would cause a tight loop, so it is ignored. */
export function cooldownEnd(now: number, refusals: number, resetsAt: number | undefined): number {
  if (resetsAt !== undefined && resetsAt > now) return resetsAt;
  return now + Math.min(TIMING.firstBackoffMs * 2 ** refusals, TIMING.longestBackoffMs);
}
