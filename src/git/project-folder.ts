// The owner's own folder, as the workspace of an in-place goal. Nothing is ever cleaned here.
import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ChangedFile } from "../kernel/change.ts";
import { LIMITS } from "../kernel/limits.ts";
import { readIfThere, replaceFile } from "../process/files.ts";
import { entries } from "./git.ts";
import type { Repository } from "./repository.ts";
import { type FillOptions, Workspace, type WorkspaceSnapshot } from "./workspace.ts";

/** A folder with no git seldom has a `.gitignore`, so these are ignored unless it has one that says otherwise. */
const IGNORED = ["node_modules/", ".venv/", "__pycache__/", ".*_cache/", ".DS_Store", ".env", ".env.local"];
/** Lists every path that was ever too large for a snapshot. */
const LARGE_FILES = "info/large-files.json";

export class ProjectFolder extends Workspace {
  constructor(repository: Repository, folder: string, root: string, { exchange = ".loopx/exchange", dir = "" } = {}) {
    super(repository, folder, { path: root, exchange, dir });
  }

  isHeldBy(): boolean {
    return true;
  }

  async #track(commit: string | null): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, "exclude"), IGNORED.join("\n"));
    await this.files.git(["read-tree", ...(commit ? ["--reset", commit] : ["--empty"])]);
  }

  async fill({ head, holder }: FillOptions): Promise<void> {
    await this.#track(head);
    if (holder) this.openExchange();
  }

  /** Leaves out large files and nested repositories. `base` is null for a goal's first snapshot. */
  async snapshot(base: string | null): Promise<WorkspaceSnapshot> {
    await this.#track(base);
    await this.files.forgetRespelledNames();
    const isLeftOut = (path: string): boolean => {
      const file = join(this.path, path);
      return path.endsWith("/") || (existsSync(file) && lstatSync(file).size > LIMITS.inPlaceFileBytes);
    };
    const leftOut = (await this.files.changed([".loopx"])).filter(isLeftOut);
    const large = leftOut.filter((path) => !path.endsWith("/"));
    if (large.length > 0) await this.#dropLarge(large);
    return { tree: await this.files.writeTree([".loopx", ...leftOut]), nested: [] };
  }

  /** A file that has grown past the limit shows as deleted, because its old version would hide that it changed. */
  async #dropLarge(paths: string[]): Promise<void> {
    replaceFile(
      join(this.repository.path, LARGE_FILES),
      JSON.stringify([...new Set([...this.#everLarge(), ...paths])]),
    );
    await this.files.git(["update-index", "--force-remove", "-z", "--stdin"], { input: `${paths.join("\0")}\0` });
  }

  #everLarge(): string[] {
    return JSON.parse(readIfThere(join(this.repository.path, LARGE_FILES)) ?? "[]");
  }

  /**
   * Takes the folder from its latest snapshot to another commit. Git refuses, and changes nothing, if that would
   * overwrite what no snapshot has. A file that came into the snapshots only by losing its ignore rule, or by
   * shrinking, stays.
   */
  async rewind(from: string, to: string, changes: ChangedFile[]): Promise<void> {
    await this.#track(from);
    await this.files.git(["update-index", "-q", "--refresh"], { allow: [1] });
    await this.files.git(["read-tree", "-m", "-u", "--dry-run", from, to]);
    const rules = changes.filter(({ path }) => /(^|\/)\.gitignore$/.test(path));
    const withOldRules = await this.repository.amend(from, rules);
    await this.files.git(["read-tree", "-m", "-u", from, withOldRules]);
    const deleted = changes.filter(({ status }) => status === "deleted");
    const input = deleted.map(({ path }) => `./${path}\0`).join("");
    const ignored = await entries(
      this.files.git(["check-ignore", "-z", "--no-index", "--stdin"], { input, allow: [1] }),
    );
    const large = this.#everLarge();
    const staying = deleted
      .filter(({ path }) => ignored.includes(`./${path}`) || large.includes(path))
      .map(({ before }) => before);
    await this.files.git(["read-tree", "-m", "-u", withOldRules, await this.repository.amend(to, staying)]);
  }
}
