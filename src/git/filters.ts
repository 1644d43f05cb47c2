// Finds the git filters that a project uses, and tries whether they work.
import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refusal } from "../kernel/refusal.ts";
import { oneLine } from "../kernel/text.ts";
import { removeFolder } from "../process/files.ts";
import { type Conversions, isConfigured, isRequired, isToldPaths } from "./conversions.ts";
import { line } from "./git.ts";
import type { Repository } from "./repository.ts";
import { WorkTree } from "./work-tree.ts";

/** The filters that a commit's attributes, or the owner's own, name. */
export async function filtersNamedIn(
  repository: Repository,
  conversions: Conversions,
  commit: string,
): Promise<string[]> {
  const args = ["grep", "-hF", "filter=", commit, "--", ":(glob)**/.gitattributes"];
  const { stdout } = await repository.git(args, { allow: [1] });
  const rules = [stdout, conversions.personalAttributes, conversions.localAttributes]
    .join("\n")
    .replace(/^\s*#.*/gm, "");
  return [...new Set([...rules.matchAll(/\sfilter=(\S+)/g)].map(([, name = ""]) => name))];
}

/** Lends `work` an empty work tree whose index holds the commit, so that git reads that commit's attributes. */
export async function withIndexOf<T>(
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
export async function filtersOf(tree: WorkTree, paths: string[]): Promise<Map<string, string>> {
  const input = paths.map((path) => `${path}\0`).join("");
  const { stdout } = await tree.git(["check-attr", "-z", "--stdin", "filter"], { input });
  return new Map([...stdout.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)].map(([, path = "", name = ""]) => [path, name]));
}

/** Why the filter cannot be used, going by a round trip of one of its files. */
async function whyUnusable(tree: WorkTree, filter: string): Promise<string | null> {
  const listed = await tree.indexed("--", `:(attr:filter=${filter})`);
  const sample = listed.find(({ mode }) => mode.startsWith("100"))?.path;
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
    const ignoresInput = isToldPaths(tree.conversions, filter) && stored === (await store(sample).catch(() => null));
    return ignoresInput ? "It reads the file in your checkout, and not its input." : null;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "git_failed") throw error;
    return oneLine(error.message, 400);
  }
}

/** Refuses a filter that would store the wrong bytes or is required and fails. Returns the names of the required ones. */
export async function requireFilters(
  repository: Repository,
  conversions: Conversions,
  commit: string,
): Promise<string[]> {
  const named = await filtersNamedIn(repository, conversions, commit);
  const required = named.filter((name) => isRequired(conversions, name));
  const risky = named.filter((name) => required.includes(name) || isToldPaths(conversions, name));
  for (const filter of risky.filter((name) => isConfigured(conversions, name))) {
    const why = await withIndexOf(repository, conversions, commit, (tree) => whyUnusable(tree, filter));
    if (why === null) continue;
    const hint = `Make it work, as git config --get-regexp filter.${filter} names it. Or work in the folder itself: --in-place`;
    throw new Refusal("git_failed", `The project needs the git filter ${filter}, which LoopX cannot use. ${why}`, hint);
  }
  return required;
}
