// Where a host works or a check runs. Its index and its state lie in a folder of LoopX's, never among its files.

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
  /** The files, if they are not the head's. */
  tree?: string | undefined;
  branch: string;
  /** Whose it is now: a turn's id. */
  holder: string | null;
  /** The ignored files that stay, beside the caches. */
  keep: "all" | "from_setup" | "none";
}

export interface WorkspaceSnapshot {
  tree: string;
  /** Repositories that were made inside it. The tree has their files, as plain ones. */
  nested: string[];
}

interface State {
  holder: string | null;
  /** Whether LoopX has taken its own files out again. */
  tidied?: boolean;
  /** What setup last succeeded with. */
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
  /** LoopX's own folder in it, for the request and the result. */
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

  /** Makes it ready for its next holder. */
  abstract fill(contents: FillOptions): Promise<void>;

  /** The tree of its files, whether or not the agent committed them. */
  abstract snapshot(base: string, secrets: Secrets): Promise<WorkspaceSnapshot>;

  /** Whether it still holds what this turn left in it. */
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

  /** Removes what the agent wrote that no snapshot has looked through for secrets. A wait may still need git. */
  tidy(_keepGit: boolean): void {
    removeFolder(this.exchange);
  }

  /** Never the owner's folder. */
  remove(): void {
    removeFolder(this.folder);
  }

  /** A key for this command with these dependencies and scripts, or null if it has succeeded with them here already. */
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

  /** What is in it that is neither the commit's nor setup's. */
  async leftovers(): Promise<string[]> {
    return [];
  }

  async noteSetup(key: string | null, _leftoversBefore: string[]): Promise<void> {
    this.save({ setupKey: key });
  }
}
