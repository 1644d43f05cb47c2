// The list of protected files that briefs give. Making it reads every path of the project, so a goal keeps it.

import { createHash } from "node:crypto";
import { protectedPaths } from "../kernel/protected/changes.ts";
import type { Goal, Todo } from "../kernel/records.ts";
import type { GoalWrite } from "../ledger/ledger.ts";
import type { ProjectRuntime } from "../project/runtime.ts";
import { pack, putBlob, readBlob } from "../store/evidence.ts";
import { dependenciesOfAll, describeProtected } from "./protection.ts";

interface ProtectedList {
  names: string[];
  /** Keeps a list that had to be made anew. */
  save: GoalWrite;
}

/** The scripts of the todo's own check come first, then the goal's list. */
export async function protectedListOf(rt: ProjectRuntime, goal: Goal, todo: Todo): Promise<ProtectedList> {
  const { names, save } = await listOfGoal(rt, goal);
  const checks = todo.check_by_owner && todo.check !== goal.check ? [todo.check] : [];
  const own = await dependenciesOfAll(rt.repository, goal, checks);
  const scripts: string[] = [];
  for (const path of own.scripts.filter(protectedPaths(goal, own)))
    if ((await rt.repository.read(goal.approved, path)) !== null) scripts.push(path);
  return { names: [...new Set([...scripts, ...names])], save };
}

async function listOfGoal(rt: ProjectRuntime, goal: Goal): Promise<ProtectedList> {
  const { approved, protect, scope, setup, dir, check, protected_list: known } = goal;
  const key = createHash("sha256")
    .update(JSON.stringify([approved, protect, scope, setup, dir, check]))
    .digest("hex");
  if (known?.key === key) {
    const stored = await rt.db.read((sql) => readBlob(sql, known.hash));
    return { names: JSON.parse(stored.toString()), save: async () => {} };
  }
  const names = await describeProtected(rt.repository, goal, [check]);
  const packed = pack(JSON.stringify(names));
  return {
    names,
    async save(tx) {
      tx.goal.protected_list = { key, hash: await putBlob(tx.sql, packed) };
    },
  };
}
