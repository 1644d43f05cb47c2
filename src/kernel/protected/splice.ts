export interface Span {
  start: number;
  end: number;
}

export interface Splice extends Span {
  text: string;
}

/** Replaces parts of a text. A part that begins inside an earlier one is passed over. */
export function spliced(source: string, splices: Splice[]): string {
  let [result, from] = ["", 0];
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < from) continue;
    result += source.slice(from, start) + text;
    from = end;
  }
  return result + source.slice(from);
}

export const removal = ({ start, end }: Span): Splice => ({ start, end, text: "" });
export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });
