// Reads a user's file as text. It is built as a file of its own, like every large library: see scripts/build.mjs.
import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { lineAt } from "../kernel/text.ts";

/** Lines end in \n. A fault names the first line that is not text. */
export function decodeText(bytes: Uint8Array): { text: string } | { fault: string } {
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, "\n");
  const bad = text.search(isUtf8(bytes) ? /\0/ : /[\0\uFFFD]/);
  if (bad < 0) return { text };
  const cause = text[bad] === "\0" ? "it holds a NUL character, so it" : "this";
  return { fault: `line ${lineAt(text, bad)}: ${cause} is not text in UTF-8, or in UTF-16 with a byte-order mark` };
}
