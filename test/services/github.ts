// GitHub, with one user, and one repository that has one issue.
import { createHash } from "node:crypto";
import { bareRepositories } from "./github-git.ts";
import { startLogStorage } from "./github-logs.ts";
import { pushRules } from "./github-push-rules.ts";
import { makeRoutes, NOT_FOUND, refuse, USER } from "./github-routes.ts";
import { loopback } from "./loopback.ts";

export { USER };

const TOKEN_PREFIXES = {
  plain: "",
  classic: "ghp_",
  oauth: "gho_",
  "fine-grained": "github_pat_",
  installation: "ghs_",
};
const API = "/api/v3";
/** Links and redirects name a repository by its id. */
const BY_ID = "/repositories/1";
const HOURLY_LIMIT = 5000;

/**
 * acme/shop starts as the HEAD of `from`, and the token is USER's. The helpers that act on a pull request take the
 * latest; the first is number 8. `close` closes that pull request; `stop` stops the server.
 *
 * `token` is a key of TOKEN_PREFIXES. A classic or OAuth token has `scopes`, and a plain one reports none.
 * For an installation's token, `canPush` says whether the app is installed on the repository.
 *
 * It answers in the test's own process, so whatever talks to it must not be run synchronously.
 */
export async function startGitHub(root, { from, canPush = true, isPrivate = false, token = "plain", scopes }) {
  const secret = `${TOKEN_PREFIXES[token]}${["invented", "github", "value"].join("-")}`;
  const basic = `Basic ${btoa(`x-access-token:${secret}`)}`;
  const storage = await startLogStorage();
  const repos = bareRepositories(root);
  repos.copy("acme", from, "HEAD:refs/heads/main");
  let limit = null;
  let isForkReady = false;

  function git(request) {
    const [, owner, name, rest] =
      request.path.match(/^\/([^/]+)\/([^/]+?)(?:\.git)?\/(info\/refs|git-\w+-pack)$/) ?? [];
    if (!owner) return { status: 404, body: "Not Found" };
    const exists = names[owner] === name || (owner === "acme" && name === "shop");
    const isPush = [rest, request.query.service].includes("git-receive-pack");
    if ((isPush || isPrivate || !exists) && request.headers.authorization !== basic) {
      return { status: 401, headers: { "www-authenticate": 'Basic realm="GitHub"' }, body: "Authentication failed." };
    }
    const isEarly = exists && owner === USER && !isForkReady;
    if (isEarly) isForkReady = true;
    if (!exists || isEarly) return { status: 404, body: "Repository not found." };
    if (isPush && owner !== USER && hub.archived) {
      return { status: 403, body: "This repository was archived so it is read-only." };
    }
    if (isPush && ((owner !== USER && !canPush) || !hasRepoScope())) {
      return { status: 403, body: `Permission to ${owner}/${name}.git denied to ${USER}.` };
    }
    if (rest !== "git-receive-pack") return repos.serve(owner, rest, request);
    return repos.receive(owner, request, pushRules(hub, repos, owner, token));
  }

  const hasRepoScope = () =>
    hub.scopes?.some((scope) => scope === "repo" || (scope === "public_repo" && !isPrivate)) ?? true;

  function paged({ list, field }, path, query, prefix = BY_ID) {
    const size = Math.min(Number(query.per_page ?? 30), hub.pageSize);
    const [page, last] = [Number(query.page ?? 1), Math.ceil(list.length / size)];
    const items = list.slice((page - 1) * size, page * size);
    const pages = { ...(page > 1 && { prev: page - 1 }), ...(page < last && { next: page + 1, last }) };
    const link = Object.entries(pages)
      .map(
        ([rel, page]) =>
          `<${hub.origin}${API}${prefix}${path}?${new URLSearchParams({ ...query, page })}>; rel="${rel}"`,
      )
      .join(", ");
    return { headers: link ? { link } : {}, body: field ? { total_count: list.length, [field]: items } : items };
  }

  function resource(request, isKnown) {
    const { method, query } = request;
    const path = request.path.slice(API.length);
    if (!isKnown && (method !== "GET" || path === "/user")) return refuse(401, "Requires authentication");
    if (path === "/user" && token === "installation") return refuse(403, "Resource not accessible by integration");
    if (path === "/installation/repositories" && token === "installation") {
      return paged({ field: "repositories", list: canPush ? [showRepo("acme")] : [] }, path, query, "");
    }
    if (path === "/user") return { body: { login: USER, type: "User" } };
    if (isPrivate && !(isKnown && hub.canSee && hasRepoScope())) return NOT_FOUND;
    if (method !== "GET" && !hasRepoScope()) return NOT_FOUND;
    const fork = `/repos/${USER}/${names[USER]}`;
    if (names[USER] && `${path}/`.startsWith(`${fork}/`)) {
      const answer = route(request, path.slice(fork.length), USER);
      // A fork's lists are read as one page, so they ignore `pageSize`.
      return answer.list ? { body: answer.list.slice(0, Number(query.per_page ?? 30)) } : answer;
    }
    const [, name, rest] = path.match(/^(?:\/repos\/acme\/([^/]+)|\/repositories\/1)(\/.*|)$/i) ?? [];
    if (rest === undefined) return NOT_FOUND;
    if (name && name.toLowerCase() !== names.acme) {
      if (name !== "shop") return NOT_FOUND;
      const location = `${hub.origin}${API}${BY_ID}${rest}?${new URLSearchParams(query)}`;
      return { ...refuse(method === "GET" ? 301 : 307, "Moved Permanently"), headers: { location } };
    }
    const answer = route(request, rest);
    return answer.list ? paged(answer, rest, query) : answer;
  }

  const allowance = (remaining, resetMs) => ({
    "x-ratelimit-limit": HOURLY_LIMIT,
    "x-ratelimit-remaining": remaining,
    "x-ratelimit-reset": Math.ceil(resetMs / 1000),
  });
  const usualAllowance = () => allowance(Math.max(1, HOURLY_LIMIT - hub.used), Date.now() + 3_600_000);

  function limited({ kind, seconds, status, untilMs }) {
    if (kind === "primary") return { ...refuse(status, "API rate limit exceeded."), headers: allowance(0, untilMs) };
    const wait = seconds && { "retry-after": Math.min(seconds, Math.ceil((untilMs - Date.now()) / 1000)) };
    return {
      ...refuse(status, "You have exceeded a secondary rate limit."),
      headers: { ...usualAllowance(), ...wait },
    };
  }

  function api(request) {
    const { authorization, "user-agent": agent, "if-none-match": knownEtag } = request.headers;
    if (!agent) return refuse(403, "Please make sure your request has a User-Agent header.");
    const isKnown = [`Bearer ${secret}`, `token ${secret}`].includes(authorization);
    if (authorization && !isKnown) return refuse(401, "Bad credentials");
    if (limit && Date.now() < limit.untilMs) return limited(limit);
    const { status = 200, headers, body } = resource(request, isKnown);
    // The ETag is of the body alone, and a 304 has no Link: the case in which a client most easily misses a page.
    const etag = status === 200 && `W/"${createHash("sha256").update(JSON.stringify(body)).digest("hex")}"`;
    if (etag === knownEtag) return { status: 304, headers: { etag, ...usualAllowance() } };
    hub.used++;
    const granted = isKnown && hub.scopes && { "x-oauth-scopes": hub.scopes.join(", ") };
    return { status, body, headers: { ...headers, ...granted, ...(etag && { etag }), ...usualAllowance() } };
  }

  const hub = await loopback((request) => (request.path.startsWith(`${API}/`) ? api(request) : git(request)));
  const { names, showRepo, route, helpers } = makeRoutes(hub, repos, { canPush, isPrivate, token, storage });
  return Object.assign(hub, { stop: hub.close }, helpers, {
    env: { GITHUB_TOKEN: secret, GITHUB_API_URL: `${hub.origin}${API}` },
    issueUrl: `${hub.origin}/acme/shop/issues/7`,
    /** A comment is a string, or `{ body, author, association }`. An author of null is a deleted user. */
    issue: { title: "The total is wrong", body: "Two and two give five.", state: "open", author: "sam", comments: [] },
    bare: repos.bare,
    pulls: [],
    replies: [],
    /** How much of the rate limit is spent. */
    used: 0,
    pageSize: 3,
    forkName: "shop",
    /** Whether the token can see a private repository through the API. */
    canSee: true,
    /** Which of "runs", "statuses" and "logs" the token may not read. */
    unreadable: token === "fine-grained" ? ["runs"] : [],
    /** The scopes of a classic or OAuth token. With null, no header reports them and none is needed. */
    scopes: scopes ?? (token === "classic" || token === "oauth" ? ["repo", "workflow"] : null),
    /** Whether the token has write access to pull requests, as a fine-grained one may not. */
    canOpenPulls: true,
    /** Roles by login, such as "admin", "maintain", "write" or "triage". Others can only read. */
    permissions: {},
    archived: false,
    allowsForks: true,
    allowsDrafts: true,
    /** The `owner/name` that acme/shop says it is a fork of. That repository is not served. */
    parent: null,
    /** The branches of acme/shop that refuse every push. */
    protectedBranches: [],
    /** The server that job logs are redirected to. */
    storage,
    /** It lasts for `seconds`, or until `lift`. A secondary limit with no seconds names no wait, and lasts a minute. */
    limit(kind, seconds, status = 403) {
      limit = { kind, seconds, status, untilMs: Date.now() + (seconds ?? 60) * 1000 };
    },
    lift() {
      limit = null;
    },
  });
}
