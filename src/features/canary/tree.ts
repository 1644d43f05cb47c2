// The repository's files, for inferring checks. Paths are relative to its root, which is "".

import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { groupBy } from "../../kernel/group.ts";
import { ifPossible } from "../../kernel/if-possible.ts";
import { readIfThere } from "../../process/files.ts";

export class Tree {
  readonly root: string;
  readonly #byName: Map<string, string[]>;

  constructor(root: string, paths: string[]) {
    this.root = root;
    this.#byName = groupBy([...new Set(paths)], basename);
  }

  has(path: string): boolean {
    return ifPossible(() => statSync(join(this.root, path)).isFile()) ?? false;
  }

  read(path: string): string {
    return this.has(path) ? (readIfThere(join(this.root, path)) ?? "") : "";
  }

  /** The files under a folder that have one of these names. */
  named(folder: string, names: string[]): string[] {
    const all = names.flatMap((name) => this.#byName.get(name) ?? []);
    return all.filter((path) => (folder === "" || path.startsWith(`${folder}/`)) && this.has(path));
  }

  matching(folder: string, name: RegExp): string[] {
    const names = [...this.#byName.keys()].filter((each) => name.test(each));
    return this.named(folder, names);
  }
}

export const folderOf = (path: string): string => dirname(path).replace(/^\.$/, "");

/** Groups paths by the nearest package folder above each. Paths in no package are left out. */
export function byPackage(paths: string[], isPackage: (folder: string) => boolean): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    let folder = folderOf(path);
    while (folder !== "" && !groups.has(folder) && !isPackage(folder)) folder = folderOf(folder);
    if (groups.has(folder) || isPackage(folder)) groups.get(folder)?.push(path) ?? groups.set(folder, [path]);
  }
  return [...groups];
}

export const from = (folder: string, paths: string[]): string[] =>
  paths.map((path) => (folder ? path.slice(folder.length + 1) : path));

/** The tests named after these files. Null if any has none, since then only the whole suite covers it. */
export function testsNamedAfter(paths: string[], testsOf: (path: string) => string[]): string[] | null {
  const tests = paths.map(testsOf);
  return tests.every((each) => each.length > 0) ? [...new Set(tests.flat())] : null;
}
