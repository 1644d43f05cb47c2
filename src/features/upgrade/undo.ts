// An upgrade that failed, or was killed, may have migrated projects for a version that never came into use.
import { Refusal } from "../../kernel/refusal.ts";
import type { Installation } from "./installation.ts";
import { allProjects } from "./projects.ts";
import type { Request } from "./request.ts";
import type { Version } from "./version.ts";

export function unfinishedUpgrade(installation: Installation): Version | undefined {
  return installation.versions().find(({ wayBack }) => wayBack?.previous === installation.running.name);
}

/** Says whether there was such an upgrade. If this fails too, its record stays, and the next call tries again. */
export async function undoUnfinished(installation: Installation, { project, env, stream }: Request): Promise<boolean> {
  const { running } = installation;
  const unfinished = unfinishedUpgrade(installation);
  if (!unfinished) return false;
  const projects = allProjects(project, env);
  for (const { root, connection } of projects) {
    const backup = unfinished.wayBack?.backups[root];
    // One that was not migrated stayed in use, so its backup may be behind.
    if (!backup || connection || !(await running.isTooOldFor(root, { env }))) continue;
    stream(`Putting back ${root}\n`);
    await running.restore(root, backup, { env });
  }
  // Skills that cannot be written were not changed either, and may be why the upgrade failed.
  await running
    .refreshSkills(
      projects.map(({ root }) => root),
      { env },
    )
    .catch((error) => (error instanceof Refusal ? stream(`${error.message}\n`) : Promise.reject(error)));
  unfinished.wayBack = null;
  return true;
}
