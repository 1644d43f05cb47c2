// The folder in which a host works or a check runs. LoopX keeps its index and its state outside that folder.

import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Secrets } from "../boundary/secrets.ts";
import { LIMITS } from "../kernel/limits.ts";
import { scriptsBehind } from "../kernel/protected/paths.ts";
import { readIfThere, removeFolder, replaceFile } from "../process/files.ts";
import { line } from "./git.ts";
import type { Repository } from "./repository.ts";
import { WorkTree } from "./work-tree.ts";

export interface FillOptions {
  /** The commit that git shows as HEAD. */
  head: string;
  /** The tree to check out, if it differs from that of `head`. */
  tree?: string | undefined;
  branch: string;
  /** The id of the turn that holds the workspace. */
  holder: string | null;
  /** Which ignored files survive from the last use. The goal's cache paths always do. */
  keep: "all" | "from_setup" | "none";
}

export interface WorkspaceSnapshot {
  tree: string;
  /** Git repositories that were created inside the workspace. The tree has their files as ordinary files. */
  nested: string[];
}

interface State {
  holder: string | null;
  /** Whether `tidy` has removed LoopX's own files from the workspace. */
  tidied?: boolean;
  /** The key from `setupDue` with which setup last succeeded. */
  setupKey: string | null;
  fromSetup: string[];
  submodules: string[];
}

/** A change to one of these makes setup run again. */
const DEPENDENCY_FILES = [
  ...["package.json", "package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "bun.lockb", "*.lock", ".npmrc"],
  ...["pyproject.toml", "setup.py", "setup.cfg", "requirements*.txt", "go.mod", "go.sum"],
].map((name) => `:(glob)**/${name}`);

export abstract class Workspace {
  /** Where the project's files are. */
  readonly path: string;
  /** The folder inside the workspace for the request file and the result file. */
  readonly exchange: string;
  readonly resultFile: string;
  readonly requestFile: string;
  protected readonly folder: string;
  protected readonly repository: Repository;
  protected readonly files: WorkTree;

  constructor(repository: Repository, folder: string, path: string, exchange: string) {
    this.repository = repository;
    this.folder = folder;
    this.path = path;
    this.exchange = resolve(path, exchange);
    this.resultFile = join(this.exchange, "result.json");
    this.requestFile = join(this.exchange, "request.json");
    this.files = new WorkTree(repository, path, join(folder, "index"), join(folder, "exclude"));
  }

  /** Prepares the workspace for its next holder. */
  abstract fill(contents: FillOptions): Promise<void>;

  /** Stores the workspace's files as a tree, whether or not the agent committed them. */
  abstract snapshot(base: string, secrets: Secrets): Promise<WorkspaceSnapshot>;

  /** Whether the workspace still has the files that this turn left in it. */
  abstract isHeldBy(turnId: string): boolean;

  protected state(): State {
    const saved = existsSync(this.path) && readIfThere(join(this.folder, "state.json"));
    return saved ? JSON.parse(saved) : { holder: null, setupKey: null, fromSetup: [], submodules: [] };
  }

  protected save(fields: Partial<State>): void {
    replaceFile(join(this.folder, "state.json"), JSON.stringify({ ...this.state(), ...fields }));
  }

  protected openExchange(): void {
    removeFolder(this.exchange);
    mkdirSync(this.exchange, { recursive: true });
    writeFileSync(join(this.exchange, ".gitignore"), "*\n");
  }

  /** Removes agent-written files that no snapshot has searched for secrets. A waiting todo may still need `.git`. */
  tidy(_keepGit: boolean): void {
    removeFolder(this.exchange);
  }

  /** Removes LoopX's folder for this workspace, which never contains the owner's own folder. */
  remove(): void {
    removeFolder(this.folder);
  }

  /** Returns a key made of the command, its scripts and the lockfiles, or null if setup has succeeded with that key. */
  async setupDue(command: string): Promise<string | null> {
    const scripts = await scriptsBehind(command, async (path) => {
      const stat = lstatSync(join(this.path, path), { throwIfNoEntry: false });
      return stat?.isFile() && stat.size <= LIMITS.resultBytes ? readIfThere(join(this.path, path)) : null;
    });
    const inputs = [
      ...DEPENDENCY_FILES,
      ...scripts.filter((path) => /^[^.]|^\.[^.]/.test(path)).map((path) => `:(literal)${path}`),
    ];
    const key = `${command}\n${await line(this.files.git(["ls-files", "--stage", "--", ...inputs]))}`;
    if (key === this.state().setupKey) return null;
    this.save({ setupKey: null });
    return key;
  }

  /** Lists the paths that come from neither the commit nor setup. */
  async leftovers(): Promise<string[]> {
    return [];
  }

  async noteSetup(key: string | null, _leftoversBefore: string[]): Promise<void> {
    this.save({ setupKey: key });
  }
}
