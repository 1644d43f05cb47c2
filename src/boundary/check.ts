// What `loopx check` scans: the paths that are named, or what is staged.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { GitReader } from "../git/reader.ts";
import { Refusal } from "../kernel/refusal.ts";
import { loadScanConfig, type ScanConfig } from "./config.ts";
import { FileScanner, type ScanResult } from "./file-scanner.ts";
import { shownPath } from "./findings.ts";
import type { Secrets } from "./secrets.ts";
import { SETTINGS_FILE } from "./settings.ts";
import { filesUnder, isWithin, repositoryOf, rootOf } from "./walk.ts";

export interface ScanRequest {
  /** The real path of the folder that the caller is in. */
  here: string;
  /** The absolute paths to scan. */
  paths: string[];
  secrets: Secrets;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

function missing(path: string, { here, secrets }: ScanRequest): Refusal {
  const name = shownPath(isWithin(here, path) ? relative(here, path) : path, { patterns: [], allow: [], secrets });
  return new Refusal("not_found", `There is no file or folder ${name} to scan.`, "Check --scan-path.");
}

/** Findings name a file by its path from its project's root, or else from the root of the caller's project. */
export async function scanPaths(request: ScanRequest): Promise<ScanResult> {
  const { here, paths, secrets, env, signal } = request;
  const absent = paths.find((path) => !existsSync(path));
  if (absent !== undefined) throw missing(absent, request);
  const ownRoot = rootOf(here) ?? here;
  const ownConfig: ScanConfig = { ...loadScanConfig(ownRoot), secrets };
  const scanner = new FileScanner(signal);

  for (const named of paths) {
    const isFolder = statSync(named).isDirectory();
    const folder = realpathSync(isFolder ? named : dirname(named));
    const itsRoot = rootOf(folder);
    const isOwn = isWithin(ownRoot, folder);
    // A folder with its own loopx.toml is scanned with those settings, and any other with the caller's.
    const isProject = itsRoot !== null && itsRoot !== ownRoot && existsSync(join(itsRoot, SETTINGS_FILE));
    const config = isProject ? { ...loadScanConfig(itsRoot), secrets } : ownConfig;
    const root = isProject ? itsRoot : isOwn ? ownRoot : (itsRoot ?? folder);
    const nameOf = (path: string): string => relative(isProject ? root : ownRoot, path) || ".";
    const entries = isFolder
      ? filesUnder(folder, root, env)
      : [{ path: join(folder, basename(named)), kind: "file" as const }];
    for await (const entry of entries) await scanner.addFile(entry, nameOf(entry.path), config);
  }
  return scanner.result();
}

export function repositoryAt(here: string, what: string): string {
  const root = repositoryOf(here);
  if (root) return root;
  const hint = "Scan the files themselves: loopx check --scan-path .";
  throw new Refusal("invalid_input", `${what} needs a git repository, and ${here} is in none.`, hint);
}

/** Scans the staged version of each file that the next commit changes, within the paths if any are given. */
export async function scanStaged(request: ScanRequest): Promise<ScanResult> {
  const { here, secrets, env, signal } = request;
  const root = repositoryAt(here, "--staged");
  const reader = new GitReader(root, env, env.GIT_INDEX_FILE && resolve(root, env.GIT_INDEX_FILE));
  const staged = await reader.changes("--cached");
  const paths = request.paths.map((path) => (existsSync(path) ? realpathSync(path) : path));
  const isUnder = (path: string, file: string): boolean => isWithin(path, join(root, file));
  for (const path of paths) {
    if (!existsSync(path) && !staged.some((each) => isUnder(path, each.path))) throw missing(path, request);
    if (!isWithin(root, path))
      throw new Refusal("invalid_input", `${path} is outside the repository.`, "Leave out --staged to scan it.");
  }
  const wanted = staged.filter((each) => paths.length === 0 || paths.some((path) => isUnder(path, each.path)));
  const scanner = new FileScanner(signal);
  await scanner.addBlobs(reader, wanted, { ...loadScanConfig(root), secrets });
  return scanner.result();
}
