// A disposable copy of the project.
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
import type { Repository } from "./repository.ts";
import { writeScratchGit } from "./scratch-git.ts";
import { ignorePattern, WorkTree } from "./work-tree.ts";
import { type FillOptions, Workspace, type WorkspaceSnapshot } from "./workspace.ts";

/** What a workspace has beside the commit. `source` is the owner's checkout. */
export type Extras = Pick<Goal, "copy" | "link" | "cache"> & { source: string };

const EXCHANGE = ".loopx";

/** Running Python leaves these, and they hold the workspace's path. A `.gitignore` can take them back. */
const CACHES = ["__pycache__/", ".pytest_cache/"];

export class PooledWorkspace extends Workspace {
  readonly #extras: Extras;

  constructor(repository: Repository, folder: string, extras: Extras) {
    super(repository, folder, join(folder, "work"), EXCHANGE);
    this.#extras = extras;
  }

  isHeldBy(turnId: string): boolean {
    const { holder, tidied } = this.state();
    // An agent that writes on makes a deleted folder again, and a snapshot of that would delete the whole project.
    const isTheSame = tidied || [join(this.path, ".git"), this.requestFile].some((path) => existsSync(path));
    return holder === turnId && isTheSame;
  }

  /** What is in it, and never in a snapshot. */
  #leftOut(): string[] {
    const { copy, link, cache } = this.#extras;
    return [EXCHANGE, ...copy, ...link, ...cache];
  }

  /** Whether the way to a path leads through a link that an agent made, and so perhaps out of the workspace. */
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
      // Nothing in it is needed, and git cannot clear every leftover.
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

  /** From the owner's own copies, so with no network. One that they have not checked out stays empty. */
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

  /** What setup made outlives each refill and stays out of snapshots, whether or not the project ignores it. */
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
      // A secret that was in any of these files may have only moved.
      const earlier = (): Promise<string> => (read ??= this.repository.readAll(base, changed));
      for (const path of changed) await this.#scrub(path, earlier, secrets);
      return { tree: await this.files.writeTree(leftOut), nested };
    }
  }

  /** Before git reads the file, so that no commit ever holds the secret. */
  async #scrub(path: string, earlier: () => Promise<string>, secrets: Secrets): Promise<void> {
    const file = join(this.path, path);
    let stat: Stats;
    let bytes: Buffer;
    try {
      stat = lstatSync(file);
      if (!stat.isFile() || stat.size > LIMITS.evidenceBytes) return;
      bytes = readFileSync(file);
    } catch {
      // It is deleted, or git will say why it cannot be read.
      return;
    }
    if (secrets.scrub(bytes, "") === bytes || this.#isBehindLink(path)) return;
    replaceFile(file, secrets.scrub(bytes, await earlier()), join(this.folder, "draft"));
    chmodSync(file, stat.mode);
  }

  override tidy(keepGit: boolean): void {
    this.save({ tidied: true });
    super.tidy(keepGit);
    if (!keepGit) removeFolder(join(this.path, ".git"));
  }
}
