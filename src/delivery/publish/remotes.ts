// The owner's remotes: which one a goal goes to, and which repository on GitHub each one is.

import type { RepoName } from "../../forge/forge.ts";
import { fullName, isSameName } from "../../forge/names.ts";
import { repoOfRemote, type Server, serverOfRemote } from "../../forge/server.ts";
import { line } from "../../git/git.ts";
import type { Goal } from "../../kernel/records.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { someOf } from "../../kernel/text.ts";
import { which } from "../../process/which.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";

const SSH_TIMEOUT_MS = 5000;

/** The remote that was named, or else the one that `git push` would use for the goal's branch. */
export async function remoteFor({ checkout }: ProjectRuntime, goal: Goal, named?: string): Promise<string> {
  const names = [...(await checkout.remotes()).keys()];
  if (names.length === 0) {
    const hint = `Add one, and publish again: git remote add origin URL\nOr merge here: loopx goal merge ${goal.id}`;
    throw new Refusal("not_found", "Your repository has no remote to publish to.", hint);
  }
  const keys = [`branch.${goal.target_branch}.pushRemote`, "remote.pushDefault", `branch.${goal.target_branch}.remote`];
  const configured = await Promise.all(keys.map((key) => line(checkout.git(["config", key], { allow: [1] }))));
  const likely = named === undefined ? [...configured, "origin", ...(names.length === 1 ? names : [])] : [named];
  const found = likely.find((name) => names.includes(name));
  if (found) return found;
  const what = named === undefined ? "More than one remote could be meant" : `There is no remote "${named}". There are`;
  throw new Refusal("not_found", `${what}: ${someOf(names)}.`, `Name one: loopx goal publish --remote ${names[0]}`);
}

/** People with several accounts give GitHub other names in their SSH settings. */
async function realHost({ env, launch }: ProjectRuntime, alias: string): Promise<string> {
  let settings = "";
  if (!which("ssh", env)) return alias;
  const onStdout = (text: string): string => (settings += text);
  const command = { run: ["ssh", "-G", "--", alias], signal: AbortSignal.timeout(SSH_TIMEOUT_MS), onStdout };
  await launch({ ...command, onStderr() {} }, { cwd: "/", env });
  return /^hostname (?:ssh\.(?=github\.com$))?(.+)$/m.exec(settings)?.[1] ?? alias;
}

export interface OnGitHub {
  server: Server;
  name: RepoName;
}

/** Null for a remote that is anywhere else. Its URL is tried as it is written, and then as git rewrites it. */
export async function gitHubOf(rt: ProjectRuntime, remote: string): Promise<OnGitHub | null> {
  const written = (await rt.checkout.remotes()).get(remote) ?? "";
  for (const url of new Set([written, await line(rt.checkout.git(["remote", "get-url", "--", remote]))])) {
    const repo = repoOfRemote(url);
    if (!repo) continue;
    const server =
      serverOfRemote(repo.host, rt.env) ??
      (/^https?:/.test(url) ? null : serverOfRemote(await realHost(rt, repo.host), rt.env));
    if (server) return { server, name: repo.name };
  }
  return null;
}

/** The owner's remote for a repository on GitHub, if they have one. */
export async function remoteNaming(rt: ProjectRuntime, server: Server, name: RepoName): Promise<string | null> {
  for (const remote of (await rt.checkout.remotes()).keys()) {
    const found = await gitHubOf(rt, remote);
    const isSame = found && isSameName(fullName(found.name), fullName(name));
    if (isSame && found.server.api_url === server.api_url) return remote;
  }
  return null;
}
