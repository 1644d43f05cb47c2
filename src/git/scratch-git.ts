// Writes the throwaway `.git` that agents and checks see. Each use gets a new one, and LoopX never reads it.

import { copyFileSync, existsSync, mkdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { removeFolder } from "../process/files.ts";
import { LOOPX } from "./repository.ts";
import type { WorkTree } from "./work-tree.ts";

export function writeScratchGit(
  { path, index, repository }: WorkTree,
  branch: string,
  head: string,
  ignored = "",
): void {
  const gitDir = join(path, ".git");
  removeFolder(gitDir);
  const sha256 = head.length === 64;
  const files = {
    HEAD: `ref: refs/heads/${branch}\n`,
    [`refs/heads/${branch}`]: `${head}\n`,
    "objects/info/alternates": `${join(repository.path, "objects")}\n`,
    "info/exclude": ignored,
    config: [
      `[core]\nrepositoryformatversion = ${Number(sha256)}`,
      sha256 ? "[extensions]\nobjectformat = sha256" : "",
      `[user]\nname = ${LOOPX.name}\nemail = ${LOOPX.email}`,
      // An agent's commits here are thrown away, so git must not stop to ask for the owner's signing key.
      "[commit]\ngpgsign = false\n[gc]\nauto = 0\n",
    ].join("\n"),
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
