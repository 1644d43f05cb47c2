// A folder of files, and an index that LoopX keeps for it outside that folder.

import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import { LIMITS } from "../kernel/limits.ts";
import { isIn } from "../kernel/paths.ts";
import type { FileVersion } from "../kernel/records.ts";
import { removeFolder, replaceFile } from "../process/files.ts";
import { quoted } from "./config.ts";
import { type Conversions, NO_CONVERSIONS, strictSettings } from "./conversions.ts";
import { setInIndex } from "./file-versions.ts";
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

  /** Only a git folder can hold attributes that outrank committed ones. This one lends them to no other git call. */
  get #gitFolder(): string {
    return `${this.index}.git`;
  }

  convertWith(conversions: Conversions): this {
    this.conversions = conversions;
    if (conversions.personalAttributes) replaceFile(this.#attributesFile, conversions.personalAttributes);
    if (conversions.localAttributes) this.#writeGitFolder(conversions.localAttributes);
    return this;
  }

  #writeGitFolder(attributes: string): void {
    const folder = this.#gitFolder;
    removeFolder(folder);
    for (const name of ["info", "refs"]) mkdirSync(join(folder, name), { recursive: true });
    for (const name of ["config", "objects", "shallow"])
      symlinkSync(join(this.repository.path, name), join(folder, name));
    writeFileSync(join(folder, "HEAD"), "ref: refs/heads/none\n");
    writeFileSync(join(folder, "info/attributes"), attributes);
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
    const { personalAttributes, localAttributes } = this.conversions;
    const env = {
      GIT_WORK_TREE: this.path,
      GIT_INDEX_FILE: this.index,
      ...(localAttributes && { GIT_DIR: this.#gitFolder }),
    };
    const converting = strictSettings(this.conversions).map((setting) => setting.join("="));
    const attributes = personalAttributes ? [`core.attributesFile=${this.#attributesFile}`] : [];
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

  /** The text of these objects as a checkout would write it at their paths, up to a limit. Missing ones are skipped. */
  async readConverted(objects: { path: string; oid: string }[]): Promise<string> {
    let text = "";
    const onStdout = (more: string): void => {
      if (text.length < LIMITS.evidenceBytes) text += more;
    };
    for (const { path, oid } of objects)
      await this.git(["cat-file", "--filters", `--path=${path}`, oid], { allow: [128], onStdout });
    return text;
  }

  /** The ids that these files would have if they were stored as they are. */
  idsOnDisk(paths: string[]): Promise<string[]> {
    const input = paths.map((path) => `${quoted(path)}\n`).join("");
    return entries(this.git(["hash-object", "--no-filters", "--stdin-paths"], { input }), "\n");
  }

  /** Whether a path goes through a symlink that an agent made, and so may lead out of the work tree. */
  isBehindLink(path: string): boolean {
    let folder = dirname(path);
    while (folder !== "." && !lstatSync(join(this.path, folder), { throwIfNoEntry: false })) folder = dirname(folder);
    const full = join(this.path, folder);
    return !existsSync(full) || realpathSync(full) !== join(realpathSync(this.path), folder);
  }

  has(path: string): boolean {
    return ifPossible(() => lstatSync(join(this.path, path))) !== undefined;
  }

  /** The indexed paths that have not been deleted. */
  async remaining(): Promise<string[]> {
    return (await this.indexed()).map(({ path }) => path).filter((path) => this.has(path));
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
