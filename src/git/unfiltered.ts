// Makes sure that a file which the owner stores through a filter, such as git-crypt, is never stored without it.
import { lstatSync } from "node:fs";
import { basename, join } from "node:path";
import { isAttributesFile, isConfigured, isRequired } from "./conversions.ts";
import { filtersOf, withIndexOf } from "./filters.ts";
import { haveSameBytes, withCopiesOf } from "./untouched.ts";
import type { WorkTree } from "./work-tree.ts";

/** Both ends of each move from a `deleted` file to a `written` one, going by the same name or the same content. */
async function movesBetween(files: WorkTree, deleted: string[], written: string[]): Promise<string[]> {
  if (deleted.length === 0 || written.length === 0) return [];
  const comparable = written.filter((path) => {
    const stat = lstatSync(join(files.path, path));
    return stat.isFile() && stat.size > 0;
  });
  return withCopiesOf(files, deleted, (copies) =>
    deleted.flatMap((from) => {
      const targets = [
        ...written.filter((to) => basename(to) === basename(from)),
        ...comparable.filter((to) => haveSameBytes(join(files.path, to), join(copies, from))),
      ];
      return targets.length > 0 ? [from, ...targets] : [];
    }),
  );
}

/**
 * The changes that must stay out of a snapshot: to files whose required filter is not configured, to files that have
 * lost theirs since the owner's commit, with the attributes that took it off, and moves to a path that has none.
 * `named` are the filters that the owner's commit names.
 */
export async function unfilteredIn(
  files: WorkTree,
  ownersCommit: string,
  named: string[],
  changed: string[],
): Promise<string[]> {
  const { repository, conversions } = files;
  const required = named.filter((name) => isRequired(conversions, name));
  if (required.length === 0 || changed.length === 0) return [];
  const rules = changed.filter(isAttributesFile);
  const paths = [...changed, ...(rules.length > 0 ? await files.remaining() : [])];
  const owners = await withIndexOf(repository, conversions, ownersCommit, (tree) => filtersOf(tree, paths));
  // Git would take the rules of a deleted file from the index.
  const now = await filtersOf(files.withoutIndex(), paths);
  const guarded = [...owners].filter(([, name]) => required.includes(name));
  const present = guarded.filter(([path]) => files.has(path));
  const escaped = present.filter(([path, name]) => now.get(path) !== name).map(([path]) => path);
  const locked = present.filter(([, name]) => !isConfigured(conversions, name)).map(([path]) => path);

  const deleted = guarded.map(([path]) => path).filter((path) => !files.has(path));
  const plain = changed.filter((path) => files.has(path) && !required.includes(now.get(path) ?? ""));
  const moved = await movesBetween(files, deleted, plain);
  const isWithheld = new Set([...escaped, ...locked, ...moved, ...(escaped.length + moved.length > 0 ? rules : [])]);
  return [...new Set(changed)].filter((path) => isWithheld.has(path));
}
