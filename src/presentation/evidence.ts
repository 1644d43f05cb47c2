import { formatDuration, formatSize } from "../kernel/amounts.ts";
import { oneLine } from "../kernel/text.ts";
import type { evidenceList } from "../operations/evidence.ts";
import type { OutputOf } from "../operations/operation.ts";
import type { EvidenceView } from "../operations/views.ts";
import { listing, next, paint, paragraphs } from "./layout.ts";

function outcomeOf({ passed, meant_to_fail, size }: EvidenceView): string {
  if (passed === null) return formatSize(size);
  if (meant_to_fail) return passed ? "passed" : "failed";
  return passed ? paint.green("passed") : paint.red("failed");
}

export function evidenceRow(evidence: EvidenceView): string[] {
  const { id, kind, name, passed, commit, remark, duration_ms, stale } = evidence;
  const result = stale ? paint.yellow("stale") : outcomeOf(evidence);
  const aside = [
    commit && `on ${commit.slice(0, 7)}`,
    stale && `${passed ? "passed" : "failed"} before ${stale}`,
    remark,
    duration_ms && formatDuration(duration_ms),
  ]
    .filter(Boolean)
    .join(", ");
  return [id, kind, result, oneLine(name, 70) + (aside && paint.dim(`  ${aside}`))];
}

export function showEvidenceList(page: OutputOf<typeof evidenceList>): string {
  const last = page.evidence.at(-1);
  if (!last) return paragraphs("There is no evidence yet.", next("loopx run"));
  const rows = page.evidence.map((each) => evidenceRow(each).toSpliced(1, 0, each.turn_id ?? "-"));
  return listing(page, rows, `loopx evidence show ${last.id}`);
}

export function showEvidenceAdded({ evidence }: { evidence: EvidenceView }): string {
  return paragraphs(
    `Kept ${evidence.name} (${formatSize(evidence.size)}) as ${evidence.id}.`,
    next(`loopx evidence show ${evidence.id}`),
  );
}
