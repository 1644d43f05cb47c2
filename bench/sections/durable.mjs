// Changes through the library, beside SQLite alone with the same driver and settings.
import assert from "node:assert/strict";
import { copyFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { median } from "../measure.mjs";

const COMMITS = 200;

async function rate(commit) {
  const startedAt = performance.now();
  for (let count = 0; count < COMMITS; count++) await commit(count);
  return (COMMITS * 1000) / (performance.now() - startedAt);
}

/** A driver that puts each call into `sent` too, as a function that repeats it on the twin. */
function recording({ DatabaseSync }, twin, sent) {
  return class {
    #db;
    constructor(path) {
      this.#db = new DatabaseSync(path);
    }
    exec(text) {
      sent.push(() => twin.exec(text));
      this.#db.exec(text);
    }
    prepare(text) {
      const [own, again] = [this.#db, twin].map((db) => db.prepare(text));
      return {
        setReturnArrays: (arrays) => [own, again].map((statement) => statement.setReturnArrays(arrays)),
        columns: () => own.columns(),
        all: (...params) => sent.push(() => again.all(...params)) && own.all(...params),
      };
    }
    close() {
      this.#db.close();
    }
  };
}

export async function durable({ newProject, rounds }) {
  const project = newProject();
  const require = createRequire(realpathSync(project.command));
  const driver = require("@photostructure/sqlite");
  copyFileSync(project.database, join(project.home, "twin.db"));
  const [twin, bare] = ["twin.db", "bare.db"].map((name) => new driver.DatabaseSync(join(project.home, name)));
  for (const db of [twin, bare])
    db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  bare.exec("CREATE TABLE todos (number INTEGER PRIMARY KEY, text TEXT NOT NULL)");
  const insert = bare.prepare("INSERT INTO todos (text) VALUES (?)");
  const sent = [];
  const loaded = require.cache[require.resolve("@photostructure/sqlite")];
  loaded.exports = { DatabaseSync: recording(driver, twin, sent) };

  const loopx = await require("loopx-ts").open({ project: project.cwd, env: project.env });
  const textOf = (count) => `Port module ${count} to the new parser`;
  const rates = { own: [], same: [], oneRow: [] };
  for (let round = 0; round < rounds; round++) {
    const calls = [];
    rates.own.push(
      await rate((count) => loopx.todo.add({ text: textOf(count) }).then(() => calls.push(sent.splice(0)))),
    );
    rates.same.push(await rate((count) => calls[count].map((call) => call())));
    rates.oneRow.push(
      await rate((count) => [bare.exec("BEGIN IMMEDIATE"), insert.run(textOf(count)), bare.exec("COMMIT")]),
    );
  }
  loaded.exports = driver;
  assert.equal((await loopx.todo.list()).total, rounds * COMMITS);
  assert.equal(twin.prepare("SELECT count(*) AS n FROM todos").get().n, rounds * COMMITS);
  await loopx.close();
  for (const db of [twin, bare]) db.close();
  const over = (name, other) => {
    const detail = `${median(rates.own).toFixed(0)} a second, beside ${median(other).toFixed(0)}`;
    return { name, value: median(rates.own) / median(other), unit: "×", target: 0.334, atLeast: true, detail };
  };
  return [over("todo.add, over the same SQL alone", rates.same), over("  over commits of one bare row", rates.oneRow)];
}
