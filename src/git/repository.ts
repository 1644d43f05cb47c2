// LoopX's own bare repository. No setting, hook or identity of the owner's or an agent's reaches its own git calls.

import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Change, ChangedFile } from "../kernel/change.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { FileVersion } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { readIfThere, replaceFile } from "../process/files.ts";
import { Additions } from "./additions.ts";
import { configFile, readConfig } from "./config.ts";
import { changedFiles, DIFF, filesIn, setInIndex } from "./file-versions.ts";
import {
  configFlags,
  entries,
  FETCH,
  type GitOptions,
  type GitResult,
  line,
  NO_SIDE_EFFECTS,
  type RunsGit,
  runGit,
} from "./git.ts";
import { FROM_OWNER, fetchFilesOf, type Promisor, promisorIn, promisorSettings } from "./partial-clone.ts";
import type { Remote } from "./remote.ts";
import { withoutOwnersSettings } from "./variables.ts";

export interface Author {
  name: string;
  email: string;
}

/** One version of a file that conflicts. */
export interface Side extends FileVersion {
  side: "base" | "ours" | "theirs";
}

/** The tree holds conflict markers in the files that conflict. */
export interface Merged {
  tree: string;
  conflicts: string[];
  sides?: Side[];
}

export interface LoggedCommit {
  id: string;
  parents: string[];
  author: Author;
  /** When it was authored, in ISO form. */
  date: string;
  /** Whether LoopX is its committer. */
  byLoopx: boolean;
  message: string;
}

export const LOOPX: Author = { name: "LoopX", email: "loopx@localhost" };

const SETTINGS = configFlags(
  ...NO_SIDE_EFFECTS,
  // A commit must be on the disk before the database names it.
  "core.fsync=objects",
  "core.fsyncMethod=batch",
  "core.attributesFile=/dev/null",
  "core.quotePath=false",
  "protocol.version=2",
);

/** Commits that LoopX derives from others carry one date, so that the same inputs give the same id. */
const FIXED_DATE = { GIT_AUTHOR_DATE: "@1000000000 +0000", GIT_COMMITTER_DATE: "@1000000000 +0000" };
const OBJECT_IDS = /(?<=^|\.\.)[\da-f]{40}(?:[\da-f]{24})?\b/g;
/** The git commands whose output starts with the id of the object that they made. */
const MAKERS = ["commit-tree", "write-tree", "merge-tree", "hash-object"];
const MOST_KNOWN = 10_000;

/** A repository of the owner's. */
interface Source extends RunsGit {
  path: string;
}

const remoteFor = ({ path }: Source): string =>
  `owner${path.replace(/[^\w-]/g, (other) => `_${other.charCodeAt(0)}_`)}`;
/** A copy of a partial clone is whole without the objects that the clone promises. */
const ALL_OBJECTS = ["rev-list", "--missing=allow-promisor", "--quiet", "--stdin"];

export class Repository {
  readonly path: string;
  readonly #env: NodeJS.ProcessEnv;

  readonly #remote: Remote | null;
  /** Objects that are known to be here. */
  readonly #known = new Set<string>();
  /** Every turn of a goal asks for the same ones. */
  #subjects: { commit: string; lines: string[] } | null = null;

  constructor(path: string, env: NodeJS.ProcessEnv, remote: Remote | null = null) {
    this.path = path;
    this.#remote = remote;
    this.#env = withoutOwnersSettings(env);
  }

