import type { Spec } from "../kernel/records.ts";
import type { Packed } from "../store/evidence.ts";
import { addEvidence } from "./evidence.ts";
import type { GoalTx } from "./ledger.ts";

export interface SpecDraft {
  name: string;
  content: Packed;
}

/** Stores the files that the goal does not have yet, and returns the list that names them all. */
export async function storeSpecs(tx: GoalTx, drafts: SpecDraft[]): Promise<Spec[]> {
  const specs: Spec[] = [];
  for (const { name, content } of drafts) {
    const same = tx.goal.specs.find((spec) => spec.name === name && spec.hash === content.hash);
    const evidence_id = same?.evidence_id ?? (await addEvidence(tx, null, { kind: "spec", name, content })).id;
    specs.push({ name, evidence_id, hash: content.hash, size: content.size });
  }
  return specs;
}
