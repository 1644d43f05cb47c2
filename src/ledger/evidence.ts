import type { Evidence } from "../kernel/records.ts";
import { evidence, type Packed, pack, putBlob } from "../store/evidence.ts";
import type { GoalTx } from "./ledger.ts";

export type EvidenceDraft = Pick<Evidence, "kind" | "name"> &
  Partial<Pick<Evidence, "commit" | "passed" | "meant_to_fail" | "remark" | "duration_ms">> & {
    content: string | Packed;
    /** Whether a gate that opens now should show this evidence. */
    explains?: boolean;
    /** Whether it is a check that passed only when it was run again. */
    flaky?: boolean;
  };

export async function addEvidence(tx: GoalTx, turnId: string | null, draft: EvidenceDraft): Promise<Evidence> {
  const { content, explains: _explains, flaky: _flaky, ...fields } = draft;
  const packed = typeof content === "string" ? pack(content) : content;
  const number = await evidence.nextNumber(tx.sql);
  const record: Evidence = {
    id: `e${number}`,
    number,
    goal_id: tx.goal.id,
    turn_id: turnId,
    commit: null,
    passed: null,
    meant_to_fail: false,
    remark: null,
    duration_ms: null,
    stale: null,
    ...fields,
    hash: await putBlob(tx.sql, packed),
    size: packed.size,
    created_at: tx.sql.now,
  };
  await evidence.insert(tx.sql, record);
  tx.goal.evidence_count++;
  return record;
}

/** Adds evidence that no other event accounts for, with an event of its own. */
export async function announceEvidence(tx: GoalTx, turnId: string | null, draft: EvidenceDraft): Promise<Evidence> {
  const record = await addEvidence(tx, turnId, draft);
  await tx.emit({ type: "evidence_added", evidence_id: record.id, name: record.name });
  return record;
}

/** Returns the id of the piece that best explains a gate: the last failed run, or else the diff or the log. */
export async function addAllEvidence(
  tx: GoalTx,
  turnId: string | null,
  drafts: EvidenceDraft[],
): Promise<string | null> {
  const added: Evidence[] = [];
  for (const draft of drafts) added.push(await addEvidence(tx, turnId, draft));
  const telling =
    added[drafts.findLastIndex(({ explains }) => explains)] ??
    added.findLast(({ passed, meant_to_fail }) => passed === false && !meant_to_fail) ??
    added.find(({ kind }) => kind === "diff") ??
    added.find(({ kind }) => kind === "log");
  return telling?.id ?? null;
}
