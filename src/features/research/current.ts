// What holds on a goal's tip now. The stored figures and results are those of their time, and an undo leaves them.

import type { Goal } from "../../kernel/records.ts";
import { findTurn } from "../../ledger/find.ts";
import type { Sql } from "../../store/database.ts";
import { type Best, type Experiment, experiments, type ShownResult, studyState } from "./store.ts";

export type CurrentExperiment = Omit<Experiment, "result"> & { result: ShownResult };

/** Identifies what a figure was measured on: the commit, and how its workspace was prepared. */
export function groundOf({ setup, copy, link }: Goal, commit: string): string {
  return JSON.stringify([commit, setup, copy, link]);
}

/** The figures of the goal's tip, or null if it has moved since they were measured. */
export async function bestOf(sql: Sql, { id, tip }: Goal): Promise<Best | null> {
  const { best } = await studyState.get(sql, id);
  return best && JSON.parse(best.ground)[0] === tip ? best : null;
}

/** Oldest first. */
export async function experimentsOf(sql: Sql, goalId: string, limit?: number): Promise<CurrentExperiment[]> {
  const found: CurrentExperiment[] = [];
  for (const each of await experiments.latest(sql, goalId, limit)) {
    const isUndone = each.result === "promoted" && (await findTurn(sql, each.turn_id)).undone;
    found.push(isUndone ? { ...each, result: "undone", why: `${each.why} The owner has undone it.` } : each);
  }
  return found;
}

/** The latest promotion that the owner has not undone. */
export async function lastPromotion(sql: Sql, goalId: string): Promise<CurrentExperiment | null> {
  return (await experimentsOf(sql, goalId)).findLast(({ result }) => result === "promoted") ?? null;
}
