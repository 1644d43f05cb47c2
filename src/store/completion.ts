// Finds the rows whose ids start with what a user has typed. However many there are, only a few are loaded.
import type { Sql, Value } from "./database.ts";
import type { Table } from "./table.ts";

export const MOST_IDS = 40;
const MOST_DIGITS = 9;

type Clause = [text: string, ...params: Value[]];

export const withStatus = (statuses: readonly string[]): Clause => [`status IN ('${statuses.join("', '")}')`];

/** The rows of one goal or, with no id, of every goal that is not merged. */
export function inGoal(goalId: string | undefined, only: "all" | "live turns" = "all"): Clause {
  const live = only === "all" ? "" : " AND outcome IS NULL";
  return goalId ? [`goal_id = ?${live}`, goalId] : [`goal_id IN (SELECT id FROM goals WHERE merged_at IS NULL)${live}`];
}

/** The numbers that begin with these digits: 12, 120 to 129, and so on. */
function rangesOf(digits: string): [least: number, most: number][] {
  if (digits === "") return [[1, 10 ** MOST_DIGITS]];
  return Array.from({ length: Math.max(0, MOST_DIGITS + 1 - digits.length) }, (_, more) => [
    Number(digits) * 10 ** more,
    (Number(digits) + 1) * 10 ** more - 1,
  ]);
}

/** For ids such as `t12`. Returns both the lowest and the highest, since a shell inserts any prefix that all share. */
export async function byNumberPrefix<Row extends { number: number }>(
  sql: Sql,
  table: Table<Row>,
  digits: string,
  [where, ...params]: Clause,
  statuses: string[],
): Promise<Row[]> {
  // Each status has its own query. Asked for several at once, SQLite scans the whole goal to avoid a sort.
  const filters = statuses.length > 0 ? statuses.map((status) => `AND status = '${status}'`) : [""];
  const half = MOST_IDS / 2;
  const end = async (order: "ASC" | "DESC"): Promise<Row[]> => {
    const rows: Row[] = [];
    for (const range of order === "ASC" ? rangesOf(digits) : rangesOf(digits).reverse()) {
      if (rows.length >= half) break;
      for (const filter of filters) {
        const clauses = `WHERE ${where} ${filter} AND number BETWEEN ? AND ? ORDER BY number ${order} LIMIT ?`;
        rows.push(...(await table.all(sql, clauses, ...params, ...range, half)));
      }
    }
    return rows.sort((a, b) => a.number - b.number);
  };
  return [...(await end("ASC")).slice(0, half), ...(await end("DESC")).slice(-half)];
}

/** For ids that are names. Returns the newest first. */
export function byIdPrefix<Row extends object>(sql: Sql, table: Table<Row>, prefix: string, only: Clause = ["TRUE"]) {
  const [where, ...params] = only;
  const clauses = `WHERE ${where} AND substr(id, 1, ${prefix.length}) = ? ORDER BY number DESC LIMIT ?`;
  return table.all(sql, clauses, ...params, prefix, MOST_IDS);
}
