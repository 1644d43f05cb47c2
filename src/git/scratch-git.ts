// Writes the throwaway `.git` that agents and checks see. Each use gets a new one, and LoopX never reads it.

import { copyFileSync, existsSync, mkdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { removeFolder } from "../process/files.ts";
import { configFile, type Setting } from "./config.ts";
import { LOOPX } from "./repository.ts";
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

function configOf({ conversions, path }: WorkTree, { head, promisors = [], sandboxed }: ScratchGit): string {
  const isSha256 = head.length === 64;
  const own = {
    "core.repositoryformatversion": String(Number(isSha256)),
    ...(isSha256 && { "extensions.objectformat": "sha256" }),
    "user.name": LOOPX.name,
    "user.email": LOOPX.email,
    // An agent's commits here are thrown away, so git must not stop to ask for the owner's signing key.
    "commit.gpgsign": "false",
    "gc.auto": "0",
    "core.attributesfile": join(path, ".git", PERSONAL_ATTRIBUTES),
  };
  // For the same reason no filter is required here. In an agent's own sandbox, one may be unable to write.
  const converting = conversions.settings.flatMap(([key, value]): Setting[] => {
    if (!key.startsWith("filter.")) return [[key, value]];
    return key.endsWith(".required") ? [[key, "false"]] : sandboxed ? [] : [[key, value]];
  });
  return configFile([...Object.entries(own), ...converting, ...promisors]);
}

export function writeScratchGit(tree: WorkTree, scratch: ScratchGit): void {
  const { path, index, repository, conversions } = tree;
  const { branch, head, ignored = "", refs = "" } = scratch;
  const gitDir = join(path, ".git");
  removeFolder(gitDir);
  const files = {
    HEAD: `ref: refs/heads/${branch}\n`,
    [`refs/heads/${branch}`]: `${head}\n`,
    "packed-refs": refs,
    "objects/info/alternates": `${join(repository.path, "objects")}\n`,
    "info/exclude": ignored,
    "info/attributes": conversions.localAttributes,
    [PERSONAL_ATTRIBUTES]: conversions.personalAttributes,
    config: configOf(tree, scratch),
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
