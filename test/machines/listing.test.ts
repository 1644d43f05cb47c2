// One database holds many projects, which come and go while another command lists them.
import { expect, onTestFinished, test } from "vitest";
import { parseAddress } from "../../src/store/postgres/address.ts";
import { openPostgres } from "../../src/store/postgres/postgres.ts";
import { projectNames } from "../../src/store/postgres/schema.ts";
import { PostgresServer } from "../../src/store/postgres/server.ts";
import { usePostgres } from "../support/fleet.ts";

const postgres = usePostgres();

test("a project that is dropped while the projects are listed is left out, and fails nothing", async () => {
  const address = parseAddress(postgres.url, "The URL");
  for (const name of ["kept", "dropped"]) await (await openPostgres(address, name, { create: true })).close();
  const server = await PostgresServer.at(address);
  onTestFinished(() => server.close());

  const names = await server.using(async (listing) => {
    // The transaction keeps its snapshot, which makes a race of microseconds last.
    await listing.send("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1");
    await server.using((other) => other.send("DROP SCHEMA loopx_dropped CASCADE"));
    return projectNames(listing).finally(() => listing.send("ROLLBACK"));
  });
  expect(names).toEqual(["kept"]);
});
