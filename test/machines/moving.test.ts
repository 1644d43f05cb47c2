// `store move`, and backups of a project in PostgreSQL.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeFleet, usePostgres } from "../support/fleet.ts";
import { query } from "../support/postgres.ts";
import { makeProject, until } from "../support/project.ts";

const server = usePostgres();

function withHistory(p = makeProject()) {
  p.agent('echo "é $LOOPX_MODE"; touch "$LOOPX_TODO-$LOOPX_MODE"').goal("--standing");
  p.add("Lands");
  p.add("Fails at first", "--after", "t1", "--check", "test -f t2-work -a -f t2-repair");
  p.ok("gate", "open", "Sure?", "--blocks", p.add("Held"));
  p.ok("monitor", "add", "Look", "--every", "1d");
  expect([p.turn().outcome, p.turn().outcome]).toEqual(["done", "failed"]);
  return p;
}

const LISTS = ["history", "todo list", "turn list", "gate list", "evidence list", "monitor list", "quota show"];
/** A machine has another name under another kind of database. */
function everything(p) {
  const answers = [...LISTS, `turn log ${p.turns()[0].id}`].map((words) => p.ok(...words.split(" ")));
  return JSON.parse(JSON.stringify(answers, (key, value) => (key === "machine" ? undefined : value)));
}

test("a project moves to PostgreSQL and back whole, goes on in each, and leaves each source intact", async () => {
  const p = withHistory();
  const before = everything(p);
  const file = () => readFileSync(join(p.dir, ".loopx/state/loopx.db"));
  const source = file();
  const { name, rows } = p.ok("store", "move", "--to", server.url);
  expect([rows.turns, everything(p)]).toEqual([2, before]);
  expect(p.turn()).toMatchObject({ todo_id: "t2", outcome: "done" });
  expect(p.add("New")).toBe("t4");
  expect(file().equals(source)).toBe(true);

  const after = everything(p);
  const { replaced } = p.ok("store", "move", "--to", "sqlite");
  expect([everything(p), readFileSync(replaced).equals(source)]).toEqual([after, true]);
  expect(p.turn()).toMatchObject({ todo_id: "t4", outcome: "done" });
  expect(await query(server.url, `SELECT id FROM "loopx_${name}".turns`)).toHaveLength(3);
  p.ok("governance", "--verify");
  p.refused("already_exists", "store", "move", "--to", server.url, "--name", name);
});

test("a copy that differs from its source is not used", async () => {
  const p = withHistory();
  const { name } = makeProject().ok("connect", "--database", server.url);
  const schema = `"loopx_${name}"`;
  await query(
    server.url,
    `CREATE FUNCTION ${schema}.spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.text = upper(NEW.text); RETURN NEW; END';
     CREATE TRIGGER spoil BEFORE INSERT ON ${schema}.todos FOR EACH ROW EXECUTE FUNCTION ${schema}.spoil()`,
  );
  expect(p.refused("storage_failed", "store", "move", "--to", server.url, "--name", name).message).toContain("todos");
  expect(p.ok("connect").database).toContain("loopx.db");
  expect(await query(server.url, `SELECT id FROM ${schema}.goals`)).toEqual([]);
});

test("nothing moves under a running loop", async () => {
  const p = makeProject().agent("true");
  p.goal("--standing");
  const runner = p.background("run");
  await until(() => runner.output.includes("Waiting"));
  expect(p.refused("wrong_state", "store", "move", "--to", server.url).message).toContain(`pid ${runner.pid}`);
});

test("a backup made on any machine brings the project back after its database is lost", async () => {
  const first = withHistory(makeFleet(server.url));
  const second = first.join();
  const before = everything(second);
  second.ok("backup");
  await query(server.url, `DROP SCHEMA "loopx_${first.name}" CASCADE`);
  second.ok("restore");
  expect(everything(second)).toEqual(before);
  second.ok("store", "move", "--to", server.url, "--name", first.name);
  expect(first.turn()).toMatchObject({ todo_id: "t2", outcome: "done" });
  first.ok("governance", "--verify");
});

test("a machine that is left behind by a move is refused, and told where to follow", async () => {
  const first = withHistory(makeFleet(server.url));
  const second = first.join();
  await query(server.url, "CREATE DATABASE other");
  const other = server.url.replace(/postgres$/, "other");
  first.ok("store", "move", "--to", other);
  for (const words of [["status"], ["todo", "add", "Lost?"]])
    expect(second.json(...words).error.message).toMatch(/has moved to .*\/other/);
  second.ok("connect", "--database", other);
  expect(first.todo(second.add("Not lost")).text).toBe("Not lost");

  first.ok("store", "move", "--to", "sqlite");
  const { name } = first.ok("store", "move", "--to", other);
  for (const p of [second, first.clone()]) expect(p.ok("connect", "--database", other).name).toBe(name);
});
