// The forge, on GitHub's REST API.
// Requests go one at a time, as GitHub asks of those who would stay under its secondary rate limit.
import type { Comment, FailedCheck, Forge, ForgeOptions, Pull, PullDraft, Repo, RepoName } from "./forge.ts";
import { connect, type Data, isRefusal } from "./github-api.ts";

const MAINTAINERS = ["OWNER", "MEMBER", "COLLABORATOR"];
/** What GitHub's own pages call a deleted user. */
const GHOST = "ghost";
const MOST_ANNOTATED_CHECKS = 20;
const MOST_ANNOTATIONS = 50;
const MOST_TEXT_CHARS = 4000;

interface Written {
  id: number | bigint;
  user: { login: string; type: string } | null;
  author_association?: string;
  body?: string | null;
  html_url: string;
}

/** The key includes the kind, since GitHub's ids are unique only within one kind of comment. */
const commentOf = (kind: string, raw: Written, thread: Comment["thread"] = null): Comment => ({
  key: `${kind}-${raw.id}`,
  author: raw.user?.login ?? GHOST,
  by_maintainer: raw.user?.type === "User" && MAINTAINERS.includes(raw.author_association ?? ""),
  body: raw.body ?? "",
  url: raw.html_url,
  thread,
});

/** The name comes from the response, since a repository may have moved and a fork may have another name. */
const repoOf = (raw: Data<"GET /repos/{owner}/{repo}">): Repo => ({
  owner: raw.owner.login,
  repo: raw.name,
  default_branch: raw.default_branch,
  clone_url: raw.clone_url,
  can_push: raw.permissions?.push ?? false,
});

/** A caller may pass a whole Repo, and Octokit would send its other fields as parameters. */
const at = ({ owner, repo }: RepoName): RepoName => ({ owner, repo });
const linesOf = (...texts: (string | null)[]): string => texts.filter(Boolean).join("\n").slice(0, MOST_TEXT_CHARS);

function nullIfRefused(error: unknown): null {
  if (isRefusal(error)) return null;
  throw error;
}

