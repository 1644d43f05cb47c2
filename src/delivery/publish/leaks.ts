// Scans what a push would send: the change as a whole, and each commit on the way there.

import type { LoggedCommit } from "../../git/repository.ts";
import type { Leak } from "../../kernel/readiness.ts";
import { firstLine, oneLine, plain, someOf } from "../../kernel/text.ts";
import type { Scrub } from "../../project/scrub.ts";
import { leaksBetween } from "../promotion.ts";
import type { Outgoing } from "./outgoing.ts";
import type { PublishContext } from "./policy.ts";

function placesOf(leaks: Leak[] | null): string | null {
  if (leaks === null) return "no one place: the change is too large to scan";
  const places = leaks.map(({ file, line, rule }) => `${file}:${line} (${rule})`);
  return someOf(places, 20) || null;
}

/** The places at which the files that would go out leak. Null if there are none. */
export async function leakInFiles({ ctx, goal }: PublishContext, { since, commit }: Outgoing): Promise<string | null> {
  return placesOf(await leaksBetween(ctx.rt, goal, since, commit));
}

async function leakIn({ ctx, goal }: PublishContext, commit: LoggedCommit, scrub: Scrub): Promise<string | null> {
  const { repository } = ctx.rt;
  if (scrub(commit.message) !== plain(commit.message).trim()) return "its message";
  const [first, second] = commit.parents;
  // A merge adds only what git would not have made of its parents by itself.
  const before =
    first && second && (await repository.mergeBase(first, second))
      ? await repository.derive((await repository.merge(first, second)).tree, first)
      : (first ?? (await repository.emptyTree()));
  return placesOf(await leaksBetween(ctx.rt, goal, before, commit.id));
}

/** What one commit added and a later one removed would be public all the same. Returns the first such leak. */
export async function leakInHistory(
  publishing: PublishContext,
  { commits }: Outgoing,
  scrub: Scrub,
): Promise<string | null> {
  for (const commit of commits) {
    const places = await leakIn(publishing, commit, scrub);
    if (places) return `the commit "${oneLine(scrub(firstLine(commit.message)), 80)}" leaks at ${places}`;
  }
  return null;
}
