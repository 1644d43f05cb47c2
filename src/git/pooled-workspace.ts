// A disposable copy of the project, which one turn after another reuses.
import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Secrets } from "../boundary/secrets.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { Goal } from "../kernel/records.ts";
import { removeFolder, replaceFile } from "../process/files.ts";
import { collectGarbageAfter } from "../process/memory.ts";
import type { Repository } from "./repository.ts";
import { writeScratchGit } from "./scratch-git.ts";
import { ignorePattern, WorkTree } from "./work-tree.ts";
import { type FillOptions, Workspace, type WorkspaceSnapshot } from "./workspace.ts";

/** The paths that a workspace has in addition to the commit's files. `source` is the owner's checkout. */
export type Extras = Pick<Goal, "copy" | "link" | "cache"> & { source: string };

const EXCHANGE = ".loopx";

/** Python's caches hold the workspace's path, so snapshots ignore them unless a `.gitignore` says otherwise. */
const CACHES = ["__pycache__/", ".pytest_cache/"];

export class PooledWorkspace extends Workspace {
  readonly #extras: Extras;

  constructor(repository: Repository, folder: string, extras: Extras) {
    super(repository, folder, join(folder, "work"), EXCHANGE);
    this.#extras = extras;
  }

  isHeldBy(turnId: string): boolean {
    const { holder, tidied } = this.state();
    // An agent that keeps writing recreates a deleted workspace, and a snapshot of that would delete the whole project.
    const isTheSame = tidied || [join(this.path, ".git"), this.requestFile].some((path) => existsSync(path));
    return holder === turnId && isTheSame;
  }

