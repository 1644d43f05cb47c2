// The forge, on GitHub's REST API.
// Requests go one at a time, as GitHub asks of those who would stay under its secondary rate limit.
import type { Forge, ForgeOptions } from "./forge.ts";
import { at, connect } from "./github-api.ts";
import { failedChecks, logEnd } from "./github-checks.ts";
import { authorOf, issueComments, pullComments, reply } from "./github-comments.ts";
import { obstacles } from "./github-obstacles.ts";
import { openPullOf, openPullOnce, readPull } from "./github-pulls.ts";
import { fork, readRepo, readUser, tokenKindOf } from "./github-repos.ts";

export function github(options: ForgeOptions): Forge {
  const api = connect(options);
  const kind = tokenKindOf(options.token);
  return {
    answers: api.answers,
    user: () => readUser(api),
    repo: (name) => readRepo(api, kind, name),
    fork: (name) => fork(api, name),
    obstacles: (repo) => obstacles(api, kind, repo),
    openPullOf: (name, head) => openPullOf(api, name, head),
    openPullOnce: (name, draft) => openPullOnce(api, name, draft),
    pull: (name, number) => readPull(api, name, number),
    pullComments: (name, number, known = new Set()) => pullComments(api, name, number, known),
    reply: (name, number, threadId, body) => reply(api, name, number, threadId, body),
    failedChecks: (name, commit) => failedChecks(api, name, commit),
    logEnd: (name, jobId, maxBytes) => logEnd(api, name, jobId, maxBytes),

    async issue(name, issue_number) {
      const params = { ...at(name), issue_number };
      const issue = await api.get("GET /repos/{owner}/{repo}/issues/{issue_number}", params, (raw) => ({
        title: raw.title,
        body: raw.body ?? "",
        author: authorOf(raw),
        is_open: raw.state === "open",
        is_pull_request: Boolean(raw.pull_request),
      }));
      return { ...issue, comments: await issueComments(api, name, issue_number) };
    },
  };
}
