// Changes through the library, beside commits of one row to SQLite with the same driver and settings.
import assert from "node:assert/strict";
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { median } from "../measure.mjs";

const COMMITS = 200;

async function rate(commit) {
  const startedAt = performance.now();
  for (let count = 0; count < COMMITS; count++) await commit(`Port module ${count} to the new parser`);
  return (COMMITS * 1000) / (performance.now() - startedAt);
}

export async function durable({ newProject, rounds }) {
  const project = newProject();
  const require = createRequire(realpathSync(project.command));
  const loopx = await require("loopx-ts").open({ project: project.cwd, env: project.env });
  const bare = new (require("@photostructure/sqlite").DatabaseSync)(join(project.home, "bare.db"));
  bare.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  bare.exec("CREATE TABLE todos (number INTEGER PRIMARY KEY, text TEXT NOT NULL)");
  const insert = bare.prepare("INSERT INTO todos (text) VALUES (?)");
  const [own, sqlite] = [[], []];
  for (let round = 0; round < rounds; round++) {
    own.push(await rate((text) => loopx.todo.add({ text })));
    sqlite.push(await rate((text) => [bare.exec("BEGIN IMMEDIATE"), insert.run(text), bare.exec("COMMIT")]));
  }
  assert.equal((await loopx.todo.list()).total, rounds * COMMITS);
  await loopx.close();
  bare.close();
  const detail = `${median(own).toFixed(0)} a second, beside ${median(sqlite).toFixed(0)}`;
  const value = median(own) / median(sqlite);
  return [{ name: "todo.add, over bare SQLite", value, unit: "×", target: 0.334, atLeast: true, detail }];
}
