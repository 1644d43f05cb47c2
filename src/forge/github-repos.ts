// Reads repositories and forks, as the token sees them.

import type { Repo, RepoName } from "./forge.ts";
import { type Api, at, type Data, nullIfUnknown } from "./github-api.ts";
import { fullName, isSameName } from "./names.ts";

/** `scoped` is a classic or OAuth token. The last two kinds belong to GitHub Apps. */
export type TokenKind = "scoped" | "fine-grained" | "installation" | "app-user";

export function tokenKindOf(token: string): TokenKind {
  if (token.startsWith("github_pat_")) return "fine-grained";
  if (token.startsWith("ghs_")) return "installation";
  return token.startsWith("ghu_") ? "app-user" : "scoped";
}

/** The name comes from the response, since a repository may have moved and a fork may have another name. */
const repoOf = (raw: Data<"GET /repos/{owner}/{repo}">): Repo => ({
  owner: raw.owner.login,
  repo: raw.name,
  default_branch: raw.default_branch,
  clone_url: raw.clone_url,
  can_push: raw.permissions?.push ?? false,
  is_private: raw.private ?? false,
  is_archived: raw.archived ?? false,
  allows_forks: raw.allow_forking ?? true,
  parent: raw.parent ? { owner: raw.parent.owner.login, repo: raw.parent.name } : null,
});

const getRepo = (api: Api, name: RepoName): Promise<Repo> => api.get("GET /repos/{owner}/{repo}", at(name), repoOf);

export const readUser = (api: Api): Promise<string> => api.get("GET /user", {}, (raw) => raw.login);

async function isInstalledOn(api: Api, repo: Repo): Promise<boolean> {
  // An app cannot see a private repository otherwise.
  if (repo.is_private) return true;
  const names = await api
    .list("GET /installation/repositories", {}, (page) => page.repositories.map(({ full_name }) => full_name))
    .catch(nullIfUnknown);
  return names?.some((name) => isSameName(name, fullName(repo))) ?? false;
}

export async function readRepo(api: Api, kind: TokenKind, name: RepoName): Promise<Repo> {
  const repo = await getRepo(api, name);
  // GitHub reports a user's permissions, so for an installation, such as a job of GitHub Actions, they are all false.
  return kind === "installation" && !repo.can_push ? { ...repo, can_push: await isInstalledOn(api, repo) } : repo;
}

/** Asking again for a fork that exists gives that fork, whatever it is called. */
export const fork = (api: Api, name: RepoName): Promise<Repo> =>
  api.post("POST /repos/{owner}/{repo}/forks", at(name), repoOf);

/** Finds the user's fork without making one. A fork with another name is found only among the 100 newest. */
export async function existingFork(api: Api, name: RepoName): Promise<Repo | null> {
  const user = await readUser(api).catch(nullIfUnknown);
  if (!user) return null;
  const namesake = await getRepo(api, { owner: user, repo: name.repo }).catch(nullIfUnknown);
  if (namesake?.parent && isSameName(fullName(namesake.parent), fullName(name))) return namesake;
  const forks = await api
    .get("GET /repos/{owner}/{repo}/forks", { ...at(name), sort: "newest", per_page: 100 }, (page) =>
      page.map((raw) => ({ owner: raw.owner.login, repo: raw.name })),
    )
    .catch(nullIfUnknown);
  const found = forks?.find(({ owner }) => isSameName(owner, user));
  return found ? getRepo(api, found).catch(nullIfUnknown) : null;
}
