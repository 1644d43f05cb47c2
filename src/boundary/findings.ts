// Decides which of the rules' hits in a file are findings, and which are allowed. The results hold no secret.
import type { ScanConfig } from "./config.ts";
import { withoutHomeFolders } from "./rules/home.ts";
import { hitsIn, isLoopState } from "./rules/index.ts";
import { redacted, replaceHits } from "./secrets.ts";
import type { AllowComment, LineHit } from "./text-scanner.ts";

export interface Finding {
  file: string;
  line: number;
  rule: string;
  /** The kind of thing, such as "GitHub token", or the variable whose value it is. Never the thing itself. */
  what: string;
  /** Explains why an allow comment beside the finding does not count. */
  note?: string;
}

export interface Allowed extends Finding {
  reason: string;
  by: "comment" | "settings";
}

type Classified = { findings: Finding[]; allowed: Allowed[] };

/**
 * Removes what the rules find, whether or not it is allowed. Home folders are left for `withoutHomeFolders`, so that a
 * caller can first give the paths that it knows better names.
 */
export function redactFindings(text: string, config: ScanConfig): string {
  const hits = hitsIn(text, config, "a text to publish").filter(({ rule }) => rule !== "home-path");
  return replaceHits(text, hits, redacted);
}

/** Redacts secrets from a file's name. The project's own patterns are not applied, or nobody could find the file. */
export function shownPath(file: string, config: ScanConfig): string {
  return redactFindings(file, { ...config, patterns: [] });
}

export function hitsOfPath(file: string): LineHit[] {
  return isLoopState(file) ? [{ rule: "loop-state", what: "loop state", line: 1, lastLine: 1, value: "" }] : [];
}

/** `file` is a path from the repository's root. */
export function classifyHits(file: string, hits: LineHit[], comments: AllowComment[], config: ScanConfig): Classified {
  const classified: Classified = { findings: [], allowed: [] };
  if (hits.length === 0) return classified;
  const shown = shownPath(file, config);
  const entries = config.allow.filter(({ covers }) => covers(file));
  const commentAt = new Map(comments.flatMap((each) => each.rules.map((rule) => [`${each.line} ${rule}`, each])));
  const hitAt = new Set(hits.map(({ line, rule }) => `${line} ${rule}`));
  const reported = new Set<string>();

  for (const { rule, what, line, value } of hits) {
    // A comment that excuses its own line does not reach the next as well.
    const above = hitAt.has(`${line - 1} ${rule}`) ? undefined : commentAt.get(`${line - 1} ${rule}`);
    const near = [commentAt.get(`${line} ${rule}`), above].filter((each) => each !== undefined);
    const inPlace = near.find(({ reason }) => reason)?.reason;
    const reason = inPlace ?? entries.find((entry) => entry.rule === rule)?.reason;
    // A transcript is reported once, however many lines it has.
    const kind = `${rule} ${reason === undefined}`;
    if (rule === "transcript" && reported.has(kind)) continue;
    reported.add(kind);

    const finding = { file: shown, line, rule, what };
    if (reason === undefined) {
      const note = `loopx-allow gives no reason, so it allows nothing. Write: loopx-allow ${rule}: REASON`;
      classified.findings.push(near.length > 0 ? { ...finding, note } : finding);
    } else {
      const safe = withoutHomeFolders(redactFindings(reason, config));
      const by = inPlace ? "comment" : "settings";
      classified.allowed.push({ ...finding, reason: value ? safe.replaceAll(value, "[redacted]") : safe, by });
    }
  }
  return classified;
}
