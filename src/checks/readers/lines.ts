import { LIMITS } from "../../kernel/limits.ts";

/** Returns a function that takes text in pieces, and passes on each whole line. A long line is cut to `maxChars`. */
export function splitLines(maxChars: number, onLine: (line: string) => void): (text: string) => void {
  let partial = "";
  return (text) => {
    const pieces = text.split("\n");
    for (const [at, piece] of pieces.entries()) {
      partial += piece.slice(0, maxChars - partial.length);
      if (at === pieces.length - 1) return;
      const line = partial;
      partial = "";
      onLine(line);
    }
  };
}

/** The first lines of some output. It keeps whole lines, since half of a secret would not be recognised as one. */
export class Excerpt {
  private kept = "";

  add(line: string): void {
    if (this.kept.length < 2 * LIMITS.testMessageBytes) this.kept += `${line}\n`;
  }

  text(): string {
    return this.kept;
  }
}
