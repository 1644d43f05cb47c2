import { groupBy } from "../../../src/kernel/group.ts";

export interface Folder<File> {
  /** A folder that holds nothing but one other is joined to it, as in `src/api`. */
  name: string;
  /** It ends in a slash, except at the root. */
  path: string;
  entries: (Folder<File> | File)[];
}

/** Keeps the files' order, so that the tree reads as the list of diffs does. */
export function treeOf<File extends { path: string }>(files: File[], path = "", name = ""): Folder<File> {
  const groups = groupBy(files, (file) => {
    const slash = file.path.indexOf("/", path.length);
    return slash < 0 ? file : file.path.slice(path.length, slash);
  });
  const [only] = groups.keys();
  if (path && groups.size === 1 && typeof only === "string") return treeOf(files, `${path}${only}/`, `${name}/${only}`);
  const entries = [...groups].map(([key, inside]) =>
    typeof key === "string" ? treeOf(inside, `${path}${key}/`, key) : key,
  );
  return { name, path, entries };
}
