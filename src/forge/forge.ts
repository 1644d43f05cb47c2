// All that LoopX needs from GitHub. There is deliberately no way to merge.

export interface RepoName {
  owner: string;
  repo: string;
}

export interface Repo extends RepoName {
  default_branch: string;
  clone_url: string;
  /** Whether the token's user may push to it. */
  can_push: boolean;
  is_private: boolean;
  is_archived: boolean;
  /** This is also true if GitHub does not say. */
  allows_forks: boolean;
  /** The repository that this one is a fork of. */
  parent: RepoName | null;
}

/** A stranger may have written every text here. */
export interface Comment {
  /** Unique among a pull request's comments of all kinds. */
  key: string;
  author: string;
  /** A person, not a bot, who is an owner, a member or a collaborator. On a pull request, also one who can write. */
  by_maintainer: boolean;
  body: string;
  url: string;
  /** For a comment on a line: `path:line`, and the id of its thread's first comment. */
  thread: { place: string; id: number } | null;
  /** The key that a review's text and its line comments share. A comment outside any review has its own key here. */
  review: string;
  /** For a comment on a line: the line and the commit that it was made on. A comment on a whole file has null. */
  at: { path: string; line: number; commit: string | null; side: "old" | "new" } | null;
  /** Why LoopX is not to act on the comment, as a lower-case clause for the owner. Null if it is to act, and on an issue. */
  ignored: string | null;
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
  /** The commit that the merge put on the base branch. It is null until the pull request is merged. */
  merge_commit: string | null;
}

export interface FailedCheck {
  name: string;
  url: string | null;
  /** The check's title, summary and annotations. */
  output: string;
  /** The id that `logEnd` takes, if the check may be a job of GitHub Actions. */
  job_id: number | null;
}

export interface PullDraft {
  /** The repository that has the branch. */
  from: RepoName;
  branch: string;
  base: string;
  title: string;
  body: string;
  /** Whether to open it as a draft. */
  draft: boolean;
  /** The commit that was pushed to the branch. */
  commit: string;
  /** A pull request that is known to be an earlier one, whatever its head. */
  former?: { url: string } | undefined;
}

export interface Obstacles {
  /** Why no pull request can be opened, and the next step. */
  fatal: { message: string; hint: string } | null;
  /** What will not work once the pull request is open. */
  cautions: string[];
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
export type AnswerCache = Record<string, { etag: string; data: unknown; link?: string; version?: number }>;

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
  /** Finds out whether this token can open and follow a pull request into the repository. It changes nothing. */
  obstacles(repo: Repo): Promise<Obstacles>;
  /** Returns the branch's open pull request, if it has one. */
  openPullOf(
    name: RepoName,
    head: Pick<PullDraft, "from" | "branch">,
  ): Promise<(Pick<Pull, "number" | "url"> & { base: string }) | null>;
  /** Opens the pull request, unless the branch has one that is open or whose head is the draft's commit. */
  openPullOnce(name: RepoName, draft: PullDraft): Promise<Pick<Pull, "number" | "url">>;
  pull(name: RepoName, number: number): Promise<Pull>;
  /**
   * Lists the conversation, line comments, and submitted reviews with text, oldest first. A review always comes whole.
   * Comments whose keys are in `known` are left out, so that their authors' permissions are not looked up again.
   */
  pullComments(name: RepoName, number: number, known?: ReadonlySet<string>): Promise<Comment[]>;
  /** The latest check runs and commit statuses that failed or timed out. */
  failedChecks(name: RepoName, commit: string): Promise<FailedCheck[]>;
  /** The end of a job's log, up to its last error. Null if the log has expired or cannot be read. */
  logEnd(name: RepoName, jobId: number, maxBytes: number): Promise<string | null>;
  /** Replies in a thread, or with null in the conversation. The request is never retried. */
  reply(name: RepoName, number: number, threadId: number | null, body: string): Promise<void>;
  /** The answers that this client has used, and no older ones. */
  answers(): AnswerCache;
}
