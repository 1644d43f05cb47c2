// What the issue recipe stores for each goal.
import type { WorkContext } from "../../checks/context.ts";
import type { AnswerCache, Repo } from "../../forge/forge.ts";
import type { FileVersion, Goal } from "../../kernel/records.ts";
import { Memo } from "../../store/memos.ts";

export const ISSUE_FIX = "issue-fix";

export interface IssueRecord {
  api_url: string;
  /** The server's name, as `gh auth token --hostname` takes it. */
  host: string;
  repo: Repo;
  number: number;
  title: string;
  /** The issue and its comments, already quoted. */
  quoted: string;
  branch: string;
  every_ms: number;
}

/** The test that LoopX has seen fail on the base. */
export interface Reproduction {
  /** The todo that is to fix the issue. */
  todo_id: string;
  command: string;
  files: FileVersion[];
  /** The commit that holds the work of the turn that wrote the test. */
  kept: string | null;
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
  /** Null once the pull request is open. */
  opening: { title: string; body: string } | null;
  replies: Reply[];
}

export interface OpenedPull {
  number: number;
  url: string;
  /** The repository that has the pull request's branch. */
  from: Repo;
  pushed: string;
  /** The gate that asked about the closed pull request. It is set for as long as that stays closed. */
  closed_gate_id: string | null;
}

/** A comment, a CI failure or a conflict on the pull request that has become a todo. */
export interface FollowUp {
  key: string;
  todo_id: string;
  /** Where the todo's summary is still to be posted as a reply. */
  reply_to: Pick<Reply, "url" | "thread_id"> | null;
}

/** A goal of this recipe, with what is stored about it. */
export interface Fix {
  ctx: WorkContext;
  goal: Goal;
  issue: IssueRecord;
  opened: OpenedPull | null;
}

export const issues = new Memo<IssueRecord>("issue");
/** The todo that is to reproduce the issue. */
export const reproduceTodos = new Memo<string>("reproducer");
export const reproductions = new Memo<Reproduction>("reproduction");
export const drafts = new Memo<Draft>("draft");
export const pulls = new Memo<OpenedPull>("pull request");
export const followUps = new Memo<FollowUp>("lead");
/** The todo whose summary is to describe the pull request. */
export const descriptionTodos = new Memo<string>("describer");
/** Commits that came from GitHub. Only these, and LoopX's earlier pushes, may be parents of what it pushes. */
export const publicCommits = new Memo<string>("public commit");
/** The tip on which an agent was last asked to remove a leak. */
export const leakyTips = new Memo<string>("leaky tip");
export const answers = new Memo<AnswerCache>("answers");

/** The key of the follow-up for a commit whose CI failed. */
export const failureKey = (commit: string): string => `ci-${commit}`;

export const nameOf = ({ repo }: Pick<IssueRecord, "repo">, number: number): string =>
  `${repo.owner}/${repo.repo}#${number}`;
