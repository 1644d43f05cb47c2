// Makes sure that a file which the owner stores through a filter, such as git-crypt, is never stored without it.
import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refusal } from "../kernel/refusal.ts";
import { oneLine } from "../kernel/text.ts";
import { removeFolder } from "../process/files.ts";
import { type Conversions, isConfigured, isRequired } from "./conversions.ts";
import { entries, line } from "./git.ts";
import type { Repository } from "./repository.ts";
import { WorkTree } from "./work-tree.ts";

const isAttributesFile = (path: string): boolean => /(^|\/)\.gitattributes$/.test(path);

/** The required filters that a commit's attributes, or the owner's personal ones, name. */
async function requiredFilters(repository: Repository, conversions: Conversions, commit: string): Promise<string[]> {
  const args = ["grep", "-hF", "filter=", commit, "--", ":(glob)**/.gitattributes"];
  const { stdout } = await repository.git(args, { allow: [1] });
  const rules = `${stdout}\n${conversions.attributes}`.replace(/^\s*#.*/gm, "");
  const named = new Set([...rules.matchAll(/\sfilter=(\S+)/g)].map(([, name = ""]) => name));
  return [...named].filter((name) => isRequired(conversions, name));
}

/** Lends `work` an empty work tree whose index holds the commit, so that git reads that commit's attributes. */
async function withIndexOf<T>(
  repository: Repository,
  conversions: Conversions,
  commit: string,
  work: (tree: WorkTree) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "loopx-filters-"));
  try {
    mkdirSync(join(folder, "work"));
    const tree = new WorkTree(repository, join(folder, "work"), join(folder, "index"));
    tree.convertWith(conversions);
    await tree.git(["read-tree", commit]);
    return await work(tree);
  } finally {
    removeFolder(folder);
  }
}

/** Maps each path to the name of its filter, or to git's word for none. */
async function filtersOf(tree: WorkTree, paths: string[]): Promise<Map<string, string>> {
  const input = paths.map((path) => `${path}\0`).join("");
  const { stdout } = await tree.git(["check-attr", "-z", "--stdin", "filter"], { input });
  return new Map([...stdout.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)].map(([, path = "", name = ""]) => [path, name]));
}

/**
 * The paths that must stay out of a snapshot: files whose required filter is not configured, or was taken off them
 * since the owner's commit, and in that case the attributes that took it off.
 */
export async function unfilteredIn(files: WorkTree, ownersCommit: string, changed: string[]): Promise<string[]> {
  const { repository, conversions } = files;
  const required = changed.length > 0 ? await requiredFilters(repository, conversions, ownersCommit) : [];
  if (required.length === 0) return [];
  const written = changed.filter((path) => files.has(path));
  const rules = changed.filter(isAttributesFile);
  const paths = [...written, ...(rules.length > 0 ? await files.remaining() : [])];
  const owners = await withIndexOf(repository, conversions, ownersCommit, (tree) => filtersOf(tree, paths));
  // Git would take the rules of a deleted file from the index.
  const now = await filtersOf(files.withoutIndex(), paths);
  const guarded = [...owners].filter(([, name]) => required.includes(name));
  const escaped = guarded.filter(([path, name]) => now.get(path) !== name).map(([path]) => path);
  const locked = guarded.filter(([, name]) => !isConfigured(conversions, name)).map(([path]) => path);
  const isWithheld = new Set([...escaped, ...locked]);
  return [...(escaped.length > 0 ? rules : []), ...written.filter((path) => isWithheld.has(path))];
}

/** Why the filter cannot be used, going by a round trip of one of its files. */
async function whyUnusable(tree: WorkTree, filter: string): Promise<string | null> {
  const listed = await entries(tree.git(["ls-files", "-z", "--stage", "--", `:(attr:filter=${filter})`]));
  const sample = listed.find((entry) => entry.startsWith("100"))?.replace(/^.*?\t/s, "");
  const store = async (path: string): Promise<string> => {
    await tree.git(["update-index", "--add", "--", path]);
    return line(tree.git(["rev-parse", `:0:${path}`]));
  };
  try {
    if (sample === undefined) {
      // A filter may rightly reject an empty file, so this shows only whether it starts.
      writeFileSync(join(tree.path, ".gitattributes"), `probe filter=${filter}\n`);
      writeFileSync(join(tree.path, "probe"), "");
      await store("probe").catch((error: Error) =>
        /not found|No such file/.test(error.message) ? Promise.reject(error) : "",
      );
      return null;
    }
    await tree.git(["checkout-index", "--", sample]);
    const stored = await store(sample);
    appendFileSync(join(tree.path, sample), "\nLoopX's probe\n");
    const ignoresInput = stored === (await store(sample).catch(() => null));
    return ignoresInput ? "It reads the file in your checkout, and not its input." : null;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "git_failed") throw error;
    return oneLine(error.message, 400);
  }
}

/** Refuses a required filter that does not work, and returns the names of all that are required. */
export async function requireFilters(
  repository: Repository,
  conversions: Conversions,
  commit: string,
): Promise<string[]> {
  const required = await requiredFilters(repository, conversions, commit);
  for (const filter of required.filter((name) => isConfigured(conversions, name))) {
    const why = await withIndexOf(repository, conversions, commit, (tree) => whyUnusable(tree, filter));
    if (why === null) continue;
    const hint = `Make it work, as git config --get-regexp filter.${filter} names it. Or work in the folder itself: --in-place`;
    throw new Refusal("git_failed", `The project needs the git filter ${filter}, which LoopX cannot use. ${why}`, hint);
  }
  return required;
}
