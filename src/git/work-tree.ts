// A folder of files, and an index that LoopX keeps for it outside that folder.

import { lstatSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import { isIn } from "../kernel/paths.ts";
import type { FileVersion } from "../kernel/records.ts";
import { replaceFile } from "../process/files.ts";
import { pause } from "../process/timers.ts";
import { type Conversions, filtersIn, NO_CONVERSIONS, strictSettings } from "./conversions.ts";
import { setInIndex } from "./file-versions.ts";
import { configFlags, entries, type GitOptions, type GitResult, line } from "./git.ts";
import type { Repository } from "./repository.ts";

/** A second, and the few milliseconds by which the clock for files lags. */
const SECOND_MS = 1020;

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
  conversions = NO_CONVERSIONS;
  readonly #ignoreFile: string;

  constructor(repository: Repository, path: string, index: string, ignoreFile = "/dev/null") {
    this.repository = repository;
    this.path = path;
    this.index = index;
    this.#ignoreFile = ignoreFile;
  }

  get #attributesFile(): string {
    return `${this.index}.attributes`;
  }

  convertWith(conversions: Conversions): this {
    this.conversions = conversions;
    if (conversions.attributes) replaceFile(this.#attributesFile, conversions.attributes);
    return this;
  }

  /** The same index with another folder of files. */
  in(path: string): WorkTree {
    return new WorkTree(this.repository, path, this.index).convertWith(this.conversions);
  }

  withoutIndex(): WorkTree {
    return new WorkTree(this.repository, this.path, `${this.index}.none`).convertWith(this.conversions);
  }

  git(args: string[], options: GitOptions = {}): Promise<GitResult> {
    // Only one process at a time uses a work tree, so any lock on its index was left by a dead process.
    rmSync(`${this.index}.lock`, { force: true });
    const env = { GIT_WORK_TREE: this.path, GIT_INDEX_FILE: this.index };
    const converting = strictSettings(this.conversions).map((setting) => setting.join("="));
    const attributes = this.conversions.attributes ? [`core.attributesFile=${this.#attributesFile}`] : [];
    const settings = configFlags(`core.excludesFile=${this.#ignoreFile}`, ...attributes, ...converting);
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

  /** The versions in the index. `words` are flags or pathspecs that choose among them. */
  async indexed(...words: string[]): Promise<FileVersion[]> {
    const format = "--format=%(objectmode) %(objectname) %(path)";
    return (await entries(this.git(["ls-files", "-z", format, ...words]))).map((entry) => {
      const [, mode = "", oid = "", path = ""] = /^(\d+) (\w+) (.+)$/s.exec(entry) ?? [];
      return { path, mode, oid };
    });
  }

  async submodules(): Promise<FileVersion[]> {
    return (await this.indexed()).filter(({ mode }) => mode === "160000");
  }

  /** A commit's file as a checkout would write it. It is empty if there is none. */
  async readConverted(commit: string, path: string): Promise<string> {
    return (await this.git(["cat-file", "--filters", `${commit}:${path}`], { allow: [128] })).stdout;
  }

  has(path: string): boolean {
    return ifPossible(() => lstatSync(join(this.path, path))) !== undefined;
  }

  /** The indexed paths that have not been deleted. */
  async remaining(): Promise<string[]> {
    return (await this.indexed()).map(({ path }) => path).filter((path) => this.has(path));
  }

  /**
   * Git reads a file again if it was written in the same second as the index, which needs its filter. Writing the index
   * in a later second spares a git that has no filters from taking such files for changed.
   */
  async outdateFilteredFiles(): Promise<void> {
    const filtered = filtersIn(this.conversions).map((name) => `:(attr:filter=${name})`);
    const paths = filtered.length > 0 ? await this.indexed("--", ...filtered) : [];
    const newestMs = paths.reduce((ms, { path }) => Math.max(ms, lstatSync(join(this.path, path)).mtimeMs), 0);
    if (statSync(this.index).mtimeMs > newestMs + SECOND_MS) return;
    await pause(newestMs + SECOND_MS - Date.now());
    await this.git(["update-index", "-q", "--refresh", "--force-write-index"], { allow: [1] });
  }

  /** Where a disk ignores case, git misses a rename of case alone. Once the old name is gone, it adds the new one. */
  async forgetRespelledNames(): Promise<void> {
    if (!this.repository.ignoresCase()) return;
    const listings = new Map<string, Set<string>>();
    const isSpelled = (path: string): boolean => {
      const folder = dirname(path);
      if (!listings.has(folder)) {
        const names = folder === "." || isSpelled(folder) ? ifPossible(() => readdirSync(join(this.path, folder))) : [];
        listings.set(folder, new Set(names?.map((name) => name.normalize())));
      }
      return listings.get(folder)?.has(basename(path).normalize()) ?? false;
    };
    const input = (await this.indexed()).flatMap(({ path }) => (isSpelled(path) ? [] : `${path}\0`)).join("");
    if (input) await this.git(["update-index", "--force-remove", "-z", "--stdin"], { input });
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

  /** The `untouched` files are stored in these versions, whatever converting them again would give. */
  async writeTree(leftOut: string[], untouched: FileVersion[] = []): Promise<string> {
    const input = allBut(leftOut).join("\0");
    await this.git(["add", "--all", "--pathspec-from-file=-", "--pathspec-file-nul"], { input });
    if (untouched.length > 0) await setInIndex(this, untouched);
    return line(this.git(["write-tree"]));
  }
}