export function github(options: ForgeOptions): Forge {
  const { get, list, post, answers } = connect(options);

  const conversation = (name: RepoName, issue_number: number) =>
    list("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", { ...at(name), issue_number }, (page) =>
      page.map((raw) => ({ time: raw.created_at, comment: commentOf("comment", raw) })),
    );

  async function pullComments(name: RepoName, pull_number: number): Promise<Comment[]> {
    const params = { ...at(name), pull_number };
    const said = await conversation(name, pull_number);
    const onLines = await list("GET /repos/{owner}/{repo}/pulls/{pull_number}/comments", params, (page) =>
      page.map((raw) => {
        // An outdated comment has only its original line, and one on a whole file has none.
        const place = [raw.path, raw.line ?? raw.original_line].filter(Boolean).join(":");
        const comment = commentOf("line", raw, { place, id: Number(raw.in_reply_to_id ?? raw.id) });
        return { time: raw.created_at, review: Number(raw.pull_request_review_id), comment };
      }),
    );
    const reviews = await list("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", params, (page) =>
      page.map((raw) => {
        const asks = ["COMMENTED", "CHANGES_REQUESTED"].includes(raw.state) && raw.body?.trim();
        return { id: Number(raw.id), time: raw.submitted_at ?? "", comment: asks ? commentOf("review", raw) : null };
      }),
    );
    // The token's user can see their own review before they submit it.
    const pending = new Set(reviews.filter(({ time }) => !time).map(({ id }) => id));
    return [...said, ...onLines.filter(({ review }) => !pending.has(review)), ...reviews]
      .sort((a, b) => Date.parse(a.time || "0") - Date.parse(b.time || "0"))
      .flatMap(({ comment }) => comment ?? []);
  }

  async function pullOf(name: RepoName, { from, branch }: PullDraft): Promise<Pick<Pull, "number" | "url"> | null> {
    const params = { ...at(name), head: `${from.owner}:${branch}`, state: "all" } as const;
    const pulls = await list("GET /repos/{owner}/{repo}/pulls", params, (page) =>
      page.map(({ number, html_url, state, head }) => {
        // The filter is checked, since to adopt a stranger's pull request would be worse than to fail.
        const isOurs = head.ref === branch && head.label.toLowerCase() === params.head.toLowerCase();
        return isOurs ? { number, url: html_url, state } : null;
      }),
    );
    const found = pulls.find(({ state }) => state === "open") ?? pulls[0];
    return found ? { number: found.number, url: found.url } : null;
  }

  async function openPullOnce(name: RepoName, draft: PullDraft): Promise<Pick<Pull, "number" | "url">> {
    // GitHub refuses a second one only while the first is open, so it is looked for first.
    const existing = await pullOf(name, draft);
    if (existing) return existing;
    const { from, branch, base, title, body } = draft;
    const params = { ...at(name), head: `${from.owner}:${branch}`, base, title, body };
    try {
      return await post("POST /repos/{owner}/{repo}/pulls", params, (raw) => ({
        number: raw.number,
        url: raw.html_url,
      }));
    } catch (error) {
      const raced = isRefusal(error) && (await pullOf(name, draft));
      if (raced) return raced;
      throw error;
    }
  }

  async function failedRuns(name: RepoName, ref: string): Promise<FailedCheck[]> {
    const params = { ...at(name), ref, filter: "latest" } as const;
    const runs = await list("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", params, (page) =>
      page.check_runs.map(({ id, name, html_url, conclusion, output }) => {
        if (conclusion !== "failure" && conclusion !== "timed_out") return null;
        const check = { name, url: html_url, output: linesOf(output.title, output.summary) };
        return { id: Number(id), isAnnotated: output.annotations_count > 0, check };
      }),
    );
    for (const { id, check } of runs.filter(({ isAnnotated }) => isAnnotated).slice(0, MOST_ANNOTATED_CHECKS)) {
      const params = { ...at(name), check_run_id: id, per_page: MOST_ANNOTATIONS };
      const notes = await get("GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations", params, (page) =>
        linesOf(...page.map(({ path, start_line, message }) => `${path}:${start_line}: ${message ?? ""}`)),
      ).catch(nullIfRefused);
      check.output = [check.output, notes].filter(Boolean).join("\n");
    }
    return runs.map(({ check }) => check);
  }

  const failedStatuses = (name: RepoName, ref: string): Promise<FailedCheck[]> =>
    list("GET /repos/{owner}/{repo}/commits/{ref}/status", { ...at(name), ref }, (page) =>
      page.statuses.map(({ state, context, target_url, description }) =>
        state === "failure" || state === "error" ? { name: context, url: target_url, output: description ?? "" } : null,
      ),
    );

  return {
    answers,
    pullComments,
    openPullOnce,
    user: () => get("GET /user", {}, (raw) => raw.login),
    repo: (name) => get("GET /repos/{owner}/{repo}", at(name), repoOf),
    // Asking again for a fork that exists gives that fork, whatever it is called.
    fork: (name) => post("POST /repos/{owner}/{repo}/forks", at(name), repoOf),

    async issue(name, issue_number) {
      const issue = await get(
        "GET /repos/{owner}/{repo}/issues/{issue_number}",
        { ...at(name), issue_number },
        (raw) => ({
          title: raw.title,
          body: raw.body ?? "",
          author: raw.user?.login ?? GHOST,
          is_open: raw.state === "open",
          is_pull_request: Boolean(raw.pull_request),
        }),
      );
      return { ...issue, comments: (await conversation(name, issue_number)).map(({ comment }) => comment) };
    },

    pull: (name, pull_number) =>
      get("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...at(name), pull_number }, (raw): Pull => {
        const state = raw.merged ? "merged" : raw.state;
        return { number: raw.number, url: raw.html_url, state, head: raw.head.sha, conflicts: raw.mergeable === false };
      }),

    /** Check runs and statuses need different permissions. This fails only if the token may read neither. */
    async failedChecks(name, commit) {
      const runs = await failedRuns(name, commit).catch(nullIfRefused);
      if (!runs) return failedStatuses(name, commit);
      return [...runs, ...((await failedStatuses(name, commit).catch(nullIfRefused)) ?? [])];
    },

    async reply(name, number, threadId, body) {
      if (threadId === null) {
        const params = { ...at(name), issue_number: number, body };
        return post("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", params, () => {});
      }
      const params = { ...at(name), pull_number: number, comment_id: threadId, body };
      return post("POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies", params, () => {});
    },
  };
}
