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