  /** The paths in the workspace that no snapshot includes. */
  #leftOut(): string[] {
    const { copy, link, cache } = this.#extras;
    return [EXCHANGE, ...copy, ...link, ...cache];
  }

  /** Whether a path goes through a symlink that an agent made, and so may lead out of the workspace. */
  #isBehindLink(path: string): boolean {
    let folder = dirname(path);
    while (folder !== "." && !lstatSync(join(this.path, folder), { throwIfNoEntry: false })) folder = dirname(folder);
    const full = join(this.path, folder);
    return !existsSync(full) || realpathSync(full) !== join(realpathSync(this.path), folder);
  }

  #submodule(path: string): WorkTree {
    return new WorkTree(this.repository, join(this.path, path), join(this.folder, `index-${encodeURIComponent(path)}`));
  }

  async fill(options: FillOptions): Promise<void> {
    if (!existsSync(this.path) || lstatSync(this.path).isSymbolicLink()) this.remove();
    try {
      await this.#fill(options);
    } catch {
      // Git cannot clear every leftover. Nothing in the workspace is needed, so start again from an empty folder.
      this.remove();
      await this.#fill(options);
    }
  }

  async #fill(options: FillOptions): Promise<void> {
    const { head, tree = head, branch, holder, keep } = options;
    mkdirSync(this.path, { recursive: true });
    const fromSetup = keep === "none" ? [] : this.state().fromSetup;
    this.save({ holder, fromSetup, tidied: false });
    const ignored = [...CACHES, ...[...this.#leftOut(), ...fromSetup].map(ignorePattern)].join("\n");
    writeFileSync(join(this.folder, "exclude"), ignored);
    const spared = [...fromSetup, ...this.#extras.cache];
    await this.files.reset(tree, spared, keep === "all");
    writeScratchGit(this.files, branch, head, ignored);
    const submodules = await this.#fillSubmodules(this.files, "", spared, options);
    if (submodules.length + this.state().submodules.length > 0) this.save({ submodules });
    this.#bringExtras();
    this.openExchange();
  }

  /** Submodules are copied from the owner's checkout, with no network. One that is not checked out stays empty. */
  async #fillSubmodules(parent: WorkTree, prefix: string, spared: string[], options: FillOptions): Promise<string[]> {
    const found: string[] = [];
    if (!existsSync(join(parent.path, ".gitmodules"))) return found;
    for (const { path: name, commit } of await parent.submodules()) {
      const path = prefix + name;
      const [files, source] = [this.#submodule(path), join(this.#extras.source, path)];
      if (this.#isBehindLink(`${path}/.git`)) throw new Error(`A link stands where the submodule ${path} belongs.`);
      found.push(path);
      if (!existsSync(join(source, ".git"))) {
        removeFolder(files.path);
        mkdirSync(files.path);
        continue;
      }
      await this.repository.copyFrom(source, commit, `owner/submodules/${commit}`);
      const inside = spared.filter((each) => each.startsWith(`${path}/`)).map((each) => each.slice(path.length + 1));
      await files.reset(commit, inside, options.keep === "all");
      writeScratchGit(files, options.branch, commit);
      found.push(...(await this.#fillSubmodules(files, `${path}/`, spared, options)));
    }
    return found;
  }

  #bringExtras(): void {
    const { copy, link, source } = this.#extras;
    for (const path of [...copy, ...link].filter((each) => !this.#isBehindLink(each))) {
      const [from, to] = [join(source, path), join(this.path, path)];
      removeFolder(to);
      mkdirSync(dirname(to), { recursive: true });
      if (copy.includes(path)) cpSync(realpathSync(from), to, { recursive: true, verbatimSymlinks: true });
      else symlinkSync(realpathSync(from), to);
    }
  }

  override async leftovers(): Promise<string[]> {
    const { submodules, fromSetup } = this.state();
    const found = await this.files.untracked();
    for (const path of submodules)
      found.push(...(await this.#submodule(path).untracked()).map((each) => `${path}/${each}`));
    const leftOut = this.#leftOut();
    return found.filter((path) => !fromSetup.includes(path) && !leftOut.includes(path.replace(/\/$/, "")));
  }

  /** Files that setup created survive each refill and stay out of snapshots, even if they are not ignored. */
  override async noteSetup(key: string | null, leftoversBefore: string[]): Promise<void> {
    const made = (await this.leftovers()).filter((path) => !leftoversBefore.includes(path));
    this.save({ setupKey: key, fromSetup: [...this.state().fromSetup, ...made] });
  }

  async snapshot(base: string, secrets: Secrets): Promise<WorkspaceSnapshot> {
    const leftOut = [...this.#leftOut(), ...this.state().submodules];
    const nested: string[] = [];
    for (;;) {
      const changed = await this.files.changed(leftOut);
      const repositories = changed.filter((path) => path.endsWith("/") && !nested.includes(path));
      for (const path of repositories) removeFolder(join(this.path, path, ".git"));
      nested.push(...repositories);
      if (repositories.length > 0) continue;
      let read: Promise<string> | undefined;
      // A secret that any changed file already held may only have moved, so it is not treated as new.
      const earlier = (): Promise<string> => (read ??= this.repository.readAll(base, changed));
      for (const path of changed) await this.#scrub(path, earlier, secrets);
      return { tree: await this.files.writeTree(leftOut), nested };
    }
  }

  /** Removes new secrets from a file before git reads it, so that no commit ever holds them. */
  async #scrub(path: string, earlier: () => Promise<string>, secrets: Secrets): Promise<void> {
    const file = join(this.path, path);
    let stat: Stats;
    let bytes: Buffer;
    try {
      stat = lstatSync(file);
      if (!stat.isFile() || stat.size > LIMITS.evidenceBytes) return;
      bytes = readFileSync(file);
    } catch {
      // The file was deleted, or git will report why it cannot be read.
      return;
    }
    const isClean = secrets.redactBytes(bytes) === bytes;
    collectGarbageAfter(bytes.length);
    if (isClean || this.#isBehindLink(path)) return;
    replaceFile(file, secrets.scrub(bytes, await earlier()), join(this.folder, "draft"));
    chmodSync(file, stat.mode);
  }

  override tidy(keepGit: boolean): void {
    this.save({ tidied: true });
    super.tidy(keepGit);
    if (!keepGit) removeFolder(join(this.path, ".git"));
  }
}
