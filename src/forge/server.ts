// Decides which GitHub server a URL belongs to, and which environment variables hold that server's token.
// Every command that runs turns loads this file, so it must not import Octokit.
import { UsageError } from "../kernel/refusal.ts";
import type { RepoName } from "./forge.ts";

export interface Server {
  api_url: string;
  /** The host as `gh auth token --hostname` takes it. */
  host: string;
}

type Env = Readonly<Record<string, string | undefined>>;

const GITHUB = "github.com";
const CLOUD_TOKENS = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE_TOKENS = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

/** GitHub's own servers answer under several names, and `gh` knows each server by one of them. */
const canonical = (host: string): string =>
  host.toLowerCase().replace(/^(?:www|ssh|api)\.(github\.com|[\w-]+\.ghe\.com)(?::\d+)?$/, "$1");
const withoutPort = (host: string): string => host.replace(/:\d+$/, "");
const isCloud = (host: string): boolean => host === GITHUB || /^[\w-]+\.ghe\.com$/.test(host);
const apiUrlIn = (env: Env): string => env.GITHUB_API_URL?.trim().replace(/\/+$/, "") ?? "";
const ghHostIn = (env: Env): string => canonical(env.GH_HOST?.trim() ?? "");

/** Null if GITHUB_API_URL is not set, or is not a URL. */
function configuredServer(env: Env): Server | null {
  const api_url = apiUrlIn(env);
  if (!/^https?:\/\//.test(api_url) || !URL.canParse(api_url)) return null;
  return { api_url, host: new URL(api_url).host.replace(/^api\./, "") };
}

/** The server for the host of an issue's URL. Null for an unknown host, since a URL alone must not attract a token. */
export function serverFor(host: string, env: Env): Server | null {
  if (apiUrlIn(env)) {
    const server = configuredServer(env);
    if (server) return server;
    throw new UsageError("GITHUB_API_URL is not a URL.", `Set it to something like https://${host}/api/v3`);
  }
  const name = canonical(host);
  if (isCloud(name)) return { api_url: `https://api.${name}`, host: name };
  return name && name === ghHostIn(env) ? { api_url: `https://${name}/api/v3`, host: name } : null;
}

/** The server for the host of a git remote. Null for a host that is not GitHub, whatever GITHUB_API_URL says. */
export function serverOfRemote(host: string, env: Env): Server | null {
  // The ports of SSH and of the API differ.
  const name = canonical(withoutPort(host));
  const named = [configuredServer(env)?.host, ghHostIn(env)].find((each) => each && withoutPort(each) === name);
  if (isCloud(name)) return serverFor(name, env);
  return named ? serverFor(named, env) : null;
}

/** The host keeps the port of an http or https URL, and drops that of SSH. Null for a local path. */
export function repoOfRemote(url: string): { host: string; name: RepoName } | null {
  const [host, path] = hostAndPath(url.trim()) ?? [];
  const [, owner, repo] = /^\/?(\w[\w-]*)\/([\w.-]+?)(?:\.git)?\/*$/.exec(path ?? "") ?? [];
  if (!host || !owner || !repo || /^\.\.?$/.test(repo)) return null;
  return { host: canonical(host), name: { owner, repo } };
}

function hostAndPath(url: string): [string, string] | null {
  if (url.includes("://")) {
    if (!/^(https?|ssh|git|git\+ssh|ssh\+git):/i.test(url) || !URL.canParse(url)) return null;
    const { protocol, host, hostname, pathname } = new URL(url);
    return [protocol.startsWith("http") ? host : hostname, pathname];
  }
  // Git reads `host:path` as SSH only if no slash comes before the colon. One letter is a drive on Windows.
  const [, host, path] = /^(?:[^/]*@)?([\w.-]{2,}):(.+)$/.exec(url) ?? [];
  return host && path ? [host, path] : null;
}

/**
 * The variables that may hold the server's token, in order of precedence. `own` are those that `gh` reads.
 * `fallback` is for GitHub Actions on an enterprise server, which pairs GITHUB_TOKEN with GITHUB_API_URL.
 */
export function tokenVariablesFor(server: Server, env: Env): { own: string[]; fallback: string[] } {
  if (isCloud(server.host)) return { own: [...CLOUD_TOKENS], fallback: [] };
  const isConfigured = configuredServer(env)?.api_url === server.api_url;
  return { own: [...ENTERPRISE_TOKENS], fallback: isConfigured ? [...CLOUD_TOKENS] : [] };
}

const TOKEN_NAME = /^(GITHUB|GH)(_ENTERPRISE)?_TOKEN$/;

/** Returns the variables that hold the token: those with its usual names, and any other with the same value. */
export function tokenVariables(env: Env): string[] {
  const tokens = Object.entries(env).flatMap(([name, value]) => (TOKEN_NAME.test(name) && value?.trim()) || []);
  const holds = (value = ""): boolean => tokens.some((token) => token.length >= 8 && value.includes(token));
  return Object.keys(env).filter((name) => TOKEN_NAME.test(name) || holds(env[name]));
}
