// Which extensions there are, and which the owner has enabled. None of it is in the project's folder, so no clone,
// copy or commit can bring an extension along.
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Refusal } from "../../kernel/refusal.ts";
import { readIfThere, removeFolder, replacePrivateFile } from "../../process/files.ts";
import type { Project } from "../../project/project.ts";
import { MANIFEST, type Manifest, readManifest } from "./manifest.ts";

export interface Extension {
  manifest: Manifest;
  folder: string;
  bundled: boolean;
}

/** What the owner chose, with the manifest that they chose it for. */
export interface Enablement {
  manifest: Manifest;
  settings: Record<string, string>;
  /** The people whose decisions count, by their ids in the service. */
  owners: string[];
  events: string[];
  report_every_ms: number | null;
}

const bundledFolder = (): string => join(dirname(createRequire(import.meta.url).resolve("#loopx")), "extensions");
const installedFolder = ({ home }: Project): string => join(home, "extensions");
const enabledFile = ({ home }: Project): string => join(home, "extensions.json");

export const dataFolder = ({ home }: Project, id: string): string => join(home, "extension-data", id);

export function isBundled(id: string): boolean {
  return existsSync(join(bundledFolder(), id, MANIFEST));
}

export function folderOf(project: Project, id: string): string {
  const installed = join(installedFolder(project), id);
  return existsSync(installed) ? installed : join(bundledFolder(), id);
}

export async function allExtensions(project: Project): Promise<Extension[]> {
  const names = [bundledFolder(), installedFolder(project)].flatMap((parent) =>
    existsSync(parent) ? readdirSync(parent) : [],
  );
  const found: Extension[] = [];
  for (const id of new Set(names)) {
    const folder = folderOf(project, id);
    if (existsSync(join(folder, MANIFEST)))
      found.push({ manifest: await readManifest(folder), folder, bundled: dirname(folder) === bundledFolder() });
  }
  return found;
}

export async function findExtension(project: Project, id: string): Promise<Extension> {
  const found = (await allExtensions(project)).find(({ manifest }) => manifest.id === id);
  if (found) return found;
  throw new Refusal("not_found", `There is no extension "${id}".`, "See what there is: loopx extension list");
}

/** Installs a copy, so that later changes to the source do not change what runs. */
export function install(project: Project, id: string, source: string): string {
  const [draft, folder] = [join(project.home, `installing-${process.pid}`), join(installedFolder(project), id)];
  try {
    cpSync(source, join(draft, id), {
      recursive: true,
      dereference: true,
      filter: (path) => !/\/\.(git|loopx)$/.test(path),
    });
    removeFolder(folder);
    mkdirSync(dirname(folder), { recursive: true });
    renameSync(join(draft, id), folder);
  } finally {
    removeFolder(draft);
  }
  return folder;
}

export function enablements(project: Project): Map<string, Enablement> {
  return new Map(Object.entries(JSON.parse(readIfThere(enabledFile(project)) ?? "{}")));
}

export function saveEnablement(project: Project, id: string, enablement: Enablement | null): void {
  const all = enablements(project);
  if (enablement) all.set(id, enablement);
  else all.delete(id);
  replacePrivateFile(enabledFile(project), JSON.stringify(Object.fromEntries(all), null, 2));
}
