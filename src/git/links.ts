// Follows a commit's symbolic links, to see where they would lead in another checkout.

import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SYMLINK } from "../kernel/change.ts";
import { isIn } from "../kernel/paths.ts";
import { removeFolder, replaceFile } from "../process/files.ts";
import { entries } from "./git.ts";
import type { Repository } from "./repository.ts";

/** Linux gives up after as many. */
const MOST_HOPS = 40;
const NEVER_COMMITTED = [".git", ".loopx"];

export class Links {
  readonly #repository: Repository;
  readonly #commit: string;
  /** The mode of every file and folder, by its path. */
  readonly #modes: Map<string, string>;

  private constructor(repository: Repository, commit: string, modes: Map<string, string>) {
    this.#repository = repository;
    this.#commit = commit;
    this.#modes = modes;
  }

  static async of(repository: Repository, commit: string): Promise<Links> {
    const all = await entries(repository.git(["ls-tree", "-r", "-t", "-z", commit]));
    const modes = new Map(all.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.slice(0, SYMLINK.length)]));
    return new Links(repository, commit, modes);
  }

  /** The path from the project's root at which a link ends. Null if it leaves the project, or never ends. */
  async endOf(link: string): Promise<string | null> {
    const [behind, ahead]: [string[], string[]] = [[], link.split("/")];
    for (let hops = 0, part = ahead.shift(); part !== undefined; part = ahead.shift()) {
      if (part === ".." && behind.pop() === undefined) return null;
      if (["", ".", ".."].includes(part)) continue;
      const path = [...behind, part].join("/");
      const target = this.#modes.get(path) === SYMLINK ? await this.#repository.read(this.#commit, path) : null;
      if (target === null) behind.push(part);
      else if (target.startsWith("/") || ++hops > MOST_HOPS) return null;
      else ahead.unshift(...target.split("/"));
    }
    return behind.join("/");
  }

  /** Whether git would leave out whatever comes to lie at this path. */
  async isIgnored(path: string): Promise<boolean> {
    if (path === "" || this.#modes.has(path)) return false;
    if (NEVER_COMMITTED.some((folder) => isIn(folder, path))) return true;
    // Git reads its rules only from a work tree, so it gets one with nothing else in it.
    const cwd = mkdtempSync(join(tmpdir(), "loopx-links-"));
    try {
      for (const folder of ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))]) {
        const rules = await this.#repository.read(this.#commit, `${folder}.gitignore`);
        if (rules !== null) replaceFile(join(cwd, folder, ".gitignore"), rules);
      }
      const options = { cwd, env: { GIT_WORK_TREE: cwd }, input: `./${path}\0./${path}/\0`, allow: [1] };
      return (await this.#repository.git(["check-ignore", "--no-index", "-z", "--stdin"], options)).code === 0;
    } finally {
      removeFolder(cwd);
    }
  }
}
