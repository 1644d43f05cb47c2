// What went wrong on the way to a remote, and what the owner can do about it.

import type { ForgeFault } from "../../forge/forge.ts";
import { NOT_LET_IN } from "../../git/transport.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { plain } from "../../kernel/text.ts";

export type Fault = ForgeFault & { hint: string };

const PASSES = /Could not resolve|timed out|too slow|Failed to connect|Connection re|Empty reply|error: (429|5\d\d)/i;
const IS_PUSH = /^git push failed/;

const FORGE_HINTS: Record<ForgeFault["fault"], string> = {
  not_found: "Check the URL. A private repository looks the same as a missing one to a token that may not read it.",
  unauthorized: "Set GH_TOKEN (GH_ENTERPRISE_TOKEN for your own server) to a token that works, or: gh auth login",
  refused: "Check what the token may do.",
  limited: "Try again later.",
  unreachable: "Check the network and GITHUB_API_URL, then try again.",
};

const GIT_HINTS: [RegExp, string][] = [
  [
    /`workflows?` (scope|permission)/,
    "The push would change a workflow, in your work or in a fork that lags. Sync the fork on GitHub, or: gh auth refresh -s workflow",
  ],
  [
    /GH006|GH013|protected branch|not allowed to push/i,
    "The remote protects that branch. Have its rule changed, or use another name: loopx goal publish --branch NAME",
  ],
  [
    /non-fast-forward|fetch first/,
    "The branch has other commits there, and LoopX never forces. Delete it, or use another name: loopx goal publish --branch NAME",
  ],
  [NOT_LET_IN, "LoopX cannot type a password. Make git push work without one, by ssh-add or a credential helper."],
];

/** Classifies a failure of GitHub, git, the token or the signing key. Any other error is thrown again. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Error && "fault" in error) {
    const { fault, message, retryAfterMs } = error as Error & ForgeFault;
    return { fault, message, retryAfterMs, hint: FORGE_HINTS[fault] };
  }
  if (!(error instanceof Refusal) || !["git_failed", "no_token"].includes(error.code)) throw error;
  const said = {
    message: plain(error.message)
      .replace(/^hint: .*\n?/gm, "")
      .trim(),
    retryAfterMs: null,
  };
  if (!/^git (push|fetch|ls-remote) failed/.test(error.message)) return { ...said, fault: "refused", hint: error.hint };
  // A hook's output may have any words in it, and git says this only once it has reached the remote.
  const wasReached = error.message.includes("failed to push some refs");
  if (!wasReached && PASSES.test(error.message))
    return { ...said, fault: "unreachable", hint: "Check the network, then try again." };
  const usual =
    IS_PUSH.test(error.message) && wasReached ? 'If the work must change: loopx goal comment "…"' : error.hint;
  return { ...said, fault: "refused", hint: GIT_HINTS.find(([sign]) => sign.test(error.message))?.[1] ?? usual };
}

/** For a command that the owner is waiting for. */
export function refuse(error: unknown): never {
  if (error instanceof Refusal && error.code === "no_token") throw error;
  const { fault, message, hint } = faultOf(error);
  throw new Refusal(fault === "not_found" ? "not_found" : "service_failed", message, hint);
}
