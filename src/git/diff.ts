// Diffs for people to read. Unlike those that LoopX judges work by, they follow renames.

import { LIMITS } from "../kernel/limits.ts";
import type { RunsGit } from "./git.ts";

export interface ReviewedFile {
  path: string;
  old_path: string | null;
  status: "added" | "modified" | "deleted" | "renamed";
  /** Both are null for a binary file. */
  added: number | null;
  removed: number | null;
  /** Changes whenever the file's diff does. */
  version: string;
}

const STATUSES: Record<string, ReviewedFile["status"]> = { A: "added", D: "deleted", R: "renamed" };
const WITH_RENAMES = ["diff-tree", "-r", "--find-renames"];

/** Every file, however large the change is. */
export async function reviewedFiles(repository: RunsGit, from: string, to: string): Promise<ReviewedFile[]> {
  const { stdout } = await repository.git([...WITH_RENAMES, "-z", "--raw", "--numstat", from, to]);
  const words = stdout.split("\0");
  const files: ReviewedFile[] = [];
  let at = 0;
  const word = (): string => words[at++] ?? "";
  while (words[at]?.startsWith(":")) {
    const [, mode, oldOid = "", oid = "", letter = ""] = word().split(" ");
    const status = STATUSES[letter.charAt(0)] ?? "modified";
    const old_path = status === "renamed" ? word() : null;
    const version = `${oldOid.slice(0, 12)}-${oid.slice(0, 12)}-${mode}`;
    files.push({ path: word(), old_path, status, added: null, removed: null, version });
  }
  // The counts follow, in the same order. A rename's two names come after its counts.
  for (const file of files) {
    const [added, removed] = word().split("\t", 2);
    if (added !== "-") Object.assign(file, { added: Number(added), removed: Number(removed) });
    if (file.old_path !== null) at += 2;
  }
  return files;
}

export interface PatchOptions {
  /** Files or folders. With none, the whole change. */
  paths?: string[] | undefined;
  /** The lines of context. */
  context?: number | undefined;
  renames?: boolean;
}

/** Past the size limit for evidence, the patch ends after a whole line, and `isCut` is set. */
export async function patchOf(
  repository: RunsGit,
  from: string,
  to: string,
  { paths = [], context = 3, renames = true }: PatchOptions,
): Promise<{ patch: string; isCut: boolean }> {
  let patch = "";
  const onStdout = (text: string): void => {
    if (patch.length <= LIMITS.evidenceBytes) patch += text;
  };
  const args = [...WITH_RENAMES, ...(renames ? [] : ["--no-renames"]), `--unified=${context}`, from, to];
  await repository.git([...args, "--", ...paths], { onStdout, env: { GIT_LITERAL_PATHSPECS: "1" } });
  const isCut = patch.length > LIMITS.evidenceBytes;
  return { patch: isCut ? patch.slice(0, patch.lastIndexOf("\n") + 1) : patch, isCut };
}
