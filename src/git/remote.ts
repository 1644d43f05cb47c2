// The git remote through which machines share a project's commits, under refs that no clone fetches.
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../kernel/refusal.ts";
import { oneLine } from "../kernel/text.ts";
import { replaceFile } from "../process/files.ts";
import { type RetryPolicy, retrying } from "../process/retry.ts";
import { configFlags, FETCH, type GitOptions, type GitResult, NO_SIDE_EFFECTS, runGit } from "./git.ts";
import { REPOSITORY_VARIABLES, without } from "./variables.ts";

interface Ref {
  /** The ref's name without its prefix, which is `refs/loopx/` or `refs/loopx/PROJECT/`. */
  name: string;
  commit: string;
}

const GIVE_UP_WHEN_STALLED = ["http.lowSpeedLimit=1", "http.lowSpeedTime=60"];
const SETTINGS = configFlags(...NO_SIDE_EFFECTS, ...GIVE_UP_WHEN_STALLED, "core.fsync=objects", "push.gpgSign=false");
/** This machine's copies of the remote's refs. They are plain files, which leave no lock behind if LoopX is killed. */
const COPIES = "refs/remote";
const OUTAGE_MS = 3000;
const REFS_AT_ONCE = 200;
/** Refs that are behind a goal's tip are deleted together, once there are this many. */
const STALE_REFS = 20;

function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += REFS_AT_ONCE) yield items.slice(at, at + REFS_AT_ONCE);
}

function refsIn({ stdout }: GitResult, prefix: string): Ref[] {
  return [...stdout.matchAll(/^(\w+)\s(.+)$/gm)].flatMap(([, commit = "", name = ""]) =>
    name.startsWith(prefix) ? { commit, name: name.slice(prefix.length) } : [],
  );
}

/** Uses the owner's git config, which holds their credentials. Git is told never to prompt for a password. */
function runOnRemote(
  url: string,
  env: NodeJS.ProcessEnv,
  args: string[],
  options: GitOptions = {},
): Promise<GitResult> {
  const own = { ...without(env, REPOSITORY_VARIABLES), GIT_TERMINAL_PROMPT: "0", ...options.env };
  return runGit("/", [...SETTINGS, ...args], { ...options, env: own }).catch((error) => {
    if (!(error instanceof Refusal) || error.code !== "git_failed") throw error;
    const hint = "Check the URL, and that git can push to it without asking: by an SSH key or a credential helper.";
    throw new Refusal("unavailable", `The remote ${url} did not work: ${oneLine(error.message, 400)}`, hint);
  });
}

/** The ids of the projects that use a remote. */
export async function projectsOn(url: string, env: NodeJS.ProcessEnv): Promise<string[]> {
  const refs = refsIn(await runOnRemote(url, env, ["ls-remote", "--refs", "--", url, "refs/loopx/*"]), "refs/loopx/");
  return [...new Set(refs.map(({ name }) => name.split("/")[0] ?? ""))];
}

export interface RemoteOptions {
  url: string;
  projectId: string;
  /** LoopX's own repository. */
  gitDir: string;
  env: NodeJS.ProcessEnv;
  retryPolicy: RetryPolicy;
}

export class Remote {
  readonly url: string;
  readonly #options: RemoteOptions;
  readonly #prefix: string;
  readonly #pending = new Set<{ since: number }>();

  constructor(options: RemoteOptions) {
    this.url = options.url;
    this.#options = options;
    this.#prefix = `refs/loopx/${options.projectId}/`;
  }

  #git(args: string[], input?: string): Promise<GitResult> {
    const { url, env, gitDir } = this.#options;
    return runOnRemote(url, env, args, { input, env: { GIT_DIR: gitDir } });
  }

  #withRetries(work: () => Promise<void>): Promise<void> {
    const call = { since: performance.now() };
    this.#pending.add(call);
    return retrying(this.#options.retryPolicy, OUTAGE_MS, work).finally(() => this.#pending.delete(call));
  }

  /** How long the oldest unfinished call to the remote has taken so far. */
  waitedMs(): number {
    return Math.max(0, ...[...this.#pending].map(({ since }) => performance.now() - since));
  }

  async #copies(goalId = "", ...filters: string[]): Promise<Ref[]> {
    const args = ["for-each-ref", "--format=%(objectname) %(refname)", ...filters, `${COPIES}/${goalId}`];
    return refsIn(await this.#git(args), `${COPIES}/`);
  }

  #saveCopy({ name, commit }: Ref): void {
    const { gitDir } = this.#options;
    replaceFile(join(gitDir, COPIES, name), `${commit}\n`, join(gitDir, `ref.${process.pid}`));
  }

  #removeCopy({ name }: Ref): void {
    rmSync(join(this.#options.gitDir, COPIES, name), { force: true });
  }

  #push(refspecs: string[]): Promise<GitResult> {
    return this.#git(["push", "--quiet", "--no-follow-tags", "--recurse-submodules=no", "--", this.url, ...refspecs]);
  }

  /** Each commit gets a new ref, so that no two machines ever write to the same one. */
  async push(goalId: string, commits: (string | null | undefined)[]): Promise<void> {
    const wanted = [...new Set(commits.flatMap((commit) => commit || []))];
    for (const some of inBatches(wanted)) {
      await this.#withRetries(async () => {
        const refs = some.map((commit) => ({ commit, name: `${goalId}/${randomBytes(8).toString("hex")}` }));
        await this.#push(refs.map(({ commit, name }) => `${commit}:${this.#prefix}${name}`));
        for (const ref of refs) this.#saveCopy(ref);
      });
    }
  }

  /** Afterwards this machine has every commit that the database named before the call. */
  fetch(): Promise<void> {
    return this.#withRetries(async () => {
      const copies = await this.#copies();
      const refs = refsIn(await this.#git(["ls-remote", "--refs", "--", this.url, `${this.#prefix}*`]), this.#prefix);
      const [had, there] = [copies, refs].map((each) => new Set(each.map(({ name }) => name)));
      const fresh = refs.filter(({ name }) => !had?.has(name));
      const commits = fresh.map(({ commit }) => `${commit}\n`).join("");
      if (commits) await this.#git([...FETCH, "--update-shallow", "--stdin", "--", this.url], commits);
      for (const ref of fresh) this.#saveCopy(ref);
      for (const ref of copies) if (!there?.has(ref.name)) this.#removeCopy(ref);
    });
  }

  /** A failed push is ignored, because it only leaves the refs for a later call to delete. */
  async #delete(refs: Ref[]): Promise<void> {
    for (const some of inBatches(refs)) {
      await this.#push(some.map(({ name }) => `:${this.#prefix}${name}`)).catch(() => {});
      for (const ref of some) this.#removeCopy(ref);
    }
  }

  /** Every ref slows each push and fetch. A tip only moves forward, so its own ref keeps all the commits behind it. */
  async dropBehind(goalId: string, tip: string): Promise<void> {
    const refs = await this.#copies(goalId, `--merged=${tip}`);
    const stale = refs.filter(({ commit }) => commit !== tip);
    if (stale.length >= STALE_REFS && stale.length < refs.length) await this.#delete(stale);
  }

  async dropAllBut(goalId: string, commits: string[]): Promise<void> {
    await this.#delete((await this.#copies(goalId)).filter(({ commit }) => !commits.includes(commit)));
  }
}
