// Keeps a loop that runs for months from filling the disk. Events, evidence and unfinished work are never touched.

import { copyFileSync, existsSync, readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { LIMITS, TIMING } from "../kernel/limits.ts";
import { type Goal, isFinished } from "../kernel/records.ts";
import { removeFolder, replaceFile } from "../process/files.ts";
import { evictIfGone } from "../project/presence.ts";
import { workerLogsFolder, workspacesFolder } from "../project/project.ts";
import { goalLock, goals } from "../store/goals.ts";
import { presences } from "../store/presences.ts";
import { todos } from "../store/todos.ts";
import { turns } from "../store/turns.ts";
import { isPooled, takeIdleWorkspaces } from "../store/workspaces.ts";
import { hasCommitsOf } from "../turn/machines.ts";
import type { Runtime } from "../turn/runtime.ts";
import { keepLateWork, mayHaveLateWork } from "../turn/self-driven.ts";

const PACK_EVERY_MS = 24 * 3_600_000;

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
const ageMs = (path: string): number => Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());

export async function prune(rt: Runtime): Promise<void> {
  await pruneLogs(rt);
  await prunePresences(rt);
  const all = await rt.db.read((sql) => goals.all(sql, "ORDER BY number"));
  for (const goal of all) if (existsSync(workspacesFolder(rt.project, goal.id))) await pruneWorkspaces(rt, goal);
  await pack(rt, all);
}

/** Those of machines that never came back. */
async function prunePresences(rt: Runtime): Promise<void> {
  const { all, now } = await rt.db.read(async (sql) => ({ all: await presences.all(sql, ""), now: sql.now }));
  for (const presence of all) await evictIfGone(rt, presence, now - TIMING.keepIdleMs);
}

async function pruneLogs({ db, project }: Runtime): Promise<void> {
  const running = (await db.read((sql) => presences.all(sql, ""))).map(({ worker }) => `${worker}.log`);
  for (const name of namesIn(workerLogsFolder(project))) {
    const path = join(workerLogsFolder(project), name);
    if (!running.includes(name) && ageMs(path) > TIMING.keepIdleMs) rmSync(path, { force: true });
    else if (name.endsWith(".log") && (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LIMITS.workerLogBytes) {
      // Its worker appends, and so goes on at the new end.
      copyFileSync(path, `${path}.1`);
      truncateSync(path);
    }
  }
}

async function pruneWorkspaces(rt: Runtime, goal: Goal): Promise<void> {
  const parent = workspacesFolder(rt.project, goal.id);
  const idle = await rt.db.write(
    (sql) =>
      takeIdleWorkspaces(
        sql,
        goal.id,
        rt.runner.machine,
        sql.now - (goal.status === "cancelled" || goal.merged_at ? 0 : TIMING.keepIdleMs),
      ),
    goalLock(goal.id),
  );
  for (const name of idle) removeFolder(join(parent, name));
  for (const folder of namesIn(parent).map((name) => join(parent, name))) {
    if (ageMs(join(folder, "state.json")) < TIMING.keepIdleMs) continue;
    if (basename(folder) === "checks") {
      if (isFinished(goal)) removeFolder(folder);
      continue;
    }
    const last = await rt.db.read(async (sql) => {
      const name = basename(folder);
      const inUse =
        (await isPooled(sql, name)) || (await todos.first(sql, "WHERE goal_id = ? AND workspace = ?", goal.id, name));
      const turn = inUse
        ? null
        : await turns.first(sql, "WHERE goal_id = ? AND workspace = ? ORDER BY number DESC", goal.id, folder);
      return turn?.ended_at && turn.ended_at < sql.now - TIMING.keepIdleMs ? turn : null;
    });
    // One that left the pool with its claim may have been worked in since. Any other holds files that could not be read.
    if (last && mayHaveLateWork(last) && (await keepLateWork(rt, last.id))) removeFolder(folder);
  }
}

async function pack(rt: Runtime, all: Goal[]): Promise<void> {
  const { repository, project } = rt;
  const stamp = join(project.home, "packed");
  if (existsSync(stamp) && ageMs(stamp) < PACK_EVERY_MS) return;
  const isFirst = !existsSync(stamp);
  replaceFile(stamp, "");
  if (isFirst) return;
  for (const goal of all) {
    const { id, tip, approved, merged_at } = goal;
    if (!(await hasCommitsOf(rt, goal))) continue;
    repository.keep(id, "tip", tip);
    repository.keep(id, "approved", approved);
    if (merged_at !== null) repository.dropKeptWork(id);
    else await repository.dropLandedWork(id, tip);
  }
  await repository.pack();
}