  /** If there is a remote, this first fetches any object that the arguments name and that another machine made. */
  async git(args: string[], options: GitOptions & { cwd?: string } = {}): Promise<GitResult> {
    if (!this.#remote || args[0] === "fetch") return this.#run(args, options);
    await this.has(args.flatMap((word) => word.match(OBJECT_IDS) ?? []));
    const result = await this.#run(args, options);
    if (args.some((word) => MAKERS.includes(word))) this.#know(result.stdout.match(/^\w+/) ?? []);
    return result;
  }

  #run(args: string[], options: GitOptions & { cwd?: string }): Promise<GitResult> {
    const env = { ...this.#env, GIT_DIR: this.path, ...options.env };
    return runGit(options.cwd ?? "/", [...SETTINGS, ...args], { ...options, env });
  }

  #know(ids: string[]): void {
    if (this.#known.size > MOST_KNOWN) this.#known.clear();
    for (const id of ids) this.#known.add(id);
  }

  /** Whether these objects and all that they reference are here. Missing ones are first fetched from the remote. */
  async has(ids: string[]): Promise<boolean> {
    const wanted = ids.filter((id) => !this.#known.has(id));
    if (wanted.length === 0) return true;
    // A fetch stores a commit before its files, so one that is running or was killed leaves the commit incomplete.
    const args = [...ALL_OBJECTS, "--objects", "--not", "--glob=refs/remote", "--glob=refs/owner"];
    const areHere = async (): Promise<boolean> =>
      (await this.#run(args, { input: `${wanted.join("\n")}\n`, allow: [128] })).code === 0;
    const found = (await areHere()) || (this.#remote !== null && (await this.#remote.fetch().then(areHere)));
    if (found) this.#know(wanted);
    return found;
  }

  /** The repository is made under another name and then renamed, so that it appears whole or not at all. */
  async create(objectFormat: string): Promise<void> {
    if (existsSync(this.path)) return;
    const draft = `${this.path}.${process.pid}`;
    const env = { GIT_DIR: draft, GIT_DEFAULT_REF_FORMAT: "files" };
    await this.git(["init", "--quiet", "--bare", "--template=", `--object-format=${objectFormat}`], { env });
    mkdirSync(join(draft, "info"));
    try {
      renameSync(draft, this.path);
    } catch (error) {
      rmSync(draft, { recursive: true });
      if (!existsSync(this.path)) throw error;
    }
  }

  /** Copies a commit and its history in. Borrowed objects would vanish when the owner's git prunes them. */
  async copyFrom(source: Source, commit: string, ref = "owner/head"): Promise<void> {
    if (readIfThere(join(this.path, "refs", ref)) === `${commit}\n`) return;
    const promisor = await this.fetchFrom(source, [commit]);
    if (promisor) {
      // A sparse checkout lacks some of the commit's files too.
      await fetchFilesOf(source, promisor.remote, commit);
      await fetchFilesOf(this, remoteFor(source), commit, FROM_OWNER);
    }
    // The ref also tells the next fetch what need not be sent again.
    this.#writeRef(ref, commit);
  }

  /** From a partial clone, this copies the history without its files, and the clone becomes a promisor of those. */
  async fetchFrom(source: Source, ids: string[]): Promise<Promisor | null> {
    const promisor = promisorIn(await readConfig(source));
    const from = promisor ? [FROM_OWNER, `--filter=${promisor.filter}`, remoteFor(source)] : [source.path];
    if (promisor) this.#configure(configFile(promisorSettings(remoteFor(source), source.path, promisor)));
    await this.git([...FETCH, "--update-shallow", "--stdin", ...from], { input: `${ids.join("\n")}\n` });
    return promisor;
  }

  /** Rewrites the file at once, since `git config` would leave a lock behind if LoopX were killed. */
  #configure(settings: string): void {
    const file = join(this.path, "config");
    const config = readIfThere(file) ?? "";
    if (!config.includes(settings)) replaceFile(file, config + settings);
  }

  /** Git found this out when it made the repository. */
  ignoresCase(): boolean {
    return /^\s*ignorecase = true/m.test(readIfThere(join(this.path, "config")) ?? "");
  }

  /** Stores the owner's personal ignore rules, which are in no commit. */
  ignore(rules: string): void {
    replaceFile(join(this.path, "info", "exclude"), rules);
  }

  /** Writes the ref as a plain file. `git update-ref` would leave a lock behind if LoopX were killed. */
  #writeRef(name: string, commit: string): void {
    replaceFile(join(this.path, "refs", name), `${commit}\n`, join(this.path, `ref.${process.pid}`));
  }

  keep(goalId: string, name: string, commit: string): void {
    this.#writeRef(`loopx/${goalId}/${name}`, commit);
  }

  /** Lists the goal's commits that have a ref here and are not ancestors of its tip. */
  async keptBeside(goalId: string, tip: string): Promise<string[]> {
    const args = ["for-each-ref", "--format=%(objectname)", `--no-merged=${tip}`, `refs/loopx/${goalId}/`];
    return entries(this.git(args), "\n");
  }

  dropKeptWork(goalId: string): void {
    rmSync(join(this.path, "refs", "loopx", goalId, "kept"), { recursive: true, force: true });
  }

  /** Deletes the refs of kept work that the tip now contains. Otherwise a goal would have a ref for every turn. */
  async dropLandedWork(goalId: string, tip: string): Promise<void> {
    const args = ["for-each-ref", "--format=%(refname)", `--merged=${tip}`, `refs/loopx/${goalId}/kept/`];
    for (const ref of await entries(this.git(args), "\n")) rmSync(join(this.path, ref), { force: true });
  }

  /** Packs loose objects, and drops those that no ref has led to for two weeks. Refs stay plain files. */
  async pack(): Promise<void> {
    const settings = configFlags("core.fsync=pack,pack-metadata", "repack.writeBitmaps=false");
    await this.git([...settings, "repack", "-Adqn", "--unpack-unreachable=2.weeks.ago"]);
    await this.git(["prune", "--expire=2.weeks.ago"]);
  }

  commit(tree: string, parents: string[], message: string, author: Author = LOOPX, variables = {}): Promise<string> {
    const env = {
      GIT_AUTHOR_NAME: author.name,
      GIT_AUTHOR_EMAIL: author.email,
      GIT_COMMITTER_NAME: LOOPX.name,
      GIT_COMMITTER_EMAIL: LOOPX.email,
      ...variables,
    };
    return line(
      this.git(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], { input: message, env }),
    );
  }

  /** A commit that only serves to compare or merge a tree. The same inputs give the same id. */
  derive(tree: string, parent: string): Promise<string> {
    return this.commit(tree, [parent], "Derived files\n", LOOPX, FIXED_DATE);
  }

  /** The whole id of the commit that a name stands for, if that is here. */
  async resolve(name: string): Promise<string | null> {
    return (
      (await line(this.git(["rev-parse", "--quiet", "--verify", `${name}^{commit}`], { allow: [1, 128] }))) || null
    );
  }

  /** The subjects of the latest commits behind this one that people wrote, newest first. */
  async subjectsBehind(commit: string, most: number): Promise<string[]> {
    if (this.#subjects?.commit !== commit) {
      const args = ["log", "-z", "--no-merges", `--max-count=${most * 10}`, "--format=%ae %s", commit];
      const all = (await entries(this.git(args))).filter((entry) => !entry.startsWith(`${LOOPX.email} `));
      this.#subjects = { commit, lines: all.map((entry) => entry.slice(entry.indexOf(" ") + 1)) };
    }
    return this.#subjects.lines.slice(0, most);
  }

  async merge(ours: string, theirs: string): Promise<Merged> {
    const args = ["merge-tree", "--write-tree", "--no-messages", "-z", ours, theirs];
    const result = this.git(args, { allow: [1] }).catch((error: Error) => {
      if (!error.message.includes("unrelated histories")) throw error;
      throw new Refusal(
        "conflict",
        "Your branch and the goal share no history.",
        "Switch to the branch that the goal started from.",
      );
    });
    const [tree, ...stages] = await entries(result);
    if (!tree) throw new Error(`git merge-tree failed: ${(await result).stderr}`);
    const sides = stages.map((entry): Side => {
      const [, mode = "", oid = "", stage, path = ""] = /^(\d+) (\w+) (\d)\t(.+)$/s.exec(entry) ?? [];
      return { path, mode, oid, side: stage === "1" ? "base" : stage === "2" ? "ours" : "theirs" };
    });
    const conflicts = [...new Set(sides.map(({ path }) => path))];
    // Some conflicts, such as that of a renamed folder, belong to no single file.
    const isUnplaced = (await result).code === 1 && conflicts.length === 0;
    return { tree, conflicts: isUnplaced ? ["(a renamed folder)"] : conflicts, sides };
  }

  /** Applies one commit's change to another commit, whatever history the two share. */
  async replay(commit: string, onto: string): Promise<Merged> {
    return this.merge(await this.commit(`${onto}^{tree}`, [`${commit}^`], onto), commit);
  }

  /** Null when the two share no history. */
  async mergeBase(one: string, other: string): Promise<string | null> {
    return (await line(this.git(["merge-base", one, other], { allow: [1] }))) || null;
  }

  /** The commits that `to` has and `from` lacks, each after its parents. */
  log(from: string | string[], to: string): Promise<LoggedCommit[]> {
    return this.#logged(["--reverse", "--topo-order", to, "--not", ...[from].flat()]);
  }

  /** Just these commits, in this order. */
  commits(ids: string[]): Promise<LoggedCommit[]> {
    return this.#logged(["--no-walk=unsorted", ...ids]);
  }

  emptyTree(): Promise<string> {
    return line(this.git(["mktree"], { input: "" }));
  }

  async #logged(revisions: string[]): Promise<LoggedCommit[]> {
    const flags = ["-z", "--format=%H %P%n%aI%n%ce%n%an%n%ae%n%B"];
    return (await entries(this.git(["log", ...flags, ...revisions]))).map((entry) => {
      const [ids = "", date = "", committer, name = "", email = "", ...message] = entry.split("\n");
      const [id = "", ...parents] = ids.trim().split(" ");
      return {
        id,
        parents,
        author: { name, email },
        date,
        byLoopx: committer === LOOPX.email,
        message: message.join("\n"),
      };
    });
  }

