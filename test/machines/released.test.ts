import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { expectDryRunsToChangeNothing } from "../release/dry-runs.ts";
import { expectToGoOn, expectWhole, fileOf, unpack, VERSIONS } from "../release/states.ts";
import { usePostgres } from "../support/fleet.ts";
import { query } from "../support/postgres.ts";

const server = usePostgres();

async function released(version) {
  await query(server.url, "DROP SCHEMA IF EXISTS loopx_released CASCADE");
  await query(server.url, gunzipSync(readFileSync(fileOf(version, "postgres.sql.gz"))).toString());
  const p = unpack(version);
  const url = Object.assign(new URL(server.url), { password: "" }).href;
  p.write({ "connection.json": JSON.stringify({ url, name: "released" }) }, join(p.dir, ".loopx/state"));
  p.env.LOOPX_DATABASE_URL = server.url;
  return p;
}

test.for(VERSIONS)("a schema of %s in PostgreSQL opens whole, and its work goes on", async (version) => {
  const p = await released(version);
  expect(p.ok("connect").name).toBe("released");
  expectWhole(p, version);
  expectToGoOn(p, version);
});

test("dry runs answer on an older schema, and change no file, row or sequence", async () => {
  const p = await released("0.1.0");
  const stored = () =>
    query(
      server.url,
      `SELECT schema_to_xml('loopx_released', true, false, '')::text AS tables,
         (SELECT json_agg(s ORDER BY sequencename) FROM pg_sequences s) AS sequences`,
    );
  const before = await stored();
  expectDryRunsToChangeNothing(p);
  expect(await stored()).toEqual(before);
});
