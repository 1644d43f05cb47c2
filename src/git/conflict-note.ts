// Git cannot mark a conflict inside a binary or encrypted file. A note in the tree holds the markers for those, so that
// the work cannot land until an agent has dealt with them.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import type { FileVersion } from "../kernel/records.ts";
import { isOpaque, NO_CONVERSIONS } from "./conversions.ts";
import { setInIndex } from "./file-versions.ts";
import { filtersOf, withIndexOf } from "./filters.ts";
import type { Merged, Repository, Side } from "./repository.ts";
import type { WorkTree } from "./work-tree.ts";

export const CONFLICT_NOTE = "LOOPX_CONFLICTS.txt";
const COPIES = ".loopx/conflicts";

const MARKERS = { ours: "<<<<<<<", base: "|||||||", theirs: ">>>>>>>" };
const SIDES = ["ours", "base", "theirs"] as const;
const PREAMBLE = `Both sides changed the files below. Git cannot merge them, because they are binary or stored through a filter.
Each file is now as "ours" has it. ${COPIES}/ holds its versions, in the folders ours, base and theirs.
Make each file right, keeping what both sides meant. Then delete this note.

`;

/** Puts the note into a merge that has such conflicts. `onto` is the commit that is "ours". */
export async function withConflictNote(repository: Repository, merged: Merged, onto: string): Promise<Merged> {
  const { tree, conflicts, sides = [] } = merged;
  const files = sides.filter(({ mode }) => mode.startsWith("100"));
  const changedByBoth = files.filter(
    (ours) =>
      ours.side === "ours" &&
      files.some(({ side, path, oid }) => side === "theirs" && path === ours.path && oid !== ours.oid),
  );
  if (changedByBoth.length === 0) return merged;
  const paths = changedByBoth.map(({ path }) => path);
  const filters = await withIndexOf(repository, NO_CONVERSIONS, onto, (index) => filtersOf(index, paths));
  const marked = new Set((await repository.files(onto, tree)).map(({ path }) => path));
  const unmarkable = changedByBoth.filter(({ path }) => !marked.has(path) || isOpaque(filters.get(path) ?? ""));
  if (unmarkable.length === 0) return merged;

  const lines = unmarkable.flatMap(({ path }) =>
    SIDES.flatMap((side) => files.filter((each) => each.path === path && each.side === side)).map(
      ({ side, oid }) => `${MARKERS[side]} ${oid} ${side} ${JSON.stringify(path)}\n`,
    ),
  );
  const note = await repository.store(CONFLICT_NOTE, PREAMBLE + lines.join(""));
  const commit = await repository.amend(await repository.commit(tree, [onto], "Merged work\n"), [...unmarkable, note]);
  return { tree: `${commit}^{tree}`, conflicts };
}

/** The versions that the note in a work tree's index names. */
export async function sidesInNote(files: WorkTree): Promise<Side[]> {
  const { stdout } = await files.git(["cat-file", "blob", `:0:${CONFLICT_NOTE}`], { allow: [128] });
  return [...stdout.matchAll(/^\S{7} (\w+) (\w+) (".*")$/gm)].flatMap(([, oid = "", name, quoted = ""]) => {
    const [side, path] = [SIDES.find((each) => each === name), ifPossible((): string => JSON.parse(quoted))];
    return side && path ? [{ side, path, oid, mode: "100644" }] : [];
  });
}

/** Writes those versions beside the files, as a checkout would. */
export async function writeSides(files: WorkTree): Promise<void> {
  if (!files.has(CONFLICT_NOTE)) return;
  const [all, scratch] = [await sidesInNote(files), files.withoutIndex()];
  for (const name of SIDES) {
    const versions: FileVersion[] = all.filter(({ side }) => side === name);
    try {
      await setInIndex(scratch, versions);
      // An agent may have garbled the note, which must not keep the workspace from being filled.
      await scratch.git(["checkout-index", "--all", `--prefix=${join(COPIES, name)}/`], { allow: [1, 128] });
    } finally {
      rmSync(scratch.index, { force: true });
    }
  }
}
