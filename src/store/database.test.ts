// What the store asks of a database. It runs on SQLite, and again on PostgreSQL.
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newName } from "../../test/support/database.ts";
import { backUpAsSqlite } from "./copy.ts";
import { dryRunOn } from "./dry-run.ts";
import { events } from "./events.ts";
import { MIGRATIONS } from "./migrations.ts";
import { parseAddress } from "./postgres/address.ts";
import { openPostgres } from "./postgres/postgres.ts";
import { openSqlite } from "./sqlite.ts";

const V1 = [
  ...MIGRATIONS,
  "CREATE TABLE things (name TEXT PRIMARY KEY, size BIGINT); INSERT INTO things VALUES ('kept', 0)",
];
const V2 = [...V1, "ALTER TABLE things ADD COLUMN colour TEXT"];
const names = async (db) =>
  (await db.read((sql) => sql.query("SELECT name FROM things ORDER BY name"))).map(({ name }) => name);
const insert =
  (name, size = 0) =>
  (sql) =>
    sql.query("INSERT INTO things VALUES (?, ?)", name, size);
const note = (text) => ({ goal_id: null, seq: null, actor: text, happening: { type: "note", text } });

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "loopx-store-"));
  const opened = [];
  onTestFinished(async () => {
    for (const db of opened) await db.close();
    rmSync(folder, { recursive: true });
  });
  const [backups, name, url] = [join(folder, "backups"), newName(), process.env.LOOPX_TEST_POSTGRES];
  const kept = async (opening) => opened[opened.push(await opening) - 1];
  const openFile = (path, migrations, more = {}) => kept(openSqlite(path, { backups, migrations, ...more }));
  const backUp = (sql, version) => backUpAsSqlite(sql, backups, V1.slice(0, version));
  const open = (migrations, more = {}) =>
    url
      ? kept(openPostgres(parseAddress(url, "The URL"), name, { create: true, migrations, backUp, ...more }))
      : openFile(join(folder, "loopx.db"), migrations, more);
  return { open, openFile, backups };
}

test("a migration runs after a backup, and an older program then refuses the state", async () => {
  const { open, openFile, backups } = scratch();
  await open(V1);
  const things = (db) => db.read((sql) => sql.query("SELECT * FROM things"));
  expect(await things(await open(V2))).toEqual([{ name: "kept", size: 0, colour: null }]);
  expect(await things(await openFile(join(backups, readdirSync(backups)[0]), V1))).toEqual([{ name: "kept", size: 0 }]);
  await expect(open(V1)).rejects.toMatchObject({ code: "newer_state" });
});

test("a program that is already open stops at newer state, and one may decline to migrate", async () => {
  const { open } = scratch();
  const old = await open(V1);
  await expect(names(await open(V2, { migrates: false }))).rejects.toMatchObject({ code: "wrong_state" });
  expect(await names(old)).toEqual(["kept"]);
  await open(V2);
  await expect(old.write((sql) => sql.query("DELETE FROM things"))).rejects.toMatchObject({ code: "newer_state" });
});

test("a dry run sees an older schema as migrated, and leaves it for a real call to migrate", async () => {
  const { open, backups } = scratch();
  const [old, db] = [await open(V1), await open(V2, { migrates: false })];
  const colours = (from) => from.read((sql) => sql.query("SELECT colour FROM things"));
  const dry = dryRunOn(db);
  expect(await colours(dry)).toEqual([{ colour: null }]);
  await dry.write((sql) => sql.query("UPDATE things SET colour = 'red'"));
  expect(await colours(dry)).toEqual([{ colour: "red" }]);
  expect([await names(old), existsSync(backups)]).toEqual([["kept"], false]);
  await db.migrate();
  expect([await colours(db), readdirSync(backups).length]).toEqual([[{ colour: null }], 1]);
});

test("a dry run sees its own writes, holds no lock between them, and uses up no number", async () => {
  const db = await scratch().open(V1);
  const run = { writes: [], events: [] };
  const dry = dryRunOn(db, run);
  const add = (name) => async (sql) => {
    await insert(name)(sql);
    sql.append(note(name));
    return sql.nextNumber("turns");
  };
  await dry.write(add("first"));
  expect(await db.write(add("real"))).toBe(1);
  await dry.write(add("second"));
  expect(await names(dry)).toEqual(["first", "kept", "real", "second"]);
  expect(await names(db)).toEqual(["kept", "real"]);
  expect(run.events).toMatchObject([
    { number: 2, actor: "first" },
    { number: 3, actor: "second" },
  ]);
});

