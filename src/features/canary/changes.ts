// What a merge of this working tree would bring.
import { entries, line } from "../../git/git.ts";
import type { ChangedBlob, GitReader } from "../../git/reader.ts";
import { Refusal } from "../../kernel/refusal.ts";

export interface Changes {
  base: string;
  /** Every changed path, deleted ones too. */
  paths: string[];
  /** Versions that git holds and that the working files no longer show. */
  committed: ChangedBlob[];
  staged: ChangedBlob[];
}

async function commitOf(reader: GitReader, ref: string): Promise<string> {
  return line(reader.git(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`], [1, 128]));
}

async function defaultBase(reader: GitReader): Promise<string> {
  const heads = await line(reader.git(["for-each-ref", "--format=%(symref:short)", "refs/remotes/*/HEAD"]));
  const remote = heads.split("\n").filter(Boolean);
  const origins = remote.filter((name) => name.startsWith("origin/"));
  for (const name of [...origins, ...remote, "origin/main", "origin/master", "main", "master"])
    if (await commitOf(reader, name)) return name;
  const hint = "Name the branch that this will be merged into: --base REF. For uncommitted work alone: --base HEAD";
  throw new Refusal("not_found", "There is no remote's default branch, main or master to compare with.", hint);
}

async function mergeBase(reader: GitReader, base: string): Promise<string> {
  const commit = await commitOf(reader, base);
  if (!commit) throw new Refusal("not_found", `There is no commit "${base}".`, "Check --base, or fetch it first.");
  const shared = await line(reader.git(["merge-base", commit, "HEAD"], [1]));
  if (shared) return shared;
  const hint = "In a shallow clone, fetch the rest: git fetch --unshallow";
  throw new Refusal("not_found", `HEAD and ${base} have no commit in common.`, hint);
}

export async function changesSince(reader: GitReader, given: string | undefined): Promise<Changes> {
  const base = given ?? (await defaultBase(reader));
  const [committed, staged, unstaged, untracked] = await Promise.all([
    reader.changes(await mergeBase(reader, base), "HEAD"),
    reader.changes("--cached"),
    reader.changes(),
    reader.untracked(),
  ]);
  const pathsOf = (...lists: ChangedBlob[][]): Set<string> => new Set(lists.flat().map(({ path }) => path));
  const [edited, uncommitted] = [pathsOf(unstaged), pathsOf(staged, unstaged)];
  return {
    base,
    paths: [...new Set([...pathsOf(committed), ...uncommitted, ...untracked])].sort(),
    committed: committed.filter(({ path }) => uncommitted.has(path)),
    staged: staged.filter(({ path }) => edited.has(path)),
  };
}

/** Lists every file that is not ignored, whether or not it is tracked. */
export function allPaths(reader: GitReader): Promise<string[]> {
  return entries(reader.git(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]));
}
