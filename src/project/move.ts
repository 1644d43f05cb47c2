// Moves a project's state to another database. The source's rows are only read.

import { existsSync, renameSync, rmSync } from "node:fs";
import { Refusal } from "../kernel/refusal.ts";
import type { IsAlive } from "../ledger/abandoned.ts";
import { copyRows, renameMachine } from "../store/copy.ts";
import type { Database, Sql } from "../store/database.ts";
import { lastEventNumber } from "../store/events.ts";
import type { Address } from "../store/postgres/address.ts";
import { ProjectMoved } from "../store/postgres/faults.ts";
import { markMoved } from "../store/postgres/schema.ts";
import { settingsOf } from "../store/settings.ts";
import { waitingTodos } from "../store/todos.ts";
import { liveTurns } from "../store/turns.ts";
import { copyToSqlite, missingWork, type Rows, stamp } from "./backup.ts";
import { connectedTo, saveConnection } from "./connection.ts";
import { openState } from "./database.ts";
import { refuseIfChanged, refuseIfRunning } from "./idle.ts";
import { databaseFile, type Project } from "./project.ts";
import type { ProjectRuntime } from "./runtime.ts";

/** A claim or a wait is tied to its machine, which has another name afterwards. */
export async function refuseIfBusy(sql: Sql, isAlive: IsAlive): Promise<number> {
  const seen = await refuseIfRunning(sql, isAlive);
  const [[turn], [todo]] = [await liveTurns(sql), await waitingTodos(sql)];
  if (turn)
    throw new Refusal("wrong_state", `Turn ${turn.id} is live.`, `Let it end, or stop it: loopx turn stop ${turn.id}`);
  if (todo) {
    const hint = `Let it end, or cancel it: loopx todo cancel ${todo.id}`;
    throw new Refusal("wrong_state", `Todo ${todo.id} is in a wait.`, hint);
  }
  return seen;
}

async function refuseIfLacking(rt: ProjectRuntime): Promise<void> {
  const lack = await rt.db.read((sql) => missingWork(sql, rt.repository));
  if (lack) throw new Refusal("git_failed", `This machine ${lack}.`, "Move it from the machine that has it.");
}

/** `replaced` is the path to which an earlier SQLite file was moved, if there was one. */
export async function moveToSqlite(rt: ProjectRuntime): Promise<{ rows: Rows; replaced: string | null }> {
  const { db, project, isAlive } = rt;
  await refuseIfLacking(rt);
  const [file, draft] = [databaseFile(project), `${databaseFile(project)}.incoming`];
  try {
    const { seen, rows } = await db.read(async (sql) => ({
      seen: await refuseIfBusy(sql, isAlive),
      rows: await copyToSqlite(sql, project, draft),
    }));
    await db.read((sql) => refuseIfChanged(sql, isAlive, seen));
    const replaced = existsSync(file) ? `${file}.before-${stamp()}` : null;
    for (const suffix of ["-wal", "-shm", ""].filter((each) => existsSync(file + each)))
      renameSync(file + suffix, (replaced ?? `${file}.stray`) + suffix);
    renameSync(draft, file);
    saveConnection({ ...project, connection: null });
    await db.write((sql) => markMoved(sql, `SQLite, on machine ${project.machine}`));
    return { rows, replaced };
  } finally {
    rmSync(draft, { force: true });
  }
}

function taken({ connection }: Project): Refusal {
  const hint = `Choose another --name, or drop the old one: DROP SCHEMA "loopx_${connection?.name}" CASCADE`;
  return new Refusal("already_exists", `${connection?.url} has a project ${connection?.name} already.`, hint);
}

export async function moveToPostgres(rt: ProjectRuntime, address: Address, name: string): Promise<Rows> {
  const { db, project, isAlive, env } = rt;
  await refuseIfLacking(rt);
  const seen = await db.read((sql) => refuseIfBusy(sql, isAlive));
  const moved = connectedTo(project, { ...address, name });
  const target: Database = await openState(moved, env, { create: true });
  const rows = await target
    .write(async (to) => {
      if ((await lastEventNumber(to)) > 0 || (await settingsOf(to)).id) throw taken(moved);
      const copied = await db.read((from) => copyRows(from, to));
      await renameMachine(to, project.machine, moved.machine);
      await db.read((sql) => refuseIfChanged(sql, isAlive, seen));
      return copied;
    })
    .catch((error) => Promise.reject(error instanceof ProjectMoved ? taken(moved) : error))
    .finally(() => target.close());
  saveConnection(moved);
  if (project.connection) await db.write((sql) => markMoved(sql, `${address.url}, under the name ${name}`));
  return rows;
}
