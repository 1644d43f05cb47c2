// The messages of the owner's commits that hold agents' work: a squash, or a commit as it is published.

import { LOOPX, type LoggedCommit } from "../git/repository.ts";
import { defused, splitTrailers } from "../kernel/commit-message.ts";
import type { Goal } from "../kernel/records.ts";
import { firstLine } from "../kernel/text.ts";
import type { ProjectRuntime } from "../project/runtime.ts";
import type { Scrub } from "../project/scrub.ts";

const SUBJECTS_LISTED = 100;

/** Removes private details from text that is to leave the machine. */
export async function publicScrub(rt: ProjectRuntime, goal: Goal, maxBytes: number): Promise<Scrub> {
  const scrub = (await import("../project/scrub.ts")).scrubberFor(rt, [goal], maxBytes);
  // Agents often name files by their full path in a workspace.
  return (text) => scrub(text).replace(/\[state\]\/workspaces\/[^/]+\/[^/\s]+\//g, "");
}

/** Whether LoopX made it, also if the owner has rebased it since. */
export const isLoopxs = ({ byLoopx, author }: LoggedCommit): boolean => byLoopx || author.email === LOOPX.email;

function agentTrailers(commits: LoggedCommit[]): string[] {
  const agents = commits.flatMap(({ author }) => /^(.+) \(LoopX\)$/.exec(author.name)?.[1] ?? []);
  return [...new Set(agents)].map((agent) => `LoopX-Agent: ${agent}`);
}

const joined = (...parts: string[]): string => `${parts.filter(Boolean).join("\n\n")}\n`;

/** Agents' words are defused again, since 0.1.0 did not do so. */
export function publicMessage(commit: LoggedCommit, scrub: Scrub): string {
  const { words, trailers } = splitTrailers(commit.message);
  return joined(defused(scrub(words)), [...new Set([...trailers, ...agentTrailers([commit])])].join("\n"));
}

/** The title for several commits: the only one's subject, or else the fallback. */
export function titleFor(commits: LoggedCommit[], fallback: string): string {
  const [only, ...others] = commits.filter(({ parents }) => parents.length === 1);
  return only && others.length === 0 ? defused(firstLine(only.message)) : fallback;
}

/** One commit keeps its words. Of several, the subjects are listed. */
export function squashMessage(goal: Goal, commits: LoggedCommit[], title: string, scrub: Scrub): string {
  const work = commits.filter(({ parents }) => parents.length === 1);
  const wordsOf = ({ message }: LoggedCommit): string => defused(scrub(splitTrailers(message).words));
  const subjects = work.slice(0, SUBJECTS_LISTED).map((commit) => `- ${firstLine(wordsOf(commit))}`);
  if (work.length > subjects.length) subjects.push(`- and ${work.length - subjects.length} more`);
  const body = work[0] && work.length === 1 ? wordsOf(work[0]).replace(/^.*\n*/, "") : subjects.join("\n");
  return joined(scrub(title), body, [`LoopX-Goal: ${goal.id}`, ...agentTrailers(work)].join("\n"));
}
