import { ifPossible } from "./if-possible.ts";

/** Returns undefined for text that is not JSON. */
export function tryParseJson(text: string): unknown {
  return ifPossible(() => JSON.parse(text));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
