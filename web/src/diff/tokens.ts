// Splits lines into tokens: their syntax, and the words that changed.
import { diffWordsWithSpace } from "diff";
import {
  type ChangeData,
  computeNewLineNumber,
  computeOldLineNumber,
  type HunkTokens,
  pickRanges,
  type RangeTokenNode,
  tokenize,
} from "react-diff-view";
import { type Block, hunkOf, paired } from "./blocks.ts";
import { highlight, languageOf } from "./languages.ts";

/** A longer line is most likely generated, and could keep a grammar's patterns busy for seconds. */
const LONGEST_HIGHLIGHTED = 500;
const MOST_CHANGED_WORDS = 24;

const isLong = ({ content }: ChangeData): boolean => content.length > LONGEST_HIGHLIGHTED;

function changedWords(lines: ChangeData[]): [RangeTokenNode[], RangeTokenNode[]] {
  const edits: [RangeTokenNode[], RangeTokenNode[]] = [[], []];
  for (const [at, added] of lines.entries()) {
    const removed = lines[at - 1];
    if (added.type !== "insert" || removed?.type !== "delete") continue;
    const words = diffWordsWithSpace(removed.content, added.content, { maxEditLength: MOST_CHANGED_WORDS }) ?? [];
    const kept = words.flatMap((word) => (word.added || word.removed ? [] : word.value.trim())).join("");
    // Marks would be only noise on two lines that have little in common.
    if (kept.length * 3 < Math.min(removed.content.trim().length, added.content.trim().length)) continue;
    for (const side of [0, 1] as const) {
      const { lineNumber } = side === 0 ? removed : added;
      let start = 0;
      for (const word of words.filter((each) => !(side === 0 ? each.added : each.removed))) {
        const { length } = word.value;
        if (word.added || word.removed) edits[side].push({ type: "edit", lineNumber, start, length });
        start += length;
      }
    }
  }
  return edits;
}

/** The library's work grows with the last line's number, so each block is numbered from 1. */
function renumbered(lines: ChangeData[]): ChangeData[] {
  let [before, after] = [1, 1];
  return lines.map((line) => {
    const content = isLong(line) ? "" : line.content;
    if (line.type === "normal") return { ...line, content, oldLineNumber: before++, newLineNumber: after++ };
    return { ...line, content, lineNumber: line.type === "insert" ? after++ : before++ };
  });
}

const known = new WeakMap<Block, HunkTokens>();

function tokenizeBlock(block: Block, language: string | null): HunkTokens {
  const lines = paired(renumbered(block.lines));
  const tokens =
    known.get(block) ??
    tokenize([hunkOf(lines)], {
      enhancers: [pickRanges(...changedWords(lines))],
      ...(language ? { highlight: true, refractor: { highlight }, language } : { highlight: false }),
    });
  known.set(block, tokens);
  return tokens;
}

/** A long line becomes one token, of the type `long`. */
export function tokensOf(blocks: Block[], path: string): HunkTokens {
  const language = languageOf(path);
  const all: HunkTokens = { old: [], new: [] };
  for (const block of blocks) {
    const tokens = tokenizeBlock(block, language);
    for (const side of ["old", "new"] as const) {
      const numberOf = side === "old" ? computeOldLineNumber : computeNewLineNumber;
      for (const [at, line] of block.lines.filter((each) => numberOf(each) > 0).entries())
        all[side][numberOf(line) - 1] = isLong(line)
          ? [{ type: "long", value: line.content }]
          : (tokens[side][at] ?? []);
    }
  }
  return all;
}
