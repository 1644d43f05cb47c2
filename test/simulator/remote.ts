// The owner's remote, in memory: its branches, and the pull requests on them.
import type { Comment, Pull } from "../../src/forge/forge.ts";
import type { Git } from "./git.ts";

/** No name under `.invalid` resolves, so nothing could reach a real server even by mistake. */
export const GITHUB_ENV = { GH_HOST: "github.invalid", GH_ENTERPRISE_TOKEN: "an-invented-token-7" };

export interface PullRequest {
  number: number;
  goalId: string;
  branch: string;
  state: Pull["state"];
  /** It follows the branch only while the pull request is open. */
  head: string;
  mergeCommit: string | null;
  comments: Comment[];
}

export class Remote {
  readonly url: string;
  readonly branches = new Map<string, string>();
  readonly pulls: PullRequest[] = [];
  /** The commits on which CI has failed. */
  readonly failed = new Set<string>();
  /** Every commit that its main line has been at. */
  readonly reflog = new Set<string>();
  readonly #git: Git;

  constructor(git: Git, isGitHub: boolean) {
    this.#git = git;
    this.url = `https://${isGitHub ? GITHUB_ENV.GH_HOST : "elsewhere.invalid"}/acme/app.git`;
    this.move("main", git.head);
  }

  get main(): string {
    return this.branches.get("main") ?? "";
  }

  move(branch: string, commit: string): void {
    this.branches.set(branch, commit);
    if (branch === "main") this.reflog.add(commit);
    for (const pull of this.pulls) if (pull.branch === branch && pull.state === "open") pull.head = commit;
  }

  conflicts({ head }: PullRequest): boolean {
    return this.#git.merge(this.main, head).conflicts.length > 0;
  }
}
