// What plans call statuses and priorities.
import type { PlanTask } from "./plan.ts";

/** Without case, spaces or punctuation, so that "In Progress" and "in_progress" are one word. */
export function wordOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{So}]/gu, "");
}

function meanings<Meaning>(...rows: [Meaning, string][]): Map<string, Meaning> {
  return new Map(rows.flatMap(([meaning, words]) => words.split(/\s+/).map((word) => [word, meaning] as const)));
}

const STATUSES = meanings<PlanTask["status"]>(
  [
    "open",
    `open todo new pending backlog triage planned ready notstarted unstarted notdone incomplete reopened
    selectedfordevelopment inprogress started doing wip active running review inreview codereview testing qa
    blocked waiting onhold paused deferred pinned hooked false no ☐`,
  ],
  ["done", "done closed complete completed finished resolved fixed shipped released true yes x ✓ ✔ ✅ ☑ ☒"],
  ["cancelled", "cancelled canceled wontdo wontfix duplicate rejected declined dropped notplanned archived tombstone"],
);

const PRIORITIES = meanings(
  [0, "0 p0 highest urgent critical blocker"],
  [1, "1 p1 high major"],
  [2, "2 p2 medium med normal none na nopriority"],
  [3, "3 p3 low minor"],
  [4, "4 p4 5 p5 lowest trivial"],
);

export function statusOf(text: string): PlanTask["status"] | undefined {
  return text === "" ? "open" : STATUSES.get(wordOf(text));
}

/** A spreadsheet may write 1 as 1.0, and a person as "P1 - High". */
export function priorityOf(text: string): number | undefined {
  const number = /^p?(\d)(?:[.,]0+|e\+?0+|\s*[-–:(]\s*\p{L}.*)?$/iu.exec(text.normalize("NFKC"))?.[1];
  return PRIORITIES.get(number ?? (/\p{N}/u.test(text) ? "" : wordOf(text).replace(/(?<!^no)priority$/, "")));
}

/** From a heading or a label: "High Priority", "prio:p1", "P0". A bare "high" may mean anything. */
export function priorityIn(text: string): string {
  const found = /\bp[0-4]\b|\b(\w+)[ -]priority\b|\bprio(?:rity)?\W{1,6}(\w+)/i.exec(text);
  const word = found?.[1] ?? found?.[2] ?? found?.[0] ?? "";
  return priorityOf(word) === undefined ? "" : word;
}