  /** Whether every object of these commits and their history is here, and matches its hash. */
  async isWhole(commits: string[]): Promise<boolean> {
    if (this.#remote) await this.has(commits);
    const options = { input: `${commits.join("\n")}\n`, allow: [128] };
    return (await this.git([...ALL_OBJECTS, "--verify-objects"], options)).code === 0;
  }

  /** The commit and all its ancestors. */
  async commitsBehind(commit: string): Promise<string[]> {
    return (await line(this.git(["rev-list", commit]))).split("\n");
  }

  parentOf(commit: string): Promise<string> {
    return line(this.git(["rev-parse", `${commit}^`]));
  }

  async isMerge(commit: string): Promise<boolean> {
    return (await this.git(["rev-parse", "--quiet", "--verify", `${commit}^2`], { allow: [1] })).code === 0;
  }

  /** A commit that is not in this repository is nobody's ancestor. */
  async isAncestor(ancestor: string, descendant: string): Promise<boolean> {
    return (await this.git(["merge-base", "--is-ancestor", ancestor, descendant], { allow: [1, 128] })).code === 0;
  }

  /** Stops collecting output soon after it passes the size limit for evidence. */
  async #boundedOutput(args: string[], input?: string): Promise<string> {
    let output = "";
    const onStdout = (text: string): void => {
      if (output.length <= LIMITS.evidenceBytes) output += text;
    };
    await this.git(args, { input, onStdout });
    return output;
  }

