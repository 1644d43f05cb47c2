// Finds out, before any work is paid for, whether the token can open and follow a pull request.
// Only a clear answer from GitHub is an obstacle. A missing header or route is not.

import type { Obstacles, Repo } from "./forge.ts";
import { type Api, at, nullIfUnknown } from "./github-api.ts";
import { existingFork, type TokenKind } from "./github-repos.ts";
import { fullName } from "./names.ts";

type Fatal = Obstacles["fatal"];

const FORBIDDEN = 403;
const MOST_BRANCHES = 30;
const NONE: Obstacles = { fatal: null, cautions: [] };

/** Null if the token has no scopes to report. GitHub may send an empty header for an app's token. */
async function scopesOf(api: Api, kind: TokenKind, repo: Repo): Promise<string[] | null> {
  if (kind !== "scoped") return null;
  const { headers } = await api.probe("GET /repos/{owner}/{repo}", at(repo));
  return headers["x-oauth-scopes"]?.split(/[\s,]+/) ?? null;
}

function missingScope(repo: Repo, scopes: string[] | null): Fatal {
  const needed = repo.is_private ? "repo" : "public_repo";
  if (!scopes || scopes.includes("repo") || scopes.includes(needed)) return null;
  return {
    message: `The token lacks the ${needed} scope, so it cannot push a branch or open a pull request in ${fullName(repo)}.`,
    hint: `Add the scope to the token on GitHub, or run: gh auth refresh -s ${needed}`,
  };
}

function cannotFork(kind: TokenKind, repo: Repo): Fatal {
  if (repo.can_push) return null;
  const cannotPush = `The token cannot push to ${fullName(repo)}`;
  if (!repo.allows_forks)
    return { message: `${cannotPush}, which does not allow forks.`, hint: "Ask its owner for write access." };
  if (kind !== "fine-grained" && kind !== "installation") return null;
  const token = kind === "fine-grained" ? "a fine-grained token" : "an app's installation token";
  return {
    message: `${cannotPush}, and ${token} cannot contribute to it through a fork.`,
    hint: `Use a classic token with the ${repo.is_private ? "repo" : "public_repo"} scope, or sign in: gh auth login`,
  };
}

/** No route lists a fine-grained token's permissions. A pull request from a branch into itself can never be made. */
async function cannotOpenPulls(api: Api, repo: Repo): Promise<Fatal> {
  const base = repo.default_branch;
  const params = { ...at(repo), head: `${repo.owner}:${base}`, base, title: "Check of the token's permissions" };
  if ((await api.probe("POST /repos/{owner}/{repo}/pulls", params)).status !== FORBIDDEN) return null;
  return {
    message: `The fine-grained token may not open pull requests in ${fullName(repo)}.`,
    hint: 'Give the token that repository on GitHub, with write access to "Contents" and "Pull requests".',
  };
}

/** Null if the branch has no such directory, or GitHub does not say. */
const workflowsOf = (api: Api, repo: Repo, ref: string) =>
  api
    .get("GET /repos/{owner}/{repo}/contents/{path}", { ...at(repo), path: ".github/workflows", ref }, (listing) =>
      (Array.isArray(listing) ? listing : [])
        .filter(({ type, path }) => type === "file" && /\.ya?ml$/.test(path))
        .map(({ path, sha }) => ({ path, sha })),
    )
    .catch(nullIfUnknown);

/** Without the workflow scope, a push may bring a workflow only if some branch has the same path and contents. */
async function staleFork(api: Api, repo: Repo): Promise<Obstacles> {
  let missing = (await workflowsOf(api, repo, repo.default_branch)) ?? [];
  const fork = missing.length > 0 && (await existingFork(api, repo));
  if (!fork) return NONE;
  const branches = await api
    .get("GET /repos/{owner}/{repo}/branches", { ...at(fork), per_page: MOST_BRANCHES + 1 }, (page) =>
      page.map(({ name }) => name),
    )
    .catch(nullIfUnknown);
  // A fork that GitHub is still copying has no branches.
  if (!branches?.length) return NONE;
  for (const branch of new Set([fork.default_branch, ...branches.slice(0, MOST_BRANCHES)])) {
    const present = (await workflowsOf(api, fork, branch)) ?? [];
    missing = missing.filter(({ path, sha }) => !present.some((file) => file.path === path && file.sha === sha));
    if (missing.length === 0) return NONE;
  }
  const cause = `Your fork ${fullName(fork)} is behind ${fullName(repo)} in .github/workflows, and the token lacks the workflow scope`;
  const hint = "Sync the fork on GitHub, or run: gh auth refresh -s workflow";
  if (branches.length > MOST_BRANCHES)
    return { fatal: null, cautions: [`${cause}, so GitHub may refuse the push. ${hint}`] };
  return { fatal: { message: `${cause}, so GitHub would refuse the push.`, hint }, cautions: [] };
}

async function unreadableChecks(api: Api, repo: Repo): Promise<string[]> {
  const params = { ...at(repo), ref: repo.default_branch, per_page: 1 };
  const runs = await api.probe("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", params);
  const statuses = await api.probe("GET /repos/{owner}/{repo}/commits/{ref}/status", params);
  const kinds = [runs.status === FORBIDDEN && "check runs", statuses.status === FORBIDDEN && "commit statuses"];
  const unreadable = kinds.filter(Boolean).join(" or ");
  if (!unreadable) return [];
  return [
    `The token cannot read the ${unreadable} of ${fullName(repo)}, so LoopX will not follow CI that fails there.`,
  ];
}

export async function obstacles(api: Api, kind: TokenKind, repo: Repo): Promise<Obstacles> {
  if (repo.is_archived) {
    const message = `${fullName(repo)} is archived, so it takes no pull requests.`;
    return { fatal: { message, hint: "Ask its owner to unarchive it, or choose another repository." }, cautions: [] };
  }
  const scopes = await scopesOf(api, kind, repo);
  const refusal =
    missingScope(repo, scopes) ??
    cannotFork(kind, repo) ??
    (kind === "fine-grained" ? await cannotOpenPulls(api, repo) : null);
  if (refusal) return { fatal: refusal, cautions: [] };
  const mayBeStale = !repo.can_push && scopes !== null && !scopes.includes("workflow");
  const { fatal, cautions } = mayBeStale ? await staleFork(api, repo) : NONE;
  return { fatal, cautions: fatal ? [] : [...cautions, ...(await unreadableChecks(api, repo))] };
}
