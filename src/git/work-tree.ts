// A folder of files, and an index that LoopX keeps for it outside that folder.

import { readdirSync, rmSync } from "node:fs";
import { isIn } from "../kernel/paths.ts";
import { configFlags, entries, type GitOptions, type GitResult, line } from "./git.ts";
import type { Repository } from "./repository.ts";

const escaped = (path: string): string => path.replace(/[\\*?[ ]/g, "\\$&");

export function ignorePattern(path: string): string {
  return `/${escaped(path).replaceAll("\n", "?")}`;
}

/** The backslash makes git read each path as a pattern. Git rejects a plain path that is ignored or behind a link. */
function allBut(paths: string[]): string[] {
  const patterns = paths.map((path) => escaped(path.replace(/\/$/, "")).replace(/^(?!\\)/, "\\"));
  return [".", ...patterns.flatMap((pattern) => [`:(exclude,glob)${pattern}`, `:(exclude,glob)${pattern}/**`])];
}

export class WorkTree {
  readonly path: string;
  readonly index: string;
  readonly repository: Repository;
  readonly #ignoreFile: string;

  constructor(repository: Repository, path: string, index: string, ignoreFile = "/dev/null") {
    this.repository = repository;
    this.path = path;
    this.index = index;
    this.#ignoreFile = ignoreFile;
  }

  git(args: string[], options: GitOptions = {}): Promise<GitResult> {
    // Only one process at a time uses a work tree, so any lock on its index was left by a dead process.
    rmSync(`${this.index}.lock`, { force: true });
    const env = { GIT_WORK_TREE: this.path, GIT_INDEX_FILE: this.index };
    const settings = configFlags(`core.excludesFile=${this.#ignoreFile}`);
    return this.repository.git([...settings, ...args], { ...options, env, cwd: this.path });
  }

  /** Checks out the tree and deletes every other file, except the spared paths and, optionally, ignored files. */
  async reset(tree: string, spared: string[], keepIgnored: boolean): Promise<void> {
    const wasEmpty = readdirSync(this.path).length === 0;
    await this.git(["read-tree", "--reset", "-u", tree]);
    if (wasEmpty) return;
    const exclusions = spared.flatMap((path) => ["-e", ignorePattern(path)]);
    await this.git(["clean", keepIgnored ? "-ffdq" : "-ffdqx", ...exclusions]);
  }

  async submodules(): Promise<{ path: string; commit: string }[]> {
    return (await entries(this.git(["ls-files", "-z", "--stage"]))).flatMap((entry) => {
      const [, commit, path] = /^160000 (\w+) \d\t(.+)$/s.exec(entry) ?? [];
      return commit && path ? [{ commit, path }] : [];
    });
  }

  /** Includes ignored files. A folder with nothing tracked in it is one entry, which ends in a slash. */
  untracked(): Promise<string[]> {
    return entries(this.git(["ls-files", "-z", "--others", "--directory"]));
  }

  /** Lists the changes that a snapshot would include. A nested repository is one entry, which ends in a slash. */
  async changed(leftOut: string[]): Promise<string[]> {
    const paths = await entries(this.git(["ls-files", "-z", "--modified", "--others", "--exclude-standard"]));
    return paths.filter((path) => !leftOut.some((other) => isIn(other, path)));
  }

  async writeTree(leftOut: string[]): Promise<string> {
    const input = allBut(leftOut).join("\0");
    await this.git(["add", "--all", "--pathspec-from-file=-", "--pathspec-file-nul"], { input });
    return line(this.git(["write-tree"]));
  }
}
