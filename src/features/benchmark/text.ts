import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A task's file, as it would be had it been saved on Linux. */
export function readText(path: string): string {
  return legacyHookDecode(readFileSync(path)).replace(/\r\n?/g, "\n");
}
