// The messages of the owner's commits that hold agents' work: a squash, or a commit as it is published.

import { type Author, LOOPX, type LoggedCommit } from "../git/repository.ts";
import { defused, splitTrailers } from "../kernel/commit-message.ts";
import type { Goal } from "../kernel/records.ts";
import { firstLine } from "../kernel/text.ts";
import type { ProjectRuntime } from "../project/runtime.ts";
import type { Scrub } from "../project/scrub.ts";

const SUBJECTS_LISTED = 100;

/** Removes private details from text that is to leave the machine. */
export async function publicScrub(rt: ProjectRuntime, goal: Goal, maxBytes: number): Promise<Scrub> {
  const scrub = (await import("../project/scrub.ts")).scrubberFor(rt, [goal], maxBytes);
  // Agents often name files by their full path in a workspace. Something stays in its place, so that no two words join.
  return (text) => scrub(text).replace(/\[state\]\/workspaces\/[^/\s]+\/[^/\s]+\/(work\/)?/g, "./");
}

/** Whether LoopX made it, also if the owner has rebased it since. */
export const isLoopxs = ({ byLoopx, author }: LoggedCommit): boolean => byLoopx || author.email === LOOPX.email;

function agentTrailers(commits: LoggedCommit[]): string[] {
  const agents = commits.flatMap(({ author }) => /^(.+) \(LoopX\)$/.exec(author.name)?.[1] ?? []);
  return [...new Set(agents)].map((agent) => `LoopX-Agent: ${agent}`);
}

const joined = (...parts: string[]): string => `${parts.filter(Boolean).join("\n\n")}\n`;

/**
 * An agent's words are defused again, since 0.1.0 did not do so. Once the owner has reworded or rebased a commit, its
 * message is theirs, with any sign-off that they added.
 */
function wordsOf({ byLoopx, author, message }: LoggedCommit, scrub: Scrub): string {
  const words = scrub(splitTrailers(message).words);
  return byLoopx && author.email === LOOPX.email ? defused(words) : words;
}

/** Git reads trailers only in a message's last paragraph, so these join any that are there. */
function withTrailers(words: string, trailers: string[]): string {
  const added = [...new Set(trailers)].filter((trailer) => !words.split("\n").includes(trailer)).join("\n");
  return /\n(\n[\w-]+: .*)+$/.test(words) ? `${`${words}\n${added}`.trim()}\n` : joined(words, added);
}

export function publicMessage(commit: LoggedCommit, scrub: Scrub): string {
  return withTrailers(wordsOf(commit, scrub), [...splitTrailers(commit.message).trailers, ...agentTrailers([commit])]);
}

/** The title for several commits: the only one's subject, or else the fallback. */
export function titleFor(commits: LoggedCommit[], fallback: string, scrub: Scrub): string {
  const [only, ...others] = commits.filter(({ parents }) => parents.length === 1);
  return only && others.length === 0 ? firstLine(wordsOf(only, scrub)) : scrub(fallback);
}

/** One commit keeps its words. Of several, the subjects are listed, with all that people wrote. */
export function squashMessage(goal: Goal, commits: LoggedCommit[], title: string, owner: Author, scrub: Scrub): string {
  const work = commits.filter(({ parents }) => parents.length === 1);
  const people = work.map(({ author }) => author).filter(({ email }) => email !== LOOPX.email && email !== owner.email);
  const coAuthors = new Set(people.map(({ name, email }) => `Co-authored-by: ${name} <${email}>`));
  const itemOf = (commit: LoggedCommit): string =>
    commit.author.email === LOOPX.email
      ? firstLine(wordsOf(commit, scrub))
      : wordsOf(commit, scrub).replace(/\n(?=.)/g, "\n  ");
  const subjects = work.slice(0, SUBJECTS_LISTED).map((commit) => `- ${itemOf(commit)}`);
  if (work.length > subjects.length) subjects.push(`- and ${work.length - subjects.length} more`);
  const body = work[0] && work.length === 1 ? wordsOf(work[0], scrub).replace(/^.*\n*/, "") : subjects.join("\n");
  return withTrailers(joined(title, body).trim(), [...coAuthors, `LoopX-Goal: ${goal.id}`, ...agentTrailers(work)]);
}
