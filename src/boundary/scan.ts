// The boundary scan: what must not leave the machine. Its rules are imported late, here and through `check.ts`.
// That saves only 0.13 of `node -e 0`, but commands would pass the limit of 2.5 without it.
import type { ScanConfig } from "./config.ts";
import { classifyHits, type Finding, hitsOfPath } from "./findings.ts";
import { filesOfPatch, type Hunk } from "./patch.ts";
import { type LineHit, TextScanner } from "./text-scanner.ts";

export { loadScanConfig, parseScanConfig, type ScanConfig } from "./config.ts";
export { type Finding, redactFindings } from "./findings.ts";

/** A multi-line key counts as added if any of its lines is, even if its header was there before. */
function touchesAddedLine({ line, lastLine }: LineHit, { added }: Hunk): boolean {
  for (let at = line; at <= lastLine; at++) if (added.has(at)) return true;
  return false;
}

/**
 * What a unified git diff adds, at the new files' lines. An allow comment that it adds counts only with
 * `trustNewAllows`. For the same reason, `config` should come from before the patch.
 */
export function scanPatch(patch: string, config: ScanConfig, { trustNewAllows = false } = {}): Finding[] {
  return filesOfPatch(patch).flatMap(({ path, isNew, hunks }) => {
    const parts = hunks.map((hunk) => {
      const { found, comments } = new TextScanner(path, config, hunk.firstLine).write(hunk.lines.join("\n")).end();
      const isTaken = (line: number, rule: string): boolean => found.has(`${line} ${rule}`) && !hunk.added.has(line);
      return {
        hits: [...found.values()].filter((hit) => touchesAddedLine(hit, hunk)),
        comments: comments
          .filter(({ line }) => trustNewAllows || !hunk.added.has(line))
          // A comment that allows an old finding on its own line must not also allow a new finding below it.
          .map((comment) => ({ ...comment, rules: comment.rules.filter((rule) => !isTaken(comment.line, rule)) })),
      };
    });
    const ofPath = isNew || hunks.some(({ added }) => added.size > 0) ? hitsOfPath(path) : [];
    const comments = parts.flatMap((part) => part.comments);
    return classifyHits(path, [...ofPath, ...parts.flatMap((part) => part.hits)], comments, config).findings;
  });
}
