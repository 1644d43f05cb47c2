// Git's own listings of file versions: what differs between two commits, and what goes into an index.

import type { ChangedFile } from "../kernel/change.ts";
import type { FileVersion } from "../kernel/records.ts";
import type { RunsGit } from "./git.ts";

export const DIFF = ["diff-tree", "-r", "--no-renames"];

const STATUSES: Record<string, ChangedFile["status"]> = { A: "added", D: "deleted" };

/** Parses the output of `git diff-tree -r -z --no-renames`. */
export function filesIn(raw: string): ChangedFile[] {
  return [...raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g)].map(
    ([, oldMode = "", mode = "", oldOid = "", oid = "", status = "", path = ""]) => ({
      ...{ path, mode, oid, status: STATUSES[status] ?? "modified" },
      before: { path, mode: oldMode, oid: oldOid },
    }),
  );
}

export async function changedFiles(
  repository: RunsGit,
  from: string,
  to: string,
  paths: string[] = [],
): Promise<ChangedFile[]> {
  if (from === to) return [];
  const only = paths.length > 0 ? ["--", ...paths.map((path) => `:(literal)${path}`)] : [];
  return filesIn((await repository.git([...DIFF, "-z", from, to, ...only])).stdout);
}

export async function setInIndex(repository: RunsGit, versions: FileVersion[], env = {}): Promise<void> {
  const input = versions.map(({ mode, oid, path }) => `${mode} ${oid}\t${path}\0`).join("");
  await repository.git(["update-index", "-z", "--index-info"], { input, env });
}
