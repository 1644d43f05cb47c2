// Asks git what a folder ignores, what has changed in it, and what its blobs hold. Nothing here changes a repository.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refusal } from "../kernel/refusal.ts";
import { entries, type GitResult, runGit } from "./git.ts";
import { REPOSITORY_VARIABLES, without } from "./variables.ts";

export interface ChangedBlob {
  path: string;
  /** Null for a deleted file, a submodule, or a version that is only in the working tree. */
  blob: string | null;
}

/** A repository's config can name a program for git to start, and an agent may have written that config. */
const SAFELY = ["-c", "core.fsmonitor=false", "--literal-pathspecs"];
const IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];

export class GitReader {
  readonly root: string;
  readonly #env: NodeJS.ProcessEnv;

  /** Pass `index` inside a hook of `git commit -a`, which uses a temporary index file. */
  constructor(root: string, env: NodeJS.ProcessEnv, index?: string) {
    this.root = root;
    this.#env = { ...without(env, REPOSITORY_VARIABLES), GIT_OPTIONAL_LOCKS: "0", GIT_INDEX_FILE: index };
  }

  git(args: string[], allow: number[] = []): Promise<GitResult> {
    return runGit(this.root, [...SAFELY, ...args], { allow, env: this.#env });
  }

  /** Lists untracked paths that are ignored. A wholly ignored folder is one entry, which ends in a slash. */
  ignored(): Promise<string[]> {
    return entries(this.git(IGNORED));
  }

  /** Does what `ignored` does in a folder that is no repository, by lending it an empty one. */
  async ignoredWithoutRepository(): Promise<string[]> {
    const empty = mkdtempSync(join(tmpdir(), "loopx-ignore-"));
    try {
      await this.git(["init", "--bare", "--template=", empty]);
      return await entries(this.git([`--git-dir=${empty}`, "--work-tree=.", ...IGNORED]));
    } finally {
      rmSync(empty, { recursive: true, force: true });
    }
  }

  untracked(): Promise<string[]> {
    return entries(this.git(["ls-files", "-z", "--others", "--exclude-standard"]));
  }

  /** `sides` are the arguments that tell `git diff` what to compare. A renamed file is listed under both names. */
  async changes(...sides: string[]): Promise<ChangedBlob[]> {
    const fields = await entries(this.git(["diff", "--raw", "-z", "--no-renames", "--no-abbrev", ...sides, "--"]));
    const changes: ChangedBlob[] = [];
    for (let at = 0; at < fields.length; at += 2) {
      const [, mode, , blob = ""] = fields[at]?.split(" ") ?? [];
      changes.push({ path: fields[at + 1] ?? "", blob: mode === "160000" || /^0+$/.test(blob) ? null : blob });
    }
    return changes;
  }

  /** Streams the blobs in order from one process. Each yields at least one piece, and `isLast` marks its last. */
  async *contents(blobs: string[]): AsyncGenerator<{ bytes: Buffer; isLast: boolean }> {
    if (blobs.length === 0) return;
    const child = spawn("git", [...SAFELY, "cat-file", "--batch=%(objectsize)"], {
      cwd: this.root,
      env: this.#env,
      stdio: ["pipe", "pipe", "ignore"],
    });
    child.on("error", () => {});
    child.stdin.on("error", () => {}).end(`${blobs.join("\n")}\n`);
    let [read, left, rest] = [0, 0, Buffer.alloc(0)];
    try {
      for await (const chunk of child.stdout) {
        for (rest = Buffer.concat([rest, chunk]); left > 0 ? rest.length > 0 : rest.includes("\n"); ) {
          if (left === 0) {
            const header = rest.indexOf("\n");
            // Git writes a newline after the content.
            left = Number(rest.toString("latin1", 0, header)) + 1;
            if (Number.isNaN(left)) throw unreadable(blobs[read]);
            rest = rest.subarray(header + 1);
          }
          const taken = Math.min(left, rest.length);
          left -= taken;
          if (left === 0) read++;
          yield { bytes: rest.subarray(0, left === 0 ? taken - 1 : taken), isLast: left === 0 };
          rest = rest.subarray(taken);
        }
      }
    } finally {
      child.kill();
    }
    if (read < blobs.length) throw unreadable(blobs[read]);
  }
}

function unreadable(blob = ""): Refusal {
  return new Refusal("git_failed", `git cannot read the object ${blob}.`, "See what is wrong: git fsck");
}
