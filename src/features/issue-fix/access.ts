// Reaching GitHub: its API, and git. The token is looked up for each use, and is stored nowhere.

import type { AnswerCache, Forge, ForgeFault, Repo, RepoName } from "../../forge/forge.ts";
import { line } from "../../git/git.ts";
import { Refusal, UsageError } from "../../kernel/refusal.ts";
import { oneLine } from "../../kernel/text.ts";
import { which } from "../../process/which.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";
import type { IssueRecord } from "./store.ts";

const TOKEN_NAME = /^(GITHUB|GH)(_ENTERPRISE)?_TOKEN$/;
const GH_TIMEOUT_MS = 30_000;

export interface IssueAddress extends Pick<IssueRecord, "api_url" | "host" | "number"> {
  name: RepoName;
}

export function addressOf(url: string, env: NodeJS.ProcessEnv): IssueAddress {
  const [, host = "", owner = "", repo = "", kind, number] =
    /^(?:https?:\/\/)?(?:www\.)?([\w.:-]+)\/(\w[\w-]*)\/([\w.-]+)\/(issues|pull)\/([1-9]\d{0,9})(?:\/(?:files|commits|checks))?\/?(?:[?#].*)?$/i.exec(
      url.replace(/^[<(]|[>).,]+$/g, ""),
    ) ?? [];
  const example = "For example: loopx issue-fix start https://github.com/OWNER/REPO/issues/123";
  if (kind?.toLowerCase() !== "issues")
    throw new UsageError(
      `${oneLine(url, 200)} is ${kind ? "a pull request, not an issue" : "not the URL of a GitHub issue"}.`,
      example,
    );
  const api_url =
    env.GITHUB_API_URL?.trim().replace(/\/+$/, "") || (host.toLowerCase() === "github.com" && "https://api.github.com");
  // The token is never sent to a host just because a URL names it.
  if (!api_url) {
    const message = `${host} is not github.com.`;
    throw new UsageError(message, `For an enterprise server, set GITHUB_API_URL, such as https://${host}/api/v3`);
  }
  if (!/^https?:\/\//.test(api_url) || !URL.canParse(api_url))
    throw new UsageError("GITHUB_API_URL is not a URL.", `Set it to something like https://${host}/api/v3`);
  const served = new URL(api_url).host.replace(/^api\./, "");
  return { api_url, host: served, name: { owner, repo }, number: Number(number) };
}

/** Returns the variables that hold the token: those with its usual names, and any other with the same value. */
export function tokenVariables(env: NodeJS.ProcessEnv): string[] {
  const tokens = Object.entries(env).flatMap(([name, value]) => (TOKEN_NAME.test(name) && value?.trim()) || []);
  const holds = (value = ""): boolean => tokens.some((token) => token.length >= 8 && value.includes(token));
  return Object.keys(env).filter((name) => TOKEN_NAME.test(name) || holds(env[name]));
}

async function tokenFor({ env, launch, signal }: ProjectRuntime, host: string): Promise<string> {
  let token = env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || "";
  if (!token && which("gh", env)) {
    const run = ["gh", "auth", "token", "--hostname", host];
    const limit = AbortSignal.any([signal, AbortSignal.timeout(GH_TIMEOUT_MS)]);
    const { code } = await launch(
      { run, signal: limit, onStdout: (text) => (token += text), onStderr() {} },
      { cwd: "/", env },
    );
    token = code === 0 ? token.trim() : "";
  }
  if (token) return token;
  throw new Refusal(
    "no_token",
    `There is no token for ${host}.`,
    "Set GITHUB_TOKEN where LoopX runs, or sign in: gh auth login",
  );
}

export interface Access {
  forge: Forge;
  /** Fetches the branch into LoopX's repository, and returns its commit. */
  fetch(repo: Repo, branch: string): Promise<string>;
  /** Pushes without force. */
  push(repo: Repo, branch: string, commit: string): Promise<void>;
}

export async function accessTo(
  rt: ProjectRuntime,
  { api_url, host }: Pick<IssueRecord, "api_url" | "host">,
  cache: AnswerCache = {},
): Promise<Access> {
  const token = await tokenFor(rt, host);
  const { github } = await import("#github");
  // The token goes in the environment, since every user can read a command line.
  const git = (url: string, args: string[]) =>
    rt.repository.git(["-c", "http.lowSpeedLimit=1", "-c", "http.lowSpeedTime=60", ...args], {
      env: {
        GIT_TERMINAL_PROMPT: "0",
        GIT_SSL_CAINFO: rt.env.GIT_SSL_CAINFO,
        GIT_CONFIG_COUNT: "1",
        GIT_CONFIG_KEY_0: `http.${url}.extraHeader`,
        GIT_CONFIG_VALUE_0: `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`,
      },
    });
  return {
    forge: github({ apiUrl: api_url, token, signal: rt.signal, cache }),
    async fetch({ clone_url, owner, repo }, branch) {
      const ref = `refs/github/${Buffer.from(`${owner}/${repo} ${branch}`).toString("base64url")}`;
      await git(clone_url, [
        "fetch",
        "--quiet",
        "--no-tags",
        "--no-write-fetch-head",
        "--",
        clone_url,
        `+refs/heads/${branch}:${ref}`,
      ]);
      return line(rt.repository.git(["rev-parse", ref]));
    },
    async push({ clone_url }, branch, commit) {
      await git(clone_url, ["push", "--quiet", "--", clone_url, `${commit}:refs/heads/${branch}`]);
    },
  };
}

const PASSES = /Could not resolve|timed out|too slow|Failed to connect|Connection re|Empty reply|error: (429|5\d\d)/i;

/** Classifies a failure of GitHub, git or the token. Any other error is thrown again. */
export function faultOf(error: unknown): ForgeFault {
  if (error instanceof Error && "fault" in error) return error as Error & ForgeFault;
  if (!(error instanceof Refusal) || !["git_failed", "no_token"].includes(error.code)) throw error;
  const message = oneLine(error.code === "no_token" ? `${error.message} ${error.hint}` : error.message, 600);
  return { fault: PASSES.test(message) ? "unreachable" : "refused", message, retryAfterMs: null };
}
