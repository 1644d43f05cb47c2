// Goes back to the version before the last upgrade, and to the state that it can open.
import { existsSync, renameSync } from "node:fs";
import { Refusal } from "../../kernel/refusal.ts";
import { isoTime, plural } from "../../kernel/text.ts";
import { removeFolder } from "../../process/files.ts";
import { checkRestorable } from "../../project/backup.ts";
import { stateFolder } from "../../project/home.ts";
import { livenessOn } from "../../project/runner.ts";
import { cursorAt, lastEventNumber } from "../../store/events.ts";
import { MIGRATIONS } from "../../store/migrations.ts";
import { Installation } from "./installation.ts";
import { allProjects, readState, refuseIfBusy } from "./projects.ts";
import type { Outcome, ProjectOutcome, UpgradeRequest } from "./request.ts";
import type { Version } from "./version.ts";

/** A project that the previous version cannot open. Without a backup, it is left as it is. */
interface Affected {
  root: string;
  backup: string | null;
  loss: string | null;
}

interface Rollback {
  previous: Version;
  affected: Affected[];
}

async function inspect(installation: Installation, request: UpgradeRequest): Promise<Rollback> {
  const { rollbackRecord } = installation.running;
  const previous = rollbackRecord && installation.version(rollbackRecord.previous);
  if (!rollbackRecord || !previous?.exists) {
    const message = "There is no earlier version to go back to.";
    throw new Refusal("not_found", message, "One is kept after each loopx upgrade.");
  }
  const { env } = request;
  const schemaDiffers = rollbackRecord.schema < MIGRATIONS.length;
  const affected: Affected[] = [];
  for (const project of allProjects(request.project, env)) {
    const { root, connection } = project;
    // This version has never opened the project, and opening it now would migrate it.
    if (schemaDiffers && !(await previous.isTooOldFor(root, request))) continue;
    const seen = await refuseIfBusy(project, env);
    if (!schemaDiffers) continue;
    const backup = rollbackRecord.backups[root];
    if (connection || seen instanceof Refusal || !backup || !existsSync(backup)) {
      const why = connection ? "other machines share its state, in PostgreSQL" : "it cannot be taken back to a backup";
      const loss = `LoopX ${previous.number} cannot open ${root}: ${why}. It is left as it is, until you upgrade again.`;
      affected.push({ root, backup: null, loss });
      continue;
    }
    await checkRestorable(project, backup, livenessOn(project));
    const since = await readState(
      project,
      env,
      async (sql) => (await lastEventNumber(sql)) - (await cursorAt(sql, rollbackRecord.at)),
    );
    const loss = `${root} would lose the ${plural(since, "change")} made since the upgrade at ${isoTime(rollbackRecord.at)}.`;
    affected.push({ root, backup, loss: since > 0 ? loss : null });
  }
  return { previous, affected };
}

const lossesIn = (affected: Affected[]): string[] => affected.flatMap(({ loss }) => loss ?? []);

export async function planRollback(request: UpgradeRequest): Promise<string[]> {
  const installation = new Installation();
  if (unfinishedUpgrade(installation)) return ["Put back the projects that an unfinished upgrade migrated"];
  const { previous, affected } = await inspect(installation, request);
  return [
    ...lossesIn(affected),
    ...affected.flatMap(({ root, backup }) => (backup ? `Restore ${root} from ${backup}` : [])),
    "Refresh the installed skills",
    `Switch to LoopX ${previous.number}`,
  ];
}

export function rollBack(request: UpgradeRequest, agreed: boolean): Promise<Outcome> {
  const installation = new Installation();
  const { running } = installation;
  return installation.exclusively(async () => {
    if (await undoUnfinished(installation, request))
      return { version: running.number, previous: running.number, changed: false, projects: [] };
    const { previous, affected } = await inspect(installation, request);
    const losses = lossesIn(affected).join("\n");
    if (losses && agreed) request.stream(`${losses}\n`);
    if (losses && !agreed) {
      if (!(await request.confirm?.(`${losses}\nGo back all the same?`))) {
        const hint = "Nothing was changed. To go back all the same: loopx upgrade --rollback --yes";
        throw new Refusal("confirmation_needed", losses, hint);
      }
      if (lossesIn((await inspect(installation, request)).affected).join("\n") !== losses)
        throw new Refusal("conflict", "A project changed while you were asked.", "Try again.");
    }
    const projects = await goBack(installation, { previous, affected }, request);
    running.rollbackRecord = null;
    return { version: previous.number, previous: running.number, changed: true, projects };
  });
}

/** This takes no signal: it is short, so Ctrl-C lets it finish. */
async function goBack(installation: Installation, { previous, affected }: Rollback, { project, env }: UpgradeRequest) {
  const roots = allProjects(project, env).map(({ root }) => root);
  const outcomes: ProjectOutcome[] = [];
  const setAside = new Map<string, string>();
  try {
    for (const { root, backup, loss } of affected) {
      if (backup) setAside.set(root, await previous.restore(root, backup, { env }));
      const detail = backup ? `The newer state is kept in ${setAside.get(root)}` : (loss ?? "");
      outcomes.push({ root, state: backup ? "restored" : "unreadable", backup, detail });
    }
    await previous.refreshSkills(roots, { env });
    installation.switchTo(previous);
    return outcomes;
  } catch (error) {
    for (const [root, aside] of setAside) {
      removeFolder(stateFolder(root));
      renameSync(aside, stateFolder(root));
    }
    // The first failure is the one to report.
    await installation.running.refreshSkills(roots, { env }).catch(() => {});
    throw error;
  }
}

/** An upgrade that failed, or was killed, may have migrated projects for a version that never came into use. */
function unfinishedUpgrade(installation: Installation): Version | undefined {
  return installation.versions().find(({ rollbackRecord }) => rollbackRecord?.previous === installation.running.name);
}

/** Says whether there was such an upgrade. If this fails too, its record stays, and the next call tries again. */
export async function undoUnfinished(
  installation: Installation,
  { project, env, stream }: UpgradeRequest,
): Promise<boolean> {
  const { running } = installation;
  const unfinished = unfinishedUpgrade(installation);
  if (!unfinished) return false;
  const projects = allProjects(project, env);
  for (const { root, connection } of projects) {
    const backup = unfinished.rollbackRecord?.backups[root];
    // A project that was not migrated stayed in use, so its backup may be out of date.
    if (!backup || connection || !(await running.isTooOldFor(root, { env }))) continue;
    stream(`Putting back ${root}\n`);
    await running.restore(root, backup, { env });
  }
  // Skills that cannot be written were not changed either, and may be why the upgrade failed.
  const roots = projects.map(({ root }) => root);
  await running
    .refreshSkills(roots, { env })
    .catch((error) => (error instanceof Refusal ? stream(`${error.message}\n`) : Promise.reject(error)));
  unfinished.rollbackRecord = null;
  return true;
}
