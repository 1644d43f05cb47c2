import type { Usage } from "../../../kernel/records.ts";

/** A sum is unknown only if both of its parts are. */
export function addUsage(a: Usage, b: Usage): Usage {
  const sum = (key: keyof Usage): number | null =>
    a[key] === null && b[key] === null ? null : (a[key] ?? 0) + (b[key] ?? 0);
  return { input_tokens: sum("input_tokens"), output_tokens: sum("output_tokens"), cost_micros: sum("cost_micros") };
}
