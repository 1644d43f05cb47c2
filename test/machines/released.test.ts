import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { expectToGoOn, expectWhole, fileOf, unpack, VERSIONS } from "../release/states.ts";
import { usePostgres } from "../support/fleet.ts";
import { query } from "../support/postgres.ts";

const server = usePostgres();

test.for(VERSIONS)("a schema of %s in PostgreSQL opens whole, and its work goes on", async (version) => {
  await query(server.url, "DROP SCHEMA IF EXISTS loopx_released CASCADE");
  await query(server.url, gunzipSync(readFileSync(fileOf(version, "postgres.sql.gz"))).toString());
  const p = unpack(version);
  const url = Object.assign(new URL(server.url), { password: "" }).href;
  p.write({ "connection.json": JSON.stringify({ url, name: "released" }) }, join(p.dir, ".loopx/state"));
  p.env.LOOPX_DATABASE_URL = server.url;
  expect(p.ok("connect").name).toBe("released");
  expectWhole(p, version);
  expectToGoOn(p, version);
});
