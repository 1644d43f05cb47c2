// Gives a project the remote through which its machines share commits.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Checkout } from "../git/checkout.ts";
import { Remote } from "../git/remote.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import { isFinished } from "../kernel/records.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { shellWord } from "../kernel/text.ts";
import type { RetryPolicy } from "../process/retry.ts";
import type { Sql } from "../store/database.ts";
import { allGoals } from "../store/goals.ts";
import { type Settings, saveSetting, settingsOf } from "../store/settings.ts";
import { unfinishedTodosOf } from "../store/todos.ts";
import { requireCommitsOf } from "./commits.ts";
import { projectIdOf } from "./connection.ts";
import { refuseIfChanged, refuseIfRunning } from "./idle.ts";
import { type Project, repositoryFolder } from "./project.ts";
import type { ProjectRuntime } from "./runtime.ts";

/** The namespace for refs that belong to no goal yet. No goal's id can start with an underscore. */
export const BASES = "_bases";

export function remoteOf(
  project: Project,
  { id = "", remote = "" }: Settings,
  env: NodeJS.ProcessEnv,
  retryPolicy: RetryPolicy,
): Remote {
  return new Remote({ url: remote, projectId: id, gitDir: repositoryFolder(project), env, retryPolicy });
}

/** Accepts what git does: a URL, a path, or the name of one of the checkout's remotes. */
export async function resolveRemote(given: string, checkout: Checkout, cwd: string): Promise<string> {
  const named = (await checkout.remotes()).get(given);
  const url = named ?? given;
  if (/^\w+:\/\/[^/]*:[^/]*@|^https?:\/\/[\w-]{30,}@/.test(url)) {
    const message = "The remote's URL holds a password, and every machine would see it.";
    throw new UsageError(message, "Leave it out, and use an SSH key or a credential helper.");
  }
  if (!named && /^[\w-]+$/.test(url) && !existsSync(resolve(cwd, url)))
    throw new UsageError(`This checkout has no remote named ${url}.`, "See them: git remote -v");
  return /^[^/]+:/.test(url) ? url : resolve(named ? checkout.path : cwd, url.replace(/^~(?=\/)/, homedir()));
}

async function refuseIfInPlace(sql: Sql): Promise<void> {
  const goal = (await allGoals(sql)).find((each) => isolationRulesOf(each).sharesFolder && !isFinished(each));
  if (goal) {
    const message = `Goal ${goal.id} works in this machine's folder, which no other can reach.`;
    throw new Refusal("wrong_state", message, "Finish or cancel it first.");
  }
}

async function pushEverything(rt: ProjectRuntime, remote: Remote): Promise<void> {
  const { db, repository } = rt;
  // Even with no goal, this push shows that pushing works, and lets the next machine find the project.
  const nothing = (await repository.git(["mktree"], { input: "" })).stdout.trim();
  await remote.push(BASES, [await repository.commit(nothing, [], "A LoopX project keeps its commits here\n")]);
  for (const goal of await db.read(allGoals)) {
    await requireCommitsOf(rt, goal);
    const todos = goal.merged_at ? [] : await db.read((sql) => unfinishedTodosOf(sql, goal.id, "with work"));
    const named = todos.flatMap(({ kept, merges }) => [kept, merges]).flatMap((commit) => commit ?? []);
    await repository.has(named);
    const kept = await repository.keptBeside(goal.id, goal.tip);
    await remote.push(goal.id, [goal.tip, goal.approved, ...named, ...kept]);
  }
}

/** A mirror looks like the same remote under another URL, so a remote is replaced only if the owner asks. */
export async function useRemote(
  rt: ProjectRuntime,
  url: string,
  replace: boolean,
  retryPolicy: RetryPolicy,
): Promise<void> {
  const { db, project, env } = rt;
  const [id, { remote: known }] = [await projectIdOf(rt), await db.read(settingsOf)];
  if (known && !replace) {
    if (known === url) return;
    const alias = `git config --global ${shellWord(`url.${url}.insteadOf`)} ${shellWord(known)}`;
    const hint = `To move every machine there, add --replace-remote. If it is only this machine's way to that remote: ${alias}`;
    throw new Refusal("wrong_state", `This project's remote is ${known}.`, hint);
  }
  const seen = await db.read(async (sql) => {
    await refuseIfInPlace(sql);
    return refuseIfRunning(sql, rt.isAlive);
  });
  await pushEverything(rt, remoteOf(project, { id, remote: url }, env, retryPolicy));
  await db.write(async (sql) => {
    await refuseIfChanged(sql, rt.isAlive, seen);
    await saveSetting(sql, "remote", url);
  });
}
