// Git in memory: trees, commits, and merges that take or conflict a whole file at a time.
import { createHash } from "node:crypto";
import { type Author, LOOPX, type LoggedCommit } from "../../src/git/repository.ts";
import { ABSENT, type ChangedFile } from "../../src/kernel/change.ts";
import type { FileVersion } from "../../src/kernel/records.ts";
import { FIRST_FILES, type Files } from "./project.ts";

const idOf = (text: string): string => createHash("sha1").update(text).digest("hex");
const pathsIn = (...trees: Files[]): string[] => [...new Set(trees.flatMap(Object.keys))].sort();

export const THE_OWNER: Author = { name: "Owner", email: "owner@localhost" };

/** The message of the commits that LoopX derives from others. The same inputs give the same id. */
export const DERIVED = "Derived files";

interface Commit {
  tree: string;
  parents: string[];
  depth: number;
  message: string;
  author: Author;
  committer: string;
}

export class Git {
  readonly #blobs = new Map<string, string>();
  readonly #trees = new Map<string, Files>();
  readonly #commits = new Map<string, Commit>();
  /** The owner's checkout. */
  head = this.commitBy(THE_OWNER, this.store(FIRST_FILES), [], "First commit");
  /** The commits that the owner wrote on their main line. */
  readonly owners = new Set([this.head]);
  /** Every commit that the owner's branch has been at. */
  readonly reflog = new Set([this.head]);
  readonly branches = new Map<string, string>();
  /** By branch: the commits that it has been at, oldest first. */
  readonly branchLogs = new Map<string, string[]>();
  /** The branches that the owner has in another worktree. */
  readonly checkedOut = new Set<string>();

  moveBranch(name: string, commit: string): void {
    this.branches.set(name, commit);
    this.branchLogs.set(name, [...(this.branchLogs.get(name) ?? []), commit]);
  }

  moveHead(commit: string): void {
    this.head = commit;
    this.reflog.add(commit);
  }

  commitAsOwner(files: Files): void {
    this.moveHead(this.commitBy(THE_OWNER, this.store(files), [this.head], "The owner's own"));
    this.owners.add(this.head);
  }

  store(files: Files): string {
    const id = idOf(JSON.stringify(pathsIn(files).map((path) => [path, files[path]])));
    this.#trees.set(id, { ...files });
    return id;
  }

  commitBy(person: Author, tree: string, parents: string[], message: string): string {
    return this.commit(tree, parents, message, person, person.email);
  }

  commit(tree: string, parents: string[], message: string, author = LOOPX, committer = LOOPX.email): string {
    const depth = Math.max(0, ...parents.map((parent) => this.#commit(parent).depth)) + 1;
    const commit = { tree: this.treeOf(tree), parents, depth, message, author, committer };
    // The count stands for a real commit's date, so that the same change made twice gives two commits.
    const id = idOf(JSON.stringify([commit, message === DERIVED ? 0 : this.#commits.size]));
    this.#commits.set(id, commit);
    return id;
  }

  #commit(id: string) {
    const commit = this.#commits.get(id);
    if (!commit) throw new Error(`There is no commit ${id}.`);
    return commit;
  }

  has(commit: string): boolean {
    return this.#commits.has(commit);
  }

  show(id: string): LoggedCommit {
    const { parents, author, message, committer } = this.#commit(id);
    return { id, parents, author, message, date: "", byLoopx: committer === LOOPX.email };
  }

  parentsOf(commit: string): string[] {
    return this.#commit(commit).parents;
  }

  treeOf(revision: string): string {
    if (this.#trees.has(revision)) return revision;
    const [id = "", suffix] = revision.split("^");
    return this.#commit(suffix === "" ? (this.parentsOf(id)[0] ?? "") : id).tree;
  }

  filesOf(revision: string): Readonly<Files> {
    return this.#trees.get(this.treeOf(revision)) ?? {};
  }

  #history(...commits: string[]): Set<string> {
    const found = new Set(commits);
    for (const id of found) for (const parent of this.parentsOf(id)) found.add(parent);
    return found;
  }

  commitsBehind(commit: string): string[] {
    return [...this.#history(commit)];
  }

  isAncestor(ancestor: string, descendant: string): boolean {
    return this.#history(descendant).has(ancestor);
  }

  blob(oid: string): string | undefined {
    return this.#blobs.get(oid);
  }

  #version(path: string, content: string | undefined): FileVersion {
    if (content === undefined) return { path, mode: ABSENT, oid: "0".repeat(40) };
    const oid = idOf(content);
    this.#blobs.set(oid, content);
    return { path, mode: "100644", oid };
  }

  diff(from: string, to: string): ChangedFile[] {
    const [old, now] = [this.filesOf(from), this.filesOf(to)];
    return pathsIn(old, now)
      .filter((path) => old[path] !== now[path])
      .map((path) => ({
        ...this.#version(path, now[path]),
        status: !(path in old) ? "added" : path in now ? "modified" : "deleted",
        before: this.#version(path, old[path]),
      }));
  }

  patch(from: string, to: string): string {
    const lines = (sign: string, revision: string, path: string): string =>
      this.filesOf(revision)[path]?.replace(/^/gm, sign).concat("\n") ?? "";
    const header = (path: string): string =>
      `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n`;
    return this.diff(from, to)
      .map(({ path }) => header(path) + lines("-", from, path) + lines("+", to, path))
      .join("");
  }

  mergeBase(one: string, other: string): string {
    const history = this.#history(one);
    const common = [...this.#history(other)].filter((id) => history.has(id));
    return common.sort((a, b) => this.#commit(b).depth - this.#commit(a).depth)[0] ?? "";
  }

  log(from: string | string[], to: string): LoggedCommit[] {
    const known = this.#history(...[from].flat());
    return [...this.#history(to)]
      .filter((id) => !known.has(id))
      .sort((a, b) => this.#commit(a).depth - this.#commit(b).depth)
      .map((id) => this.show(id));
  }

  merge(ours: string, theirs: string): { tree: string; conflicts: string[] } {
    return this.mergeFrom(this.mergeBase(ours, theirs), ours, theirs);
  }

  mergeFrom(base: string, ours: string, theirs: string): { tree: string; conflicts: string[] } {
    const [was, mine, other] = [this.filesOf(base), this.filesOf(ours), this.filesOf(theirs)];
    const files: Files = {};
    const conflicts: string[] = [];
    for (const path of pathsIn(mine, other)) {
      let content = mine[path] === was[path] ? other[path] : mine[path];
      if (new Set([was[path], mine[path], other[path]]).size === 3) {
        conflicts.push(path);
        content = `<<<<<<< ${ours}\n${mine[path] ?? ""}\n=======\n${other[path] ?? ""}\n>>>>>>> ${theirs}`;
      }
      if (content !== undefined) files[path] = content;
    }
    return { tree: this.store(files), conflicts };
  }

  amend(commit: string, versions: FileVersion[]): string {
    if (versions.length === 0) return commit;
    const files = { ...this.filesOf(commit) };
    for (const { path, mode, oid } of versions) {
      if (mode === ABSENT) delete files[path];
      else files[path] = this.#blobs.get(oid) ?? "";
    }
    return this.commit(this.store(files), [commit], DERIVED);
  }
}