  files(from: string, to: string, paths?: string[]): Promise<ChangedFile[]> {
    return changedFiles(this, from, to, paths);
  }

  async change(from: string, to: string): Promise<Change> {
    const output = await this.#boundedOutput([...DIFF, "-z", "--patch-with-raw", from, to]);
    // The list of files comes first, and ends with an empty entry.
    const end = output.indexOf("\0\0");
    const patch = end < 0 ? "" : output.slice(end + 2);
    if (output.length <= LIMITS.evidenceBytes) return { files: filesIn(output.slice(0, end + 1)), patch };
    const whole = patch.slice(0, patch.lastIndexOf("\n") + 1);
    return { files: await this.files(from, to), patch: `${whole}[The rest of this diff is left out.]\n`, isCut: true };
  }

  /** The paths changed after `from`, up to `to`, by commits whose message has this line. */
  pathsChangedBy(from: string, to: string, trailer: string): Promise<string[]> {
    const flags = ["-z", "--format=", "--name-only", "--no-renames", `--grep=^${trailer}$`];
    return entries(this.git(["log", ...flags, `${from}..${to}`]));
  }

  /**
   * A patch with every line that the change adds, at least in `paths`. Null if those are over the size limit.
   * Deleting or moving a file adds nothing.
   */
  async patchToScan(from: string, to: string, { patch, isCut }: Change, paths?: string[]): Promise<string | null> {
    // A single NUL makes git treat a file as binary, which must not hide it from a scan.
    if (!isCut && !/^Binary files /m.test(patch)) return patch;
    if (paths?.length === 0) return "";
    const added = async (...flags: string[]): Promise<string | null> => {
      const additions = new Additions();
      const args = ["diff-tree", "-r", "--patch", "--find-renames", ...flags, from, to, "--", ...(paths ?? [])];
      await this.git(args, { onStdout: additions.write, env: { GIT_LITERAL_PATHSPECS: "1" } });
      return additions.patch();
    };
    return (await added("--text")) ?? (isCut ? added() : patch);
  }

