// How a goal's tests and criteria stand, in the few words that every view uses.
import { plural, someOf } from "../text.ts";
import type { Loss } from "./baseline.ts";
import type { EvidenceCounts, TestEvidence } from "./evidence.ts";
import type { TestCounts } from "./observation.ts";

/** The goal's check on its tip. */
export interface TestSummary {
  /** Null if it gave no results, so that only its exit code counts. */
  counts: TestCounts | null;
  /** Why there are none, if that is known. */
  unread: string | null;
  /** Whether reading changed the check's verdict, and so is turned off until the next trial. */
  disturbed: boolean;
  at_start: TestCounts | null;
  /** The tests that the goal added or changed, by how they fared without its change. */
  new_tests: EvidenceCounts;
  /** How many of the owner's tests fail, unless they have agents' edits that are not approved yet. */
  edited_away: number;
}

/** How many criteria one agent, or the owner, has confirmed. `own` counts those whose work it did itself. */
export interface Confirmation {
  by: string;
  count: number;
  own: number;
}

const joined = (parts: string[]): string =>
  parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : (parts[0] ?? "");

const VERBS: Record<keyof EvidenceCounts, [one: string, many: string]> = {
  failed: ["fails", "fail"],
  unloadable: ["cannot load", "cannot load"],
  passed: ["passes", "pass"],
  unreported: ["did not run", "did not run"],
};

/** Such as: Without the change, 24 new ones fail, 7 cannot load and 1 passes. The first count takes the noun. */
export function describeEvidence(counts: EvidenceCounts, noun: string): string {
  const parts = (Object.keys(VERBS) as (keyof EvidenceCounts)[])
    .filter((outcome) => counts[outcome] > 0)
    .map((outcome, at) => {
      const count = counts[outcome];
      return `${at === 0 ? plural(count, noun) : count} ${VERBS[outcome][count === 1 ? 0 : 1]}`;
    });
  return parts.length > 0 ? `Without the change, ${joined(parts)}.` : "";
}

export function describeCounts({ passed, failed, skipped }: TestCounts): string {
  const parts = [
    `${passed} ${passed === 1 ? "passes" : "pass"}`,
    failed > 0 && `${failed} ${failed === 1 ? "fails" : "fail"}`,
    skipped > 0 && `${skipped} skipped`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function describeTests({ counts, unread, at_start, new_tests, edited_away }: TestSummary): string {
  if (!counts) return `No results, so only the exit code counts.${unread ? ` ${unread}` : ""}`;
  const isAsAtStart = at_start === null || describeCounts(at_start) === describeCounts(counts);
  const passedThen = `${at_start?.passed}${counts.failed + counts.skipped > 0 ? " passed" : ""}`;
  const start = isAsAtStart ? "" : ` (${passedThen} at the start)`;
  // Once the check passes, acceptance shows the edits that it needs.
  const edited =
    counts.failed > 0 && edited_away > 0 && `Without agents' edits to your tests, ${edited_away} more would fail.`;
  return [`${describeCounts(counts)}${start}.`, describeEvidence(new_tests, "new one"), edited]
    .filter(Boolean)
    .join(" ");
}

/** Such as: 5 of 6 tested; all 6 confirmed by strong. It is empty for a goal with no criteria. */
export function describeCriteria(
  { open, claimed, tested }: Record<"open" | "claimed" | "tested", number>,
  confirmations: Confirmation[],
): string {
  const total = open + claimed + tested;
  if (total === 0 || open === total) return total === 0 ? "" : `${open} open`;
  const confirmed = confirmations.map(({ by, count, own }) => {
    const ownWork = own === 0 ? "" : `, who did the work${own < count ? ` on ${own} of them` : ""}`;
    return `${count === total && total > 1 ? "all " : ""}${count} confirmed by ${by === "owner" ? "the owner" : by}${ownWork}`;
  });
  return [`${tested} of ${total} tested${open > 0 ? `, ${open} open` : ""}`, ...confirmed].join("; ");
}

/** Such as: 10 of 12 in all, 0 of 2 in test/a.js. */
export function describeLosses(losses: Loss[]): string {
  return someOf(losses.map(({ file, before, after }) => `${after} of ${before} in ${file ?? "all"}`));
}

const WITHOUT_CHANGE: Record<TestEvidence["without_change"], string> = {
  failed: "fails without the change",
  unloadable: "cannot load without the change",
  passed: "passes without the change too",
  unreported: "was not seen to fail without the change and pass with it",
};
const SECOND_LOOK: Record<NonNullable<TestEvidence["second_look"]>, string> = {
  failed: "fails on the base",
  passed: "passes on the base",
  not_rechecked: "not rechecked",
  gone: "gone since",
};

/** What one test shows. A second look that agrees with the turn's adds nothing. */
export function describeTest({ without_change, second_look }: TestEvidence): string {
  const more = second_look && second_look !== without_change ? `; ${SECOND_LOOK[second_look]}` : "";
  return WITHOUT_CHANGE[without_change] + more;
}
