// All that the recipe needs from GitHub. There is deliberately no way to merge.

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
  /** This is also false while GitHub has not worked it out. */
  conflicts: boolean;
}

export interface FailedCheck {
  name: string;
  url: string | null;
  /** The check's title, summary and annotations. */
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
  /** `limited` and `unreachable` are temporary. */
  fault: "not_found" | "unauthorized" | "refused" | "limited" | "unreachable";
  message: string;
  /** How long GitHub asks the client to wait, when the fault is `limited`. */
  retryAfterMs: number | null;
}

/** Responses and their ETags by URL. With them, a poll that finds nothing new costs none of the rate limit. */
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
  /** Returns the user's fork, making it if need be. Its git data may take a while to appear. */
  fork(name: RepoName): Promise<Repo>;
  /** Opens the pull request, or returns the one that the branch already has, in whatever state. */
  openPullOnce(name: RepoName, draft: PullDraft): Promise<Pick<Pull, "number" | "url">>;
  pull(name: RepoName, number: number): Promise<Pull>;
  /** Lists the conversation, line comments, and submitted reviews with text that do not approve, oldest first. */
  pullComments(name: RepoName, number: number): Promise<Comment[]>;
  /** The latest check runs and commit statuses that failed or timed out. */
  failedChecks(name: RepoName, commit: string): Promise<FailedCheck[]>;
  /** Replies in a thread, or with null in the conversation. The request is never retried. */
  reply(name: RepoName, number: number, threadId: number | null, body: string): Promise<void>;
  /** The answers that this client has used, and no older ones. */
  answers(): AnswerCache;
}
