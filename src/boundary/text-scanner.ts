// Reads a text of any size a window at a time, and notes on which lines the rules hit and where allow comments stand.
import { LIMITS } from "../kernel/limits.ts";
import type { ScanConfig } from "./config.ts";
import { hitsIn, isHarmless } from "./rules/index.ts";
import { SETTINGS_FILE } from "./settings.ts";

export interface LineHit {
  rule: string;
  what: string;
  line: number;
  lastLine: number;
  /** The matched text. It is kept only to redact it from an allow reason that quotes it. */
  value: string;
}

export interface AllowComment {
  line: number;
  rules: string[];
  /** Empty if the comment gives no reason. */
  reason: string;
}

/** Each window overlaps its neighbours by this much, which is more than any built-in rule needs. */
const MARGIN_CHARS = 16_384;
const ALLOW = /loopx-allow[ \t]{1,8}(?<rules>[\p{L}\p{N}_., -]{1,200})(?::(?<reason>[^\r\n]{0,300}))?/gu;
const COMMENT_END = /\*\/|-->|#\}|%>|\*\)|["'],?\s*\}?$/;

/** V8 keeps a whole string in memory for as long as a slice of it lives, so slices are copied. */
const copyOf = (text: string): string => Buffer.from(text).toString();

/** Returns a function from an offset to its line number. Call it with offsets in rising order. */
function lineCounter(text: string, from: number, firstLine: number): (at: number) => number {
  let line = firstLine;
  let next = text.indexOf("\n", from);
  return (at) => {
    for (; next >= 0 && next < at; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}

export class TextScanner {
  /** There is at most one hit for each rule on each line. */
  readonly found = new Map<string, LineHit>();
  readonly comments: AllowComment[] = [];
  readonly #file: string;
  readonly #config: ScanConfig;
  #text = "";
  /** The offset in `#text` at which the unread part starts. `#line` is its line number. */
  #from = 0;
  #line: number;

  constructor(file: string, config: ScanConfig, firstLine = 1) {
    this.#file = file;
    // The project's patterns are skipped in the settings file, where each would match itself.
    this.#config = file === SETTINGS_FILE ? { ...config, patterns: [] } : config;
    this.#line = firstLine;
  }

  write(text: string): this {
    this.#text += text;
    while (this.#text.length - this.#from > LIMITS.scanWindowChars + MARGIN_CHARS) {
      const to = this.#from + LIMITS.scanWindowChars;
      const window = this.#text.slice(0, to + MARGIN_CHARS);
      this.#read(window, to);
      this.#line = lineCounter(window, this.#from, this.#line)(to);
      this.#text = this.#text.slice(to - MARGIN_CHARS);
      this.#from = MARGIN_CHARS;
    }
    return this;
  }

  end(): this {
    this.#read(this.#text, this.#text.length);
    this.#text = "";
    return this;
  }

  #read(window: string, to: number): void {
    const isOwn = (at: number): boolean => at >= this.#from && at < to;
    let lineAt = lineCounter(window, this.#from, this.#line);
    for (const hit of hitsIn(window, this.#config, this.#file)) {
      if (!isOwn(hit.at) || isHarmless(hit)) continue;
      const { rule, name: what, value, at } = hit;
      const line = lineAt(at);
      if (this.found.has(`${line} ${rule}`)) continue;
      const lastLine = line + value.trimEnd().split("\n").length - 1;
      this.found.set(`${line} ${rule}`, { rule, what, line, lastLine, value: copyOf(value.slice(0, 300)) });
    }
    if (!window.includes("loopx-allow")) return;
    lineAt = lineCounter(window, this.#from, this.#line);
    for (const { index, groups: { rules = "", reason = "" } = {} } of window.matchAll(ALLOW)) {
      if (!isOwn(index)) continue;
      const given = reason.split(COMMENT_END, 1)[0]?.trim() ?? "";
      this.comments.push({
        line: lineAt(index),
        rules: copyOf(rules)
          .split(",")
          .map((rule) => rule.replace(/[ -]+$/, "").trim()),
        reason: /[\p{L}\p{N}]/u.test(given) ? copyOf(given) : "",
      });
    }
  }
}
