// Sums and differences of what requests to a model have used.

/** `input` includes `cached`, which counts the tokens that were read from the cache. */
export interface Counts {
  input: number;
  cached: number;
  output: number;
  dollars?: number;
}

export type Totals = Required<Counts>;

export const NOTHING: Totals = { input: 0, cached: 0, output: 0, dollars: 0 };

export function combine(a: Totals, b: Totals, how: (a: number, b: number) => number): Totals {
  const [input, cached] = [how(a.input, b.input), how(a.cached, b.cached)];
  return { input, cached, output: how(a.output, b.output), dollars: how(a.dollars, b.dollars) };
}

export const plus = (a: Totals, b: Totals): Totals => combine(a, b, (x, y) => x + y);
export const minus = (a: Totals, b: Totals): Totals => combine(a, b, (x, y) => Math.max(x - y, 0));
