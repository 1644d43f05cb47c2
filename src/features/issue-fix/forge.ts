// All that the recipe asks of GitHub. It cannot merge.

export interface RepoName {
  owner: string;
  repo: string;
}

export interface Repo extends RepoName {
  default_branch: string;
  clone_url: string;
  /** Whether the token's user may push to it. */
  can_push: boolean;
}

/** A stranger may have written every text here. */
export interface Comment {
  /** Unique among a pull request's comments of all kinds. */
  key: string;
  author: string;
  /** A person, not a bot, who is the repository's owner, a member or a collaborator. */
  by_maintainer: boolean;
  body: string;
  url: string;
  /** For a comment on a line: `path:line`, and the id of its thread's first comment. */
  thread: { place: string; id: number } | null;
}

export interface Issue {
  title: string;
  body: string;
  author: string;
  is_open: boolean;
  is_pull_request: boolean;
  comments: Comment[];
}

export interface Pull {
  number: number;
  url: string;
  state: "open" | "closed" | "merged";
  head: string;
  /** False also while GitHub has not worked that out. */
  conflicts: boolean;
}

export interface FailedCheck {
  name: string;
  url: string | null;
  /** What it reported: its title, summary and annotations. */
  output: string;
}

export interface PullDraft {
  /** The repository that has the branch. */
  from: RepoName;
  branch: string;
  base: string;
  title: string;
  body: string;
}

/** Every method rejects with an Error that has these fields, and never the token. */
export interface ForgeFault {
  /** `limited` and `unreachable` pass by themselves. */
  fault: "not_found" | "unauthorized" | "refused" | "limited" | "unreachable";
  message: string;
  /** For `limited`: how long GitHub asks to be left alone. */
  retryAfterMs: number | null;
}

/** Answers by URL, as JSON. With it a poll that finds nothing new costs none of the rate limit. */
export type AnswerCache = Record<string, { etag: string; data: unknown; link?: string }>;

export interface ForgeOptions {
  apiUrl: string;
  token: string;
  signal: AbortSignal;
  /** What `answers` gave the last time. */
  cache?: AnswerCache;
}

export interface Forge {
  /** The login of the token's user. */
  user(): Promise<string>;
  repo(name: RepoName): Promise<Repo>;
  issue(name: RepoName, number: number): Promise<Issue>;
  /** The user's fork, made if need be. Its git data may take a while to appear. */
  fork(name: RepoName): Promise<Repo>;
  /** Gives the branch's pull request, in whatever state, if there is one already. */
  openPullOnce(name: RepoName, draft: PullDraft): Promise<Pick<Pull, "number" | "url">>;
  pull(name: RepoName, number: number): Promise<Pull>;
  /** Oldest first: its conversation, comments on lines, and submitted reviews that have words and do not approve. */
  pullComments(name: RepoName, number: number): Promise<Comment[]>;
  /** The latest check runs and commit statuses that failed or timed out. */
  failedChecks(name: RepoName, commit: string): Promise<FailedCheck[]>;
  /** In a thread, or with null in the conversation. It is sent once, and never tried again. */
  reply(name: RepoName, number: number, threadId: number | null, body: string): Promise<void>;
  /** The answers that this client has used, and no older ones. */
  answers(): AnswerCache;
}
