// A goal's changes to protected files, by all of the owner's checks.

import type { Goal } from "../kernel/records.ts";
import type { ProjectRuntime } from "../project/runtime.ts";
import { ownersChecks } from "../store/todos.ts";
import { outsideMayChange } from "./allowances.ts";
import { type ProtectedChange, protectedChanges } from "./protection.ts";

/** The changes between `since` and the tip. */
export async function protectedSince(
  { db, repository }: ProjectRuntime,
  goal: Goal,
  since: string,
): Promise<ProtectedChange[]> {
  const checks = [...(goal.check ? [goal.check] : []), ...(await db.read((sql) => ownersChecks(sql, goal.id)))];
  return protectedChanges(repository, { ...goal, approved: since }, goal.tip, checks);
}

/** The edits and deletions that the owner has neither approved, nor allowed beforehand. */
export async function unapprovedEdits(rt: ProjectRuntime, goal: Goal): Promise<ProtectedChange[]> {
  return outsideMayChange(goal, await protectedSince(rt, goal, goal.approved)).filter(
    ({ status }) => status !== "added",
  );
}
