// A new database of the kind that the suite is running on.

import { parseAddress } from "../../src/store/postgres/address.ts";
import { openPostgres } from "../../src/store/postgres/postgres.ts";
import { openSqlite } from "../../src/store/sqlite.ts";

let count = 0;
export const newName = () => `test-${process.pid}-${process.hrtime.bigint()}-${count++}`;

export function emptyDatabase(clock?: () => number) {
  const url = process.env.LOOPX_TEST_POSTGRES;
  return url
    ? openPostgres(parseAddress(url, "The URL"), newName(), { create: true, clock })
    : openSqlite(":memory:", { clock, backups: "" });
}