test("a migration that fails halfway leaves the state as it was", async () => {
  const { open } = scratch();
  await open(V1);
  await expect(open([...V1, "DELETE FROM things; not sql"])).rejects.toThrow("syntax");
  expect(await names(await open(V1))).toEqual(["kept"]);
});

test("programs that set up or migrate at once do each step once", async () => {
  const { open, backups } = scratch();
  const all = (migrations) => Promise.all([1, 2, 3, 4].map(() => open(migrations)));
  await all(V1);
  const [db] = await all([...V1, "UPDATE things SET size = size + 1"]);
  expect(await db.read((sql) => sql.query("SELECT * FROM things"))).toEqual([{ name: "kept", size: 1 }]);
  expect(readdirSync(backups)).toHaveLength(1);
});

test("a write that throws and a rehearsal leave nothing, even with another write waiting", async () => {
  const db = await scratch().open(V1);
  const [failed, rehearsed] = await Promise.allSettled([
    db.write(async (sql) => {
      sql.append(note("failed"));
      await insert("failed")(sql);
      throw new Error("no");
    }),
    db.rehearse((inside) => inside.write(insert("rehearsed")).then(() => names(inside))),
    db.write(insert("written")),
  ]);
  expect(failed.status).toBe("rejected");
  expect(rehearsed.value).toContain("rehearsed");
  expect(await names(db)).toEqual(["kept", "written"]);
  expect(await db.read((sql) => events.all(sql, ""))).toEqual([]);
});

test("writes under one lock lose no update, and events are numbered with no gap whatever fails", async () => {
  const db = await scratch().open(V1);
  await db.write(insert("other"));
  const add = (name, fails) =>
    db.write(async (sql) => {
      const [{ size }] = await sql.query("SELECT size FROM things WHERE name = ?", name);
      await sql.query("UPDATE things SET size = ? WHERE name = ?", size + 1, name);
      for (const half of ["a", "b"]) sql.append(note(`${name} ${size} ${half}`));
      if (fails) throw new Error("no");
    }, name);
  await Promise.allSettled(Array.from({ length: 60 }, (_, n) => add(n % 2 ? "kept" : "other", n % 3 === 0)));
  expect(await db.read((sql) => sql.query("SELECT size FROM things"))).toEqual([{ size: 20 }, { size: 20 }]);
  const stored = await db.read((sql) => events.all(sql, "ORDER BY number"));
  expect(stored.map(({ number }) => number)).toEqual(Array.from({ length: 80 }, (_, n) => n + 1));
  expect(stored.map(({ actor }) => actor).filter((actor) => actor.startsWith("kept"))).toEqual(
    Array.from({ length: 20 }, (_, n) => [`kept ${n} a`, `kept ${n} b`]).flat(),
  );
});

test("text, bytes and large numbers come back as they were, and text sorts by its bytes", async () => {
  const db = await scratch().open(V1);
  const texts = ["'); DROP TABLE things; --", "? $1 \\ \\'", "Zebra", "apple", "é😀"];
  const bytes = Uint8Array.from({ length: 256 }, (_, n) => n);
  await db.write(async (sql) => {
    for (const text of texts) await insert(text, Number.MAX_SAFE_INTEGER)(sql);
    for (const text of texts) sql.append(note(text));
    await sql.query("INSERT INTO blobs (id, data) VALUES (?, ?)", "h", bytes);
  });
  expect(await names(db)).toEqual(texts.toSpliced(4, 0, "kept"));
  await db.read(async (sql) => {
    expect(await sql.query("SELECT max(size) AS most FROM things")).toEqual([{ most: Number.MAX_SAFE_INTEGER }]);
    expect(await events.all(sql, "ORDER BY number")).toMatchObject(texts.map(note));
    expect([...(await sql.query("SELECT data FROM blobs"))[0].data]).toEqual([...bytes]);
  });
});
