import { LIMITS } from "../kernel/limits.ts";

/** Removed lines show that a secret was only moved, so this much of them is kept. */
const REMOVED_CHARS = 2 ** 20;

/** Collects a patch without most of its removed lines. It stops once the added lines are over the limit. */
export class Additions {
  #patch = "";
  #added = 0;
  #removed = 0;
  /** The line that the last piece ended in, or null at the start of a line. */
  #line: { sign: string; isKept: boolean } | null = null;

  readonly write = (piece: string): void => {
    for (let at = 0; at < piece.length && this.#added <= LIMITS.evidenceBytes; ) {
      const end = piece.indexOf("\n", at) + 1;
      const text = piece.slice(at, end || piece.length);
      const sign = text[0] ?? "";
      const line = this.#line ?? { sign, isKept: sign !== "-" || this.#removed < REMOVED_CHARS };
      if (line.sign === "+") this.#added += text.length;
      if (line.sign === "-") this.#removed += text.length;
      if (line.isKept) this.#patch += text;
      this.#line = end ? null : line;
      at += text.length;
    }
  };

  /** Null if too much was added. */
  patch(): string | null {
    return this.#added > LIMITS.evidenceBytes ? null : this.#patch;
  }
}
