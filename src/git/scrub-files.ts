// Removes new secrets from a workspace's files before git reads them, so that no commit ever holds them.
import { chmodSync, lstatSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Secrets } from "../boundary/secrets.ts";
import { ifPossible } from "../kernel/if-possible.ts";
import { LIMITS } from "../kernel/limits.ts";
import { replaceFile } from "../process/files.ts";
import { collectGarbageAfter } from "../process/memory.ts";
import { sidesInNote } from "./conflict-note.ts";
import { isRequired } from "./conversions.ts";
import { filtersOf } from "./filters.ts";
import type { WorkTree } from "./work-tree.ts";

function holdsSecret(file: string, secrets: Secrets): boolean {
  // The file may have been deleted. If it cannot be read, git will say why.
  const bytes = ifPossible(() => {
    const stat = lstatSync(file);
    return stat.isFile() && stat.size <= LIMITS.evidenceBytes ? readFileSync(file) : undefined;
  });
  if (!bytes) return false;
  const isClean = secrets.redactBytes(bytes) === bytes;
  collectGarbageAfter(bytes.length);
  return !isClean;
}

/** What these files held in `base`, when the workspace was filled, and on each side of a conflict. */
async function earlierText(files: WorkTree, base: string, paths: string[]): Promise<string> {
  const versions = paths.flatMap((path) => [base, ":0"].map((where) => ({ path, oid: `${where}:${path}` })));
  return files.readConverted([...versions, ...(await sidesInNote(files))]);
}

/** Returns the scrubbed files that a filter stores. No diff would show the marker in those, so they must be left out. */
export async function scrubFiles(
  files: WorkTree,
  base: string,
  changed: string[],
  secrets: Secrets,
): Promise<string[]> {
  const suspects = changed.filter((path) => holdsSecret(join(files.path, path), secrets) && !files.isBehindLink(path));
  if (suspects.length === 0) return [];
  const filters = await filtersOf(files, changed);
  const filtered = changed.filter((path) => isRequired(files.conversions, filters.get(path) ?? ""));
  // A secret that a changed file already held may only have moved. One that was encrypted must not move into the open.
  const stored = await files.repository.readAll(base, changed);
  const converted = suspects.some((path) => filtered.includes(path)) ? await earlierText(files, base, filtered) : "";
  const scrubbed: string[] = [];
  for (const path of suspects) {
    const file = join(files.path, path);
    const [bytes, { mode }] = [readFileSync(file), lstatSync(file)];
    const clean = secrets.scrub(bytes, filtered.includes(path) ? stored + converted : stored);
    collectGarbageAfter(bytes.length);
    if (clean === bytes) continue;
    replaceFile(file, clean, join(dirname(files.index), "draft"));
    chmodSync(file, mode);
    scrubbed.push(path);
  }
  return scrubbed.filter((path) => filtered.includes(path));
}
