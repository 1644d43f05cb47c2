// Escapes agents' text on its way to GitHub.
import { oneLine } from "../../kernel/text.ts";

/** GitHub acts on a mention, a reference or a link even after a backslash, but not inside code. */
const ACTIVE = /([^\s`]*(?:@\w|#\d|\bgh-\d|:\/\/|\bwww\.)[^\s`]*)/i;

/** An underscore inside a word is no markup. A line that starts with `:-` would make a table, which splits code. */
const MARKUP = /[\\*[\]<>&|~#$]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const OPENS_BLOCK = /^(?:\d+(?=[.)])|(?=[-+=]|:-))/;
const LIST_ITEM = /^(?:[-*+]|\d{1,3}\.)[ \t]+(?=\S)/;
const FENCED = /^[ \t]*```([\w+-]*)[ \t]*\n([\s\S]*?)\n[ \t]*```[ \t]*$/m;

function inertPiece(piece: string): string {
  if (piece === "`") return "&#96;";
  if (piece.startsWith("`")) return piece;
  return ACTIVE.test(piece) ? `\`${piece}\`` : piece.replace(MARKUP, "\\$&");
}

function inertLine(line: string): string {
  const item = LIST_ITEM.exec(line)?.[0] ?? "";
  const pieces = (line.slice(item.length).match(/`[^`]+`|`|\s+|[^\s`]+/g) ?? []).map(inertPiece);
  // Where two spans touch, their backticks would be read as one delimiter.
  const spaced = pieces.map((piece, at) =>
    piece.startsWith("`") && pieces[at - 1]?.endsWith("`") ? ` ${piece}` : piece,
  );
  return (item && `${item.trim()} `) + spaced.join("").replace(OPENS_BLOCK, "$&\\");
}

function fence(language: string, source: string): string {
  const longest = Math.max(2, ...(source.match(/`+/g) ?? []).map((run) => run.length));
  const mark = "`".repeat(longest + 1);
  return `${mark}${language}\n${source}\n${mark}`;
}

/** Escapes Markdown so that it keeps its code and lists, but cannot mention, close, hide or link to anything. */
export function inert(text: string): string {
  const parts = text.replace(/\r\n?/g, "\n").split(FENCED);
  const blocks: string[] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const [prose = "", language = "", source] = parts.slice(at, at + 3);
    blocks.push(
      prose
        .trim()
        .split("\n")
        .map((line) => inertLine(line.trim()))
        .join("\n"),
    );
    if (source !== undefined) blocks.push(fence(language, source));
  }
  return blocks.filter(Boolean).join("\n\n");
}

/** A name or a command, as one span of code. */
export const code = (text: string): string => `\`${oneLine(text.replaceAll("`", "'"), 300)}\``;

/** This mark is invisible on GitHub. It identifies LoopX's own replies, after a crash and among maintainers'. */
export const markOf = (key: string): string => `<!-- loopx ${key} -->`;
export const isMarked = (body: string): boolean => /<!-- loopx \S+ -->\s*$/.test(body);
