// Supavisor and Neon cannot be run here, so these are their words as their source and documentation give them.
import { expect, test } from "vitest";
import { asRefusal } from "./faults.ts";

const explained = (message, fields) =>
  asRefusal(Object.assign(new Error(message), { severity: "FATAL", ...fields }), "postgres://db");

test.for([
  ["(EMAXCONN) max client connections reached, limit: 200", "unavailable", "has no free connection"],
  ["(ECHECKOUTTIMEOUT) unable to check out connection from the pool after 60000ms", "unavailable", "no free"],
  ["Too many connections to this endpoint. Please try again later.", "unavailable", "has no free connection"],
  ["(EDBHANDLEREXITED) connection to database closed. Check logs", "unavailable", "cannot be reached"],
  ["(EAUTHQUERY) authentication query failed", "unavailable", "cannot be reached"],
  ["Couldn't connect to compute node", "unavailable", "cannot be reached"],
  ["password authentication failed for user 'me'", "storage_failed", "refused the user or the password"],
  ["(ENOTFOUND) tenant/user me.abc not found", "storage_failed", "cannot tell which database"],
  ["(ESSLREQUIRED) SSL connection is required for user: me", "storage_failed", "takes only TLS"],
  ["(EADDRNOTALLOWED) address not in tenant allow_list: {192, 0, 2, 1}", "storage_failed", "refused the login"],
  ["Your account or project has exceeded the compute time quota.", "storage_failed", "is suspended"],
])("a pooler's XX000 '%s' is %s: it %s", ([said, code, cause]) => {
  expect(explained(said, { code: "XX000" })).toMatchObject({ code, message: expect.stringContaining(cause) });
});

test("only PostgreSQL's own report of corruption is called damage", () => {
  const own = (code) => explained("what it said", { code, routine: "ReadBuffer_common" });
  expect([own("XX001").message, own("XX002").message]).toEqual(Array(2).fill(expect.stringContaining("is damaged")));
  expect(own("XX000")).toMatchObject({ code: "storage_failed", message: expect.stringContaining("internal error") });
});
