// Writes the throwaway `.git` that agents and checks see. Each use gets a new one, and LoopX never reads it.

import { copyFileSync, existsSync, mkdirSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { removeFolder } from "../process/files.ts";
import { configFile, type Setting } from "./config.ts";
import { filtersIn, isConfigured, isOpaque } from "./conversions.ts";
import { LOOPX } from "./repository.ts";
import { standInsFor } from "./stand-in-filters.ts";
import { withoutPrelude } from "./variables.ts";
import type { WorkTree } from "./work-tree.ts";

export interface ScratchGit {
  branch: string;
  head: string;
  ignored?: string;
  /** The content of `packed-refs`. */
  refs?: string;
  promisors?: Setting[];
  /** Whether the owner's checkout is hidden from the workspace, so that their filters cannot run. */
  sandboxed: boolean;
}

const PERSONAL_ATTRIBUTES = "info/personal-attributes";

function configOf(gitDir: string, { head, promisors = [] }: ScratchGit, converting: Setting[]): string {
  const isSha256 = head.length === 64;
  const own = {
    "core.repositoryformatversion": String(Number(isSha256)),
    ...(isSha256 && { "extensions.objectformat": "sha256" }),
    "user.name": LOOPX.name,
    "user.email": LOOPX.email,
    // An agent's commits here are thrown away, so git must not stop to ask for the owner's signing key.
    "commit.gpgsign": "false",
    "gc.auto": "0",
    "core.attributesfile": join(gitDir, PERSONAL_ATTRIBUTES),
  };
  return configFile([...Object.entries(own), ...converting, ...promisors]);
}

/** LFS runs in the workspace, with a store of its own, and other filters in the owner's checkout if they can. */
async function conversionSettings(tree: WorkTree, gitDir: string, sandboxed: boolean): Promise<Setting[]> {
  const { conversions } = tree;
  const others = filtersIn(conversions).filter((name) => name !== "lfs" && isConfigured(conversions, name));
  const settings = conversions.settings.flatMap(([key, value]): Setting[] => {
    if (key.startsWith("filter.lfs.")) return [[key, withoutPrelude(value)]];
    if (!key.startsWith("filter.")) return [[key, value]];
    // In an agent's own sandbox a filter may be unable to write, which need not stop a commit that is thrown away.
    return sandboxed ? [] : [[key, key.endsWith(".required") ? "false" : value]];
  });
  // An object that the owner has not downloaded is checked out as its pointer.
  settings.push(["lfs.skipdownloaderrors", "true"]);
  if (sandboxed) return [...settings, ...(await standInsFor(tree, others, join(gitDir, "stand-ins")))];
  // Git decrypts both versions before it calls a diff driver, which by custom has the filter's name.
  return [...settings, ...others.filter(isOpaque).map((name): Setting => [`diff.${name}.textconv`, "cat"])];
}

/** LFS looks for objects beside each of git's alternate object folders. Returns such a folder, with the owner's beside it. */
function lendLfsObjects(gitDir: string, lfsObjects: string): string {
  const folder = join(gitDir, "owner");
  for (const name of ["objects", "lfs"]) mkdirSync(join(folder, name), { recursive: true });
  symlinkSync(lfsObjects, join(folder, "lfs/objects"));
  return join(folder, "objects");
}

export async function writeScratchGit(tree: WorkTree, scratch: ScratchGit): Promise<void> {
  const { path, index, repository, conversions } = tree;
  const { branch, head, ignored = "", refs = "" } = scratch;
  const gitDir = join(path, ".git");
  removeFolder(gitDir);
  const alternates = [join(repository.path, "objects")];
  if (conversions.lfsObjects) alternates.push(lendLfsObjects(gitDir, conversions.lfsObjects));
  const files = {
    HEAD: `ref: refs/heads/${branch}\n`,
    [`refs/heads/${branch}`]: `${head}\n`,
    "packed-refs": refs,
    "objects/info/alternates": `${alternates.join("\n")}\n`,
    "info/exclude": ignored,
    "info/attributes": conversions.localAttributes,
    [PERSONAL_ATTRIBUTES]: conversions.personalAttributes,
    config: configOf(gitDir, scratch, await conversionSettings(tree, gitDir, scratch.sandboxed)),
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(gitDir, name)), { recursive: true });
    writeFileSync(join(gitDir, name), content);
  }
  const shallow = join(repository.path, "shallow");
  if (existsSync(shallow)) copyFileSync(shallow, join(gitDir, "shallow"));
  // The copy keeps its times: git compares them with each file's to notice a change made in the same instant.
  const { atime, mtime } = statSync(index);
  copyFileSync(index, join(gitDir, "index"));
  utimesSync(join(gitDir, "index"), atime, mtime);
}
