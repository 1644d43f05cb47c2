// The list of protected files that briefs give. Making it reads every path of the project, so a goal keeps it.

import { createHash } from "node:crypto";
import type { Goal } from "../kernel/records.ts";
import type { GoalWrite } from "../ledger/ledger.ts";
import type { ProjectRuntime } from "../project/runtime.ts";
import { pack, putBlob, readBlob } from "../store/evidence.ts";
import { describeProtected } from "./protection.ts";

/** `save` keeps a list that had to be made anew. */
export async function protectedListOf(rt: ProjectRuntime, goal: Goal): Promise<{ names: string[]; save: GoalWrite }> {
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
