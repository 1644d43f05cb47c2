// Commits that are the owner's: made in their name, and signed if their git signs.

import { Refusal } from "../kernel/refusal.ts";
import { oneLine } from "../kernel/text.ts";
import type { Checkout } from "./checkout.ts";
import { line } from "./git.ts";
import { type Author, LOOPX, type LoggedCommit, type Repository } from "./repository.ts";

/** Long enough to type a passphrase, or to touch a key. */
const SIGNING_TIMEOUT_MS = 120_000;

interface Git {
  repository: Repository;
  checkout: Checkout;
  signal: AbortSignal;
}

export async function requireOwner(checkout: Checkout): Promise<Author> {
  const owner = await checkout.author();
  if (owner.email !== LOOPX.email) return owner;
  const hint = 'Tell it: git config user.name "Your Name" && git config user.email you@example.com';
  throw new Refusal("invalid_input", "The commit would be yours, and git does not know who you are.", hint);
}

/** The variables that make the owner a commit's committer, and keep its author and date. */
export function committedBy(owner: Author, { author, date }: Partial<Pick<LoggedCommit, "author" | "date">> = {}) {
  return {
    GIT_AUTHOR_NAME: (author ?? owner).name,
    GIT_AUTHOR_EMAIL: (author ?? owner).email,
    GIT_AUTHOR_DATE: date,
    GIT_COMMITTER_NAME: owner.name,
    GIT_COMMITTER_EMAIL: owner.email,
  };
}

export async function signsCommits(checkout: Checkout): Promise<boolean> {
  return (await line(checkout.git(["config", "--bool", "commit.gpgSign"], { allow: [1] }))) === "true";
}

function notSigned(error: unknown): never {
  if (!(error instanceof Refusal) || error.code !== "git_failed") throw error;
  const said = oneLine(error.message.replace(/^git commit-tree failed: /, ""), 400);
  const hint =
    "Check user.signingKey. If the key is locked, LoopX cannot type its passphrase: unlock it (ssh-add for SSH, or " +
    "echo | gpg --clearsign for GPG), and run LoopX where it reaches that agent.";
  throw new Refusal("git_failed", `Your git could not sign the commit: ${said}`, hint);
}

/**
 * Makes these commits again, signed, and returns the last. Each must come after its parents.
 * That is done in the checkout, since only there does git have the owner's key and settings.
 */
export async function signed({ repository, checkout, signal }: Git, commits: LoggedCommit[]): Promise<string> {
  const owner = await checkout.author();
  const twins = new Map<string, string>();
  let last = commits.at(-1)?.id ?? "";
  await checkout.fetch(repository.path, last);
  for (const commit of commits) {
    const parents = commit.parents.flatMap((parent) => ["-p", twins.get(parent) ?? parent]);
    const limit = AbortSignal.any([signal, AbortSignal.timeout(SIGNING_TIMEOUT_MS)]);
    const options = { input: commit.message, env: committedBy(owner, commit), signal: limit };
    last = await line(checkout.git(["commit-tree", "-S", `${commit.id}^{tree}`, ...parents], options)).catch(notSigned);
    twins.set(commit.id, last);
  }
  await repository.fetchFrom(checkout, [last]);
  return last;
}
