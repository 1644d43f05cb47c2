import type { Sql } from "./database.ts";

/** Every turn takes these numbers. PostgreSQL uses sequences for them, so no goal waits for another; gaps can occur. */
export const SEQUENCES = ["turns", "evidence", "presences"];

export const countUp = (name: string, count: string): string =>
  `INSERT INTO counters (name, last) VALUES (${name}, ${count})
   ON CONFLICT (name) DO UPDATE SET last = counters.last + excluded.last RETURNING last`;

export async function takeFromCounter(query: Sql["query"], name: string, count: number): Promise<number> {
  const [row] = await query<{ last: number }>(countUp("?", "?"), name, count);
  return (row?.last ?? count) - count + 1;
}
