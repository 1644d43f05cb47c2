// Reads the place at the start of a review comment, and follows a line through later changes.
import type { Place } from "./criteria.ts";
import { clip } from "./text.ts";

const LINES_SHOWN = 4;
const LINE_BYTES = 400;

/** One way to read `path:line text`. A path may have spaces and colons in it, so there can be several. */
export interface Reading extends Omit<Place, "commit"> {
  commit: string | null;
  text: string;
}

/**
 * A line as editors, compilers and forges write it: `:61`, `#L61` or `(61,7):`. After it may come a column or the end
 * of a range, and then `@commit`.
 */
const LINE =
  /(?:(?::|#L)(\d{1,9})(?::\d+|[-–,]L?(\d+))?|(?<=\.\w+)\((\d{1,9}),\d+\)(?=:))(?:@(\w+))?["'`”’]?(?::\s*|,?\s+|$)/g;
const MOST_READINGS = 5;

/** Shortest path first. A time of day and a server's address are no places. */
export function readingsOf(comment: string): Reading[] {
  // A word processor's quotes are no quotes to a shell, which passes them on.
  const whole = comment.trim().replace(/^“([^”]*)”$/, "$1");
  return [...whole.matchAll(LINE)].slice(0, MOST_READINGS).flatMap((match) => {
    const [marker, first, last, inBrackets, commit = null] = match;
    const path = whole.slice(0, match.index).replace(/^["'`“‘]|["'`”’]$/g, "");
    const [line, text] = [Number(first ?? inBrackets), whole.slice(match.index + marker.length)];
    if (!commit && /^\d*$|:\/\/[^/]*$|\n/.test(path)) return [];
    return { path, line, commit, text: last && text ? `${text} (lines ${line} to ${last})` : text };
  });
}

export const linesOf = (content: string): string[] => (content === "" ? [] : content.replace(/\n$/, "").split("\n"));

/** The line, after the few that lead up to it. Secrets go before a long line is cut, or half of one would stay. */
export function codeAt(lines: string[], line: number, redact: (text: string) => string): string {
  const shown = lines.slice(Math.max(0, line - LINES_SHOWN), line);
  return shown.map((each) => clip(redact(each).replace(/\r$/, ""), LINE_BYTES)).join("\n");
}

/** Where a line is after a patch of its file that has no context. Null if the patch changes that very line. */
export function lineAfter(patch: string, line: number): number | null {
  let moved = 0;
  for (const [, first, old = "1", now = "1"] of patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
    const [start, removed] = [Number(first), Number(old)];
    // A hunk that removes nothing names the line after which it inserts.
    if (line < start || (removed === 0 && line === start)) break;
    if (line < start + removed) return null;
    moved += Number(now) - removed;
  }
  return line + moved;
}