  async paths(commit: string): Promise<string[]> {
    return entries(this.git(["ls-tree", "-r", "-z", "--name-only", commit]));
  }

  /** Null when the commit has no such file. */
  async read(commit: string, path: string): Promise<string | null> {
    const { code, stdout } = await this.git(["cat-file", "blob", `${commit}:${path}`], { allow: [128] });
    return code === 0 ? stdout : null;
  }

  /** Like `read`, for many files with one git command. */
  async readEach(commit: string, paths: string[]): Promise<(string | null)[]> {
    if (this.#remote) await this.has([commit]);
    // Git gives sizes in bytes, which do not fit decoded text. So its answer to a name that is unknown ends each file.
    const end = `end-${randomUUID()}`;
    const input = paths.map((path) => `${commit}:${path}\0${end}\0`).join("");
    const answers = (await this.git(["cat-file", "--batch=%(objecttype)", "-z"], { input })).stdout.split(
      `\n${end} missing\n`,
    );
    return paths.map((_, at) => (answers[at]?.startsWith("blob\n") ? answers[at].slice("blob\n".length) : null));
  }

  /** Joins the contents of these files into one text, for searching. */
  readAll(commit: string, paths: string[]): Promise<string> {
    const names = paths.map((path) => `${commit}:${path}\n`).join("");
    return this.#boundedOutput(["cat-file", "--batch"], names);
  }

  async pathsMatching(commit: string, pattern: string, glob: string): Promise<string[]> {
    const found = await entries(this.git(["grep", "-lzE", "-e", pattern, commit, "--", glob], { allow: [1] }));
    return found.map((entry) => entry.slice(commit.length + 1));
  }

  async store(path: string, content: string): Promise<FileVersion> {
    return { path, mode: "100644", oid: await line(this.git(["hash-object", "-w", "--stdin"], { input: content })) };
  }

  /** Makes a child of the commit with these versions of files. Of two versions of one path, the later wins. */
  async amend(commit: string, versions: FileVersion[]): Promise<string> {
    if (versions.length === 0) return commit;
    // A submodule's commit is in another repository.
    if (this.#remote) await this.has(versions.flatMap(({ mode, oid }) => (/^(000|160)/.test(mode) ? [] : oid)));
    const env = { ...FIXED_DATE, GIT_INDEX_FILE: join(this.path, `tmp_index_${process.pid}_${++amendments}`) };
    try {
      await this.git(["read-tree", commit], { env });
      await setInIndex(this, versions, env);
      const tree = await line(this.git(["write-tree"], { env }));
      return await this.commit(tree, [commit], "Set the owner's files\n", LOOPX, FIXED_DATE);
    } finally {
      rmSync(env.GIT_INDEX_FILE, { force: true });
    }
  }

  /** The tip's tree with one commit's changes taken back. */
  async revert(tip: string, commit: string): Promise<Merged> {
    // Both trees become children of the commit, so that git uses it as their merge base.
    const [now, before] = await Promise.all(
      [tip, `${commit}^`].map((each) => this.commit(`${each}^{tree}`, [commit], each)),
    );
    return this.merge(now ?? tip, before ?? tip);
  }
}

let amendments = 0;
