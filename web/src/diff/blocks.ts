// Groups a file's lines into blocks, which are drawn and highlighted one by one.
import { type ChangeData, computeNewLineNumber, type HunkData } from "react-diff-view";

export const LINES_IN_BLOCK = 400;

/** Lines of the new version, from the first to the last. */
export type Range = [first: number, last: number];

export interface Block {
  /** The unchanged lines above it that are left out. */
  gap: Range | null;
  lines: ChangeData[];
}

export function blocksOf(lines: ChangeData[]): Block[] {
  const blocks: Block[] = [];
  let next = 1;
  for (const line of lines) {
    const number = line.type === "delete" ? null : computeNewLineNumber(line);
    const gap: Range | null = number !== null && number > next ? [next, number - 1] : null;
    const block = blocks.at(-1);
    if (block && !gap && block.lines.length < LINES_IN_BLOCK) block.lines.push(line);
    else blocks.push({ gap, lines: [line] });
    if (number !== null) next = number + 1;
  }
  return blocks;
}

/** The first blocks, up to the one that reaches this number of lines. */
export function firstBlocks(blocks: Block[], lines: number): Block[] {
  let count = 0;
  const last = blocks.findIndex((block) => {
    count += block.lines.length;
    return count >= lines;
  });
  return last < 0 ? blocks : blocks.slice(0, last + 1);
}

/** Puts each added line after the removed line that it replaces. The split view draws such a pair in one row. */
export function paired(lines: ChangeData[]): ChangeData[] {
  const rows: ChangeData[][] = [];
  let unpaired: ChangeData[][] = [];
  for (const line of lines) {
    const row = line.type === "insert" ? unpaired.shift() : undefined;
    if (row) row.push(line);
    else rows.push([line]);
    if (line.type === "delete") unpaired.push(rows.at(-1) ?? []);
    if (line.type === "normal") unpaired = [];
  }
  return rows.flat();
}

/** The library draws a hunk from its changes alone. */
export function hunkOf(changes: ChangeData[]): HunkData {
  return { content: "", oldStart: 0, oldLines: 0, newStart: 0, newLines: 0, changes };
}
