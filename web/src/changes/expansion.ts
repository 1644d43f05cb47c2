// The unchanged lines that the owner has asked to see around a file's changes.
import { type ChangeData, computeNewLineNumber, getChangeKey } from "react-diff-view";
import type { Range } from "../diff/blocks.ts";

/** The unchanged lines that come with each change. */
export const CONTEXT = 3;

/** The lines of the usual diff, and those of the whole file that are in these ranges. */
export function expanded(usual: ChangeData[], whole: ChangeData[], ranges: Range[]): ChangeData[] {
  const keys = new Set(usual.map(getChangeKey));
  const isOpened = (number: number): boolean => ranges.some(([first, last]) => number >= first && number <= last);
  return whole.filter((line) => line.type !== "normal" || keys.has(getChangeKey(line)) || isOpened(line.newLineNumber));
}

const lastNumber = (lines: ChangeData[]): number => {
  const line = lines.findLast(({ type }) => type !== "delete");
  return line ? computeNewLineNumber(line) : 0;
};

/** The lines below the last one that is shown. Until the whole file is loaded, their end is not known. */
export function gapBelow(shown: ChangeData[], whole: ChangeData[] | undefined): Range | null {
  const first = lastNumber(shown) + 1;
  if (whole) return first <= lastNumber(whole) ? [first, lastNumber(whole)] : null;
  const hasFullContext = shown.length > CONTEXT && shown.slice(-CONTEXT).every(({ type }) => type === "normal");
  return hasFullContext ? [first, Infinity] : null;
}
