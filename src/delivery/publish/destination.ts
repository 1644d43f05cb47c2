// Works out where a goal is to go, and whether that can work, before anything is stored or spent.

import type { Repo } from "../../forge/forge.ts";
import { fullName } from "../../forge/names.ts";
import type { Server } from "../../forge/server.ts";
import { Transport } from "../../git/transport.ts";
import { branchOf, type Goal } from "../../kernel/records.ts";
import { Refusal } from "../../kernel/refusal.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";
import type { Destination } from "../../store/publications.ts";
import { type GitHubAccess, gitHubAt } from "./access.ts";
import { refuse } from "./faults.ts";
import { gitHubOf, remoteFor, remoteNaming } from "./remotes.ts";

export type Repositories = Pick<Destination, "base_remote" | "push_remote" | "github">;

export interface WantedDestination extends Pick<Destination, "squash" | "draft" | "every_ms"> {
  remote: string | undefined;
  base: string | undefined;
  branch: string | undefined;
}

/** Refuses if no pull request from `from`, or else from the user's fork, could be opened. Returns what else to know. */
export async function requireWayTo(
  access: GitHubAccess,
  { github, push_remote }: Repositories & { github: { repo: Repo } },
): Promise<string[]> {
  const { fatal, cautions } = await access.forge.obstacles(github.repo).catch(refuse);
  if (fatal) throw new Refusal("service_failed", fatal.message, fatal.hint);
  if (github.from) await access.transport(github.from, push_remote).tryPush("loopx/probe").catch(refuse);
  return [...(access.caution ? [access.caution] : []), ...cautions];
}

/** The branch goes to the repository itself if the user may push there, and otherwise to their fork. */
export function directOrForked(server: Server, repo: Repo, remote: string | null) {
  const github = { api_url: server.api_url, host: server.host, repo, from: repo.can_push ? repo : null };
  return { github, base_remote: remote, push_remote: repo.can_push ? remote : null };
}

async function repositoriesOf(rt: ProjectRuntime, remote: string): Promise<Repositories & { notices: string[] }> {
  const found = await gitHubOf(rt, remote);
  if (!found) {
    await new Transport(rt, { remote, withToken: null }).tryPush("loopx/probe").catch(refuse);
    return { github: null, base_remote: remote, push_remote: remote, notices: [] };
  }
  const { server, name } = found;
  const access = await gitHubAt(rt, server);
  const repo = await access.forge.repo(name).catch(refuse);
  // Someone who keeps a remote for their fork's parent sends their pull requests there.
  const upstream = repo.can_push && repo.parent && (await remoteNaming(rt, server, repo.parent));
  const repositories =
    upstream && repo.parent
      ? {
          github: { ...server, repo: await access.forge.repo(repo.parent).catch(refuse), from: repo },
          base_remote: upstream,
          push_remote: remote,
        }
      : directOrForked(server, repo, remote);
  return { ...repositories, notices: await requireWayTo(access, repositories) };
}

/** Names the repository that gets the branch. */
export function describeHead({ github, push_remote }: Repositories): string {
  return github ? (github.from ? fullName(github.from) : "your fork, which is made if need be") : (push_remote ?? "");
}

async function baseOf(transport: Transport, goal: Goal, remote: string, named?: string): Promise<string> {
  const wanted = named ?? goal.target_branch;
  const { heads, usual } = await transport.branches(wanted ? [wanted] : []).catch(refuse);
  if (wanted && heads.has(wanted)) return wanted;
  if (named === undefined && usual !== null) return usual;
  const hint = `Push it first, or name another: loopx goal publish --base ${usual ?? "BRANCH"}`;
  throw new Refusal("not_found", `${remote} has no branch ${wanted ?? "to merge into"}.`, hint);
}

export async function destinationFor(
  rt: ProjectRuntime,
  goal: Goal,
  { remote: named, base: namedBase, branch: namedBranch, ...form }: WantedDestination,
): Promise<{ destination: Destination; notices: string[] }> {
  const { notices, ...repositories } = await repositoriesOf(rt, await remoteFor(rt, goal, named));
  const { github, base_remote: remote } = repositories;
  const transport = github
    ? (await gitHubAt(rt, github)).transport(github.repo, remote)
    : new Transport(rt, { remote, withToken: null });
  const base = await baseOf(transport, goal, remote ?? "", namedBase);
  // A standing goal is published again and again, and a merged branch is not reused.
  const last = goal.publication;
  const branch =
    namedBranch ??
    (last?.state === "merged" ? `${branchOf(goal)}-${goal.tip.slice(0, 7)}` : (last?.branch ?? branchOf(goal)));
  const isValid = (await rt.checkout.git(["check-ref-format", `refs/heads/${branch}`], { allow: [1] })).code === 0;
  if (!isValid || branch === base) {
    const message = isValid
      ? `${base} is the branch to merge into, and LoopX never pushes to that.`
      : `"${branch}" is no name for a branch.`;
    throw new Refusal("invalid_input", message, "Give another --branch, or leave it out.");
  }
  return { destination: { ...repositories, ...form, base, branch }, notices };
}
