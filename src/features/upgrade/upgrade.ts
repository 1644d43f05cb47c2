// Installs a new version beside this one, and switches to it only when all else has gone well.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../kernel/refusal.ts";
import { removeFolder } from "../../process/files.ts";
import { markAutomatic, stamp } from "../../project/backup.ts";
import type { Project } from "../../project/project.ts";
import { MIGRATIONS } from "../../store/migrations.ts";
import { Installation } from "./installation.ts";
import { allProjects, refuseIfBusy } from "./projects.ts";
import type { Outcome, ProjectOutcome, UpgradeRequest } from "./request.ts";
import { undoUnfinished } from "./rollback.ts";
import type { Version } from "./version.ts";

/** Removes credentials from a URL. Over HTTP the user name may itself be a token. */
const shown = (source: string): string =>
  source.replace(/(https?:\/\/)[^/]*@/, "$1").replace(/(:\/\/[^/:@]*):[^/]*@/, "$1@");

export async function planUpgrade({ project, env, from }: UpgradeRequest, onlyCheck: boolean): Promise<string[]> {
  const { running } = new Installation();
  const trial = `Install LoopX from ${shown(from ?? running.source)} beside ${running.number}, and run its demo`;
  if (onlyCheck) return [trial, "Remove it again"];
  const projects = allProjects(project, env);
  for (const each of projects) await refuseIfBusy(each, env);
  return [
    trial,
    ...projects.filter(({ connection }) => !connection).map(({ root }) => `Back up and migrate ${root}`),
    "Refresh the installed skills",
    "Switch to the new version",
  ];
}

/** Builds and tries what the source has, and keeps none of it. */
export function checkSource(request: UpgradeRequest) {
  const installation = new Installation();
  const { running } = installation;
  return installation.exclusively(async () => {
    const next = installation.version(stamp());
    try {
      const isNew = await fetchAndTry(running, next, request);
      return { version: running.number, available: isNew ? next.number : null, source: shown(next.source) };
    } finally {
      removeFolder(next.folder);
    }
  });
}

export function upgrade(request: UpgradeRequest): Promise<Outcome> {
  const installation = new Installation();
  const { running } = installation;
  return installation.exclusively(async () => {
    await undoUnfinished(installation, request);
    // This is checked again after the build. Checking now avoids a build that would be wasted.
    for (const project of allProjects(request.project, request.env)) await refuseIfBusy(project, request.env);
    const next = installation.version(stamp());
    let projects: ProjectOutcome[];
    try {
      if (!(await fetchAndTry(running, next, request))) {
        running.source = next.source;
        removeFolder(next.folder);
        return { version: running.number, previous: running.number, changed: false, projects: [] };
      }
      projects = await migrateProjects(running, next, request);
      request.signal.throwIfAborted();
      installation.switchTo(next);
    } catch (error) {
      await undoUnfinished(installation, request);
      removeFolder(next.folder);
      const cause = request.signal.aborted ? new Refusal("interrupted", "It was stopped.", "Try again.") : error;
      if (!(cause instanceof Refusal)) throw cause;
      throw new Refusal(
        cause.code,
        cause.message,
        `LoopX ${running.number} is still in use, with its state as it was. ${cause.hint}`,
      );
    }
    installation.keepOnly(running, next);
    return { version: next.number, previous: running.number, changed: true, projects };
  });
}

function isOlder(number: string, than: string): boolean {
  const release = (text: string): string => text.replace(/[-+].*/, "");
  return release(number).localeCompare(release(than), "en", { numeric: true }) < 0;
}

/** Returns false if the source has nothing new. */
async function fetchAndTry(running: Version, next: Version, request: UpgradeRequest): Promise<boolean> {
  const source = request.from ?? running.source;
  request.stream(`Getting LoopX from ${shown(source)}\n`);
  await running.unpack(source, next, request.cwd, request);
  if (next.isSameAs(running)) return false;
  if (isOlder(next.number, running.number)) {
    const message = `That source has LoopX ${next.number}, which is older than ${running.number}.`;
    throw new Refusal("wrong_state", message, "To undo the last upgrade: loopx upgrade --rollback");
  }
  request.stream(`Trying ${next.number} on the demo\n`);
  const scratch = join(next.folder, "trial");
  mkdirSync(scratch);
  const env = { ...request.env, XDG_STATE_HOME: join(scratch, "state") };
  const demo = ["demo", "--project", join(scratch, "demo")];
  const { goal } = await next.run<{ goal?: { status: string } }>("run its demo", demo, { ...request, env });
  if (goal?.status !== "done")
    throw new Refusal("check_failed", `LoopX ${next.number} did not finish its demo.`, "Give another source.");
  removeFolder(scratch);
  return true;
}

async function migrateProjects(running: Version, next: Version, request: UpgradeRequest): Promise<ProjectOutcome[]> {
  const { env, stream } = request;
  const projects = allProjects(request.project, env);
  const at = Date.now();
  const outcomes: ProjectOutcome[] = [];
  const saved: { project: Project; seen: number; backup: string }[] = [];
  for (const project of projects) {
    const { root } = project;
    const seen = await refuseIfBusy(project, env);
    if (seen instanceof Refusal) {
      outcomes.push({ root, state: "unreadable", backup: null, detail: `Left as it is. ${seen.message}` });
    } else if (project.connection) {
      // A migration in PostgreSQL could not be undone without disrupting the other machines.
      const detail = "In PostgreSQL. If it needs migrating, its next use does that, for every machine.";
      outcomes.push({ root, state: "shared", backup: null, detail });
    } else {
      stream(`Backing up ${root}\n`);
      const { path } = await running.run<{ path: string }>(`back up ${root}`, ["backup", "--project", root], request);
      markAutomatic(path);
      saved.push({ project, seen, backup: path });
    }
  }

  const backups = Object.fromEntries(saved.map(({ project, backup }) => [project.root, backup]));
  next.rollbackRecord = { previous: running.name, schema: MIGRATIONS.length, at, backups };
  for (const { project, seen, backup } of saved) {
    const { root } = project;
    if ((await refuseIfBusy(project, env)) !== seen)
      throw new Refusal("conflict", `${root} changed after its backup.`, "Try again.");
    // Opening a project migrates it.
    await next.run(`migrate ${root}`, ["status", "--project", root], request);
    const state = (await running.isTooOldFor(root, request)) ? "migrated" : "unchanged";
    outcomes.push({ root, state, backup, detail: `Its backup is ${backup}` });
  }
  const roots = projects.map(({ root }) => root);
  await next.refreshSkills(roots, request);
  return outcomes;
}
