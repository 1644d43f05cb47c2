// GitHub's token. It is looked up for each use, and is stored nowhere.

import { type Server, tokenVariablesFor } from "../../forge/server.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { which } from "../../process/which.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";

const GH_TIMEOUT_MS = 30_000;

async function storedByGh({ env, launch, signal }: ProjectRuntime, host: string): Promise<string> {
  if (!which("gh", env)) return "";
  let token = "";
  const run = ["gh", "auth", "token", "--hostname", host];
  const limit = AbortSignal.any([signal, AbortSignal.timeout(GH_TIMEOUT_MS)]);
  const command = { run, signal: limit, onStdout: (text: string) => (token += text), onStderr() {} };
  return (await launch(command, { cwd: "/", env })).code === 0 ? token.trim() : "";
}

/** `caution` is set if the token came from a variable that is usually github.com's. */
export async function tokenFor(rt: ProjectRuntime, server: Server): Promise<{ token: string; caution: string | null }> {
  const { own, fallback } = tokenVariablesFor(server, rt.env);
  const firstSet = (names: string[]): string => names.find((name) => rt.env[name]?.trim()) ?? "";
  const token = rt.env[firstSet(own)]?.trim() || (await storedByGh(rt, server.host));
  if (token) return { token, caution: null };
  const borrowed = firstSet(fallback);
  const caution = `${borrowed} is sent to ${server.host}, which GITHUB_API_URL names. If that token is for github.com, set ${own[0]}.`;
  if (borrowed) return { token: rt.env[borrowed]?.trim() ?? "", caution };
  const signIn = `gh auth login${server.host === "github.com" ? "" : ` --hostname ${server.host}`}`;
  const hint = `Set ${own[0]}${[...own, ...fallback].includes("GITHUB_TOKEN") ? " or GITHUB_TOKEN" : ""} where LoopX runs, or sign in: ${signIn}`;
  throw new Refusal("no_token", `There is no token for ${server.host}.`, hint);
}
