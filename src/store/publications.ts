// What publishing stores for each goal. The names and shapes of the memos that issue-fix had in 0.1.0 must stay.
import type { AnswerCache, Repo } from "../forge/forge.ts";
import type { Server } from "../forge/server.ts";
import type { Sql } from "./database.ts";
import { Memo } from "./memos.ts";

/** Where a goal's work goes, and in what form. */
export interface Destination {
  /** The owner's remotes that have the base, and that get the branch. With none, git uses GitHub's URL and the token. */
  base_remote: string | null;
  push_remote: string | null;
  /** Null for a remote that is not on GitHub. `from` has the branch, and is null if that is to be the user's fork. */
  github: (Server & { repo: Repo; from: Repo | null }) | null;
  branch: string;
  base: string;
  squash: boolean;
  draft: boolean;
  /** How often the pull request is looked at. */
  every_ms: number;
  /** The goal's earlier pull request. If that is closed, it is not taken for this publication's. */
  former?: { url: string } | undefined;
}

export interface Opening {
  title: string;
  body: string;
}

export interface Reply {
  /** The key of the comment that this answers. */
  key: string;
  url: string;
  thread_id: number | null;
  body: string;
}

/** Exactly what a `publication` gate shows, and so all that its approval publishes. */
export interface Draft {
  gate_id: string;
  /** Null when there are only replies. */
  commit: string | null;
  /** The commits that are still to be signed, oldest first. That waits for the approval, since it may need the owner. */
  unsigned?: string[];
  /** Null once the pull request is open. */
  opening: Opening | null;
  replies: Reply[];
  /** What else the gate's question says: warnings, and the commits' subjects. */
  told?: { notices: string[]; subjects: string[] };
}

export interface OpenedPull {
  number: number;
  url: string;
  /** The repository that has the pull request's branch. */
  from: Repo;
  /** The last head of that branch that the goal's work includes. */
  pushed: string;
  /** The gate that asked about the closed pull request. It is set for as long as that stays closed. */
  closed_gate_id: string | null;
}

/** A comment, a CI failure or a conflict on the pull request that LoopX has dealt with. */
export interface FollowUp {
  key: string;
  /** Null for a comment that is not acted on. */
  todo_id: string | null;
  /** The criterion whose answer is the reply. With none, the todo's summary is. */
  criterion_id?: string | undefined;
  /** The names of the failed checks that it has dealt with. */
  checks?: string[];
  /** Where the reply is still to be posted. */
  reply_to: Pick<Reply, "url" | "thread_id"> | null;
}

/** What `goal publish` was given. The title and the body are null unless the owner wrote them. */
export const destinations = new Memo<Destination & { title: string | null; body: string | null }>("destination");
export const drafts = new Memo<Draft>("draft");
export const pulls = new Memo<OpenedPull>("pull request");
/** What the remote's branch has of the goal's work, while it has no pull request. */
export const remoteHeads = new Memo<string>("remote head");
/** By the id of a commit that is or was to be pushed: the goal's own commit with the same files. */
export const sources = new Memo<string>("source");
export const followUps = new Memo<FollowUp>("lead");
/** Commits that came from the remote. Only their history, and LoopX's earlier pushes, go out unscanned. */
export const publicCommits = new Memo<string>("public commit");
/** The tip on which an agent was asked to remove a leak. That is asked once for each push. */
export const leakyTips = new Memo<string>("leaky tip");
export const answers = new Memo<AnswerCache>("answers");

/** A new publication may go to another remote, to which nothing that was public before need be. */
export async function forgetRemote(sql: Sql, goalId: string): Promise<void> {
  for (const memo of [pulls, remoteHeads, followUps, publicCommits, answers]) await memo.forgetAll(sql, goalId);
}

/** The key of the follow-up for a commit whose CI failed. */
export const failureKey = (commit: string): string => `ci-${commit}`;
