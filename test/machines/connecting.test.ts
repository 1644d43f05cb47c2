// Putting a project's state in PostgreSQL, and what a user is told when that goes wrong.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeFleet, usePostgres } from "../support/fleet.ts";
import { freePort, PASSWORD, query, urlOf } from "../support/postgres.ts";
import { makeProject } from "../support/project.ts";

const server = usePostgres();
const hasPassword = (text) => [PASSWORD, encodeURIComponent(PASSWORD)].some((form) => text.includes(form));

function filesWithPassword(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile() && hasPassword(readFileSync(path, "latin1")));
}

test("projects that share a database see nothing of each other", () => {
  const [a, b] = [makeProject(), makeProject()];
  a.ok("connect", "--database", server.url);
  b.env.LOOPX_DATABASE_URL = server.url;
  for (const p of [a, b]) p.goal();
  a.add("Only here");
  expect([a, b].map((p) => p.ok("todo", "list").total)).toEqual([1, 0]);
  expect([a, b].map((p) => p.has(".loopx/state/loopx.db"))).toEqual([false, false]);
});

test("a second machine joins with one command, or with the variable and its own origin", () => {
  const first = makeFleet(server.url);
  first.agent("touch one").goal();
  first.run();
  const second = first.join();
  expect(second.machine).not.toBe(first.machine);
  expect(second.landed()).toContain("one");
  const third = first.clone();
  third.env.LOOPX_DATABASE_URL = server.url;
  expect(third.ok("connect")).toMatchObject({ joined: true, name: first.name });
});

test("the password is not in the project, the output, the state or a host's variables", async () => {
  const p = makeProject();
  Object.assign(p.env, { LOOPX_DATABASE_URL: server.url, PGPASSWORD: PASSWORD });
  Object.assign(p.env, { OTHER_URL: server.url.replace("Qz", "%51z"), OTHER_WORDS: `dbname=x password=${PASSWORD}` });
  p.agent('env > "$OUT/env"; env; loopx todo add "From the agent" > "$OUT/added"; touch fixed');
  p.goal("--check", 'env > "$OUT/check-env"; test -f fixed');
  const commands = ["turn run-once", "connect", "status", "doctor", "history", "backup", "--json doctor"];
  const said = commands.map((words) => p.cli(...words.split(" "))).map(({ stdout, stderr }) => stdout + stderr);
  expect(said.join()).toContain(`127.0.0.1:${server.port}`);
  expect(said.filter(hasPassword)).toEqual([]);
  expect(p.told("env")).not.toContain("OTHER_");
  expect([p.told("env"), p.told("check-env"), p.told("added")]).toEqual(
    ["LOOPX_TURN", "LOOPX_TURN", "Added"].map((text) => expect.stringContaining(text)),
  );
  expect([...filesWithPassword(p.dir), ...filesWithPassword(p.out)]).toEqual([]);
  const [login, ...others] = filesWithPassword(p.env.XDG_STATE_HOME);
  expect([statSync(login).mode & 0o777, others]).toEqual([0o600, []]);
  expect(hasPassword(p.ok("turn", "log", p.turns()[0].id).log)).toBe(false);
});

test("a wrong URL, a refused password and a server that is down each say so, and leave nothing", async () => {
  const p = makeProject();
  const { port } = server;
  await query(server.url, "CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
  await query(server.url, `CREATE USER guest PASSWORD '${PASSWORD}'`);
  const cases = [
    [server.url.replace("postgres:", "mysql:"), /not a PostgreSQL URL/],
    [decodeURIComponent(server.url), /cannot be read as a URL.*%2F/s],
    [urlOf({ port, password: "wrong" }), /refused the user or the password/],
    [urlOf({ port, password: "" }), /wants a password/],
    [urlOf({ port, database: "absent" }), /has no such database/],
    [urlOf({ port, database: "latin" }), /is in LATIN1, not UTF8/],
    [urlOf({ port, user: "guest" }), /denied access.*GRANT CREATE/s],
    [urlOf({ port: await freePort() }), /cannot be reached.*server is running/s],
    [`${server.url}?sslmode=require`, /could not be reached over TLS/],
  ];
  for (const [url, message] of cases) {
    const { stdout, stderr, status } = p.cli("connect", "--database", url);
    expect(stderr).toMatch(message);
    expect([status > 0, hasPassword(stdout + stderr), p.has(".loopx")]).toEqual([true, false, false]);
  }
});

test("the variable never moves a project by itself, and a dropped project does not come up empty", async () => {
  const local = makeProject();
  local.goal();
  const { error } = local.json("status", { env: { LOOPX_DATABASE_URL: server.url } });
  expect(error).toMatchObject({ code: "wrong_state", hint: expect.stringContaining("store move") });

  const p = makeFleet(server.url);
  await query(server.url, `DROP SCHEMA "loopx_${p.name}" CASCADE`);
  for (const words of [["status"], ["connect", "--database", server.url]])
    expect(p.json(...words).error.message).toContain(`has no project ${p.name}`);
});

test("a remote that cannot be reached, or whose URL holds a password, is refused", () => {
  const p = makeProject();
  expect(p.json("connect", "--database", server.url, "--remote", "../absent.git").error.message).toMatch(
    /did not work/,
  );
  const withLogin = Object.assign(new URL("https://git.example.com/a.git"), { username: "me", password: "x7Qz" });
  const { error } = p.json("connect", "--database", server.url, "--remote", withLogin.href);
  expect([error.message, p.has(".loopx")]).toEqual([expect.stringContaining("holds a password"), false]);
});
