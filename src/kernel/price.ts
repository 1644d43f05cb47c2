// An agent's price for tokens, from which LoopX estimates the cost that its host does not report.
import { formatDollars, MICROS, parseDollarsAsMicros } from "./amounts.ts";
import type { Price, Usage } from "./records.ts";

const PARTS = ["input", "cached", "output"] as const;
const TOKENS_PRICED = 1e6;

/** Reads `3,0.30,15`, or the same with names in any order: `input=3,cached=0.30,output=15`. */
export function parsePrice(text: string): Price | null {
  const items = text.trim().split(/\s*[,/]\s*|(?<![=:])\s+(?![=:\s])/);
  const named = items.map((item, at) => {
    const [, name = PARTS[at], amount = ""] = /^(?:([a-z]+)\s*[=:])?(.*)$/is.exec(item) ?? [];
    return [name?.toLowerCase(), parseDollarsAsMicros(amount)];
  });
  const { input = null, cached = null, output = null } = Object.fromEntries(named) as Record<string, number | null>;
  if (items.length !== PARTS.length || input === null || cached === null || output === null) return null;
  return { input, cached, output };
}

/** Null while no tokens are known. Tokens that were written to a cache are priced as input. */
export function estimateCost({ input_tokens, cached_tokens, output_tokens }: Usage, price: Price): number | null {
  if (input_tokens === null && output_tokens === null) return null;
  const cached = Math.min(cached_tokens ?? 0, input_tokens ?? 0);
  const tokens = { input: (input_tokens ?? 0) - cached, cached, output: output_tokens ?? 0 };
  return Math.round(PARTS.reduce((sum, part) => sum + tokens[part] * price[part], 0) / TOKENS_PRICED);
}

/** `usd` is in dollars, as views give it. */
export function describePrice(usd: Price): string {
  const exactly = (amount: number): string =>
    Math.round(amount * MICROS) % 10_000 ? `$${amount}` : formatDollars(amount);
  return `${PARTS.map((part) => `${exactly(usd[part])} ${part}`).join(", ")}, for a million tokens`;
}
