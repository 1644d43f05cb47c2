// Where a project's state and commits are kept.

import { basename } from "node:path";
import * as v from "valibot";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { addressOf, randomName } from "../project/connection.ts";
import { refuseIfRunning } from "../project/idle.ts";
import { moveToPostgres, moveToSqlite } from "../project/move.ts";
import { databaseFile } from "../project/project.ts";
import { resolveRemote, useRemote } from "../project/remotes.ts";
import { goalsWithStaleBranch } from "../store/branches.ts";
import { type Address, PROJECT_NAME } from "../store/postgres/address.ts";
import { settingsOf } from "../store/settings.ts";
import { reconcile } from "../turn/steps/reconcile.ts";
import { updateBranch } from "../turn/steps/update-branch.ts";
import { id, optional, required, toggle } from "./fields.ts";
import { type Context, operation } from "./operation.ts";

const name = v.pipe(id, v.regex(PROJECT_NAME, "must be 1 to 50 small letters, digits, - or _"));

async function takeRemote(context: Context, given: string, replace: boolean): Promise<void> {
  const rt = await context.runtime();
  const url = await resolveRemote(given, rt.checkout, context.cwd);
  // A machine that joins may know the remote by another of its URLs.
  const isJoining = context.created && context.joined && !replace && rt.remote;
  if (!context.dryRun && !isJoining) await useRemote(rt, url, replace, context.retryPolicy);
}

async function fetchBranches(context: Context): Promise<void> {
  const rt = await context.runtime();
  for (const { id } of await rt.db.read((sql) => goalsWithStaleBranch(sql, rt.runner.machine)))
    await updateBranch(rt, id);
}

export const connectProject = operation({
  name: "connect",
  summary: "Keep LoopX's state in this project, or in a database that several machines share",
  example: "--database postgres://loopx@db.example.com/loopx --remote origin",
  callers: "owner",
  project: "connects",
  relocates: ({ database }) => database !== undefined,
  input: {
    database: optional(id, "URL", "A PostgreSQL database for the state (LOOPX_DATABASE_URL, or else SQLite)"),
    remote: optional(id, "URL", "A git remote that every machine can reach, by its URL or its name"),
    replace_remote: toggle("Push every commit to --remote, and have all machines use it from now on"),
    name: optional(name, "NAME", "The project's name in the database (the one that uses the remote, or a new one)"),
  },
  async run(context, input) {
    const { project, created, joined, dryRun } = context;
    if (input.remote !== undefined) await takeRemote(context, input.remote, input.replace_remote === true);
    else if (input.replace_remote)
      throw new UsageError("--replace-remote needs the new one.", "Give --remote URL too.");
    const { connection } = project;
    if (connection && !dryRun) await fetchBranches(context);
    return {
      project: project.root,
      created,
      joined,
      database: connection?.url ?? databaseFile(project),
      name: connection?.name ?? null,
      machine: project.machine,
      remote: (await context.db.read(settingsOf)).remote ?? null,
    };
  },
});

/** Returns null for a move to SQLite. */
function destination({ project, env }: Context, input: { to: string; name?: string | undefined }): Address | null {
  if (!/^sqlite:?$/i.test(input.to)) return addressOf(input.to, "--to", env);
  if (input.name) throw new UsageError("--name is for a move to PostgreSQL.", "Leave it out.");
  if (project.connection) return null;
  throw new Refusal("wrong_state", "This project's state is in SQLite already.", "Name a database: --to postgres://…");
}

export const storeMove = operation({
  name: "store move",
  summary: "Copy the state to PostgreSQL or back to SQLite, verify it, and go on there; the source stays intact",
  example: "--to postgres://loopx@db.example.com/loopx",
  callers: "owner",
  relocates: () => true,
  input: {
    to: required(id, "URL", "A PostgreSQL URL, or sqlite"),
    name: optional(name, "NAME", "The project's name in that database"),
  },
  async plan(context, input) {
    const to = destination(context, input)?.url ?? databaseFile(context.project);
    await context.db.read((sql) => refuseIfRunning(sql, context.isAlive));
    return [
      `Copy every table to ${to}`,
      "Read the copy back, and compare it",
      "Go on there, and leave the source as it is",
    ];
  },
  async run(context, input) {
    const { project } = context;
    const address = destination(context, input);
    const rt = await context.runtime();
    await rt.db.read((sql) => refuseIfRunning(sql, rt.isAlive));
    await reconcile(rt);
    const from = project.connection?.url ?? databaseFile(project);
    if (!address) return { from, to: databaseFile(project), name: null, verified: true, ...(await moveToSqlite(rt)) };
    const name = input.name ?? project.connection?.name ?? randomName(basename(project.root));
    const rows = await moveToPostgres(rt, address, name);
    return { from, to: address.url, name, verified: true, rows, replaced: null };
  },
});
