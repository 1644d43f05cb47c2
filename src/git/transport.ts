// Reaching a remote from the owner's checkout, with their settings, keys and hooks. Nothing here forces a push.

import { Refusal } from "../kernel/refusal.ts";
import type { Checkout } from "./checkout.ts";
import { configFlags, FETCH, type GitResult } from "./git.ts";
import type { Repository } from "./repository.ts";

/** A remote's name, and an HTTPS URL with a token for when there is none or it lets nobody in. One must be set. */
export interface Route {
  remote: string | null;
  withToken: { url: string; token: string } | null;
}

/** A pre-push hook may run a whole test suite. */
const TIMEOUT_MS = 30 * 60_000;
const HOOK_OUTPUT_CHARS = 1500;
const SETTINGS = configFlags("http.lowSpeedLimit=1", "http.lowSpeedTime=60", "gc.auto=0", "maintenance.auto=false");
/** Tags and submodules have not been scanned. */
const PUSH = ["push", "--quiet", "--no-follow-tags", "--recurse-submodules=no"];

export const NOT_LET_IN =
  /Authentication failed|could not read (Username|Password)|Permission denied \(|Host key verification|Could not read from remote|returned error: 40[13]|Permission to \S+ denied|Repository not found/i;

export class Transport {
  readonly #git: { checkout: Checkout; repository: Repository; signal: AbortSignal };
  readonly #route: Route;

  constructor(git: { checkout: Checkout; repository: Repository; signal: AbortSignal }, route: Route) {
    this.#git = git;
    this.#route = route;
  }

  async #run(command: string[], refs: string[], onStdout?: (text: string) => void): Promise<GitResult> {
    const { remote, withToken } = this.#route;
    const run = (flags: string[], target: string, env = {}): Promise<GitResult> =>
      this.#git.checkout.git([...SETTINGS, ...flags, ...command, "--", target, ...refs], {
        onStdout,
        env: { GIT_TERMINAL_PROMPT: "0", ...env },
        signal: AbortSignal.any([this.#git.signal, AbortSignal.timeout(TIMEOUT_MS)]),
      });
    try {
      if (remote !== null || !withToken) return await run([], remote ?? "");
    } catch (error) {
      if (!withToken || !(error instanceof Refusal) || !NOT_LET_IN.test(error.message)) throw error;
    }
    // The token goes in the environment, since every user can read a command line. No helper is to store it.
    const header = `http.${withToken.url}.extraHeader`;
    const flags = [...configFlags("credential.helper=", `${header}=`), `--config-env=${header}=LOOPX_GIT_HEADER`];
    const basic = Buffer.from(`x-access-token:${withToken.token}`).toString("base64");
    return run(flags, withToken.url, { LOOPX_GIT_HEADER: `Authorization: Basic ${basic}` });
  }

  /** Maps these of the remote's branches to their commits, and gives the one that its HEAD names. */
  async branches(names: string[]): Promise<{ heads: Map<string, string>; usual: string | null }> {
    const { stdout } = await this.#run(
      ["ls-remote", "--symref"],
      ["HEAD", ...names.map((name) => `refs/heads/${name}`)],
    );
    const found = [...stdout.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)];
    const heads = new Map(found.map(([, commit = "", name = ""]) => [name, commit]));
    return { heads, usual: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(stdout)?.[1] ?? null };
  }

  /** Brings the branch into LoopX's repository, and returns its commit. None of the owner's refs moves. */
  async fetch(branch: string): Promise<string | null> {
    const { checkout, repository } = this.#git;
    const commit = (await this.branches([branch])).heads.get(branch) ?? null;
    if (commit === null || (await repository.resolve(commit))) return commit;
    await this.#run([...FETCH, "--no-prune", "--refmap="], [`refs/heads/${branch}`]);
    await repository.copyFrom(checkout, commit, "owner/fetched");
    return commit;
  }

  /** Rejects if the remote would let no push in. It sends nothing, so the remote's own rules are not tried. */
  async tryPush(branch: string): Promise<void> {
    await this.#run([...PUSH, "--dry-run", "--no-verify"], [`HEAD:refs/heads/${branch}-dry-run`]);
  }

  async push(commit: string, branch: string): Promise<void> {
    const { checkout, repository } = this.#git;
    // Another machine may have drafted it.
    await repository.has([commit]);
    await checkout.fetch(repository.path, commit);
    // Linters and test runners that a hook starts print to standard output.
    let printed = "";
    const onStdout = (text: string): void => {
      printed = (printed + text).slice(-HOOK_OUTPUT_CHARS);
    };
    await this.#run(PUSH, [`${commit}:refs/heads/${branch}`], onStdout).catch((error) => {
      if (!(error instanceof Refusal) || printed.trim() === "") throw error;
      throw new Refusal(error.code, `${error.message}\n${printed.trim()}`, error.hint);
    });
  }
}
