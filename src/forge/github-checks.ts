// Reads a commit's failed check runs and statuses, and the logs of jobs.
import type { FailedCheck, RepoName } from "./forge.ts";
import { type Api, at, nullIfRefused } from "./github-api.ts";
import { endOfLog } from "./job-log.ts";

const MOST_ANNOTATED_CHECKS = 20;
const MOST_ANNOTATIONS = 50;
const MOST_TEXT_CHARS = 4000;

const linesOf = (...texts: (string | null)[]): string => texts.filter(Boolean).join("\n").slice(0, MOST_TEXT_CHARS);

async function failedRuns(api: Api, name: RepoName, ref: string): Promise<FailedCheck[]> {
  const params = { ...at(name), ref, filter: "latest" } as const;
  const runs = await api.list("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", params, (page) =>
    page.check_runs.map(({ id, name, html_url, conclusion, output, app }) => {
      if (conclusion !== "failure" && conclusion !== "timed_out") return null;
      // A job of GitHub Actions has the same id as its check run.
      const job_id = !app?.slug || app.slug === "github-actions" ? Number(id) : null;
      const check = { name, url: html_url, output: linesOf(output.title, output.summary), job_id };
      return { id: Number(id), isAnnotated: output.annotations_count > 0, check };
    }),
  );
  for (const { id, check } of runs.filter(({ isAnnotated }) => isAnnotated).slice(0, MOST_ANNOTATED_CHECKS)) {
    const params = { ...at(name), check_run_id: id, per_page: MOST_ANNOTATIONS };
    const notes = await api
      .get("GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations", params, (page) =>
        linesOf(...page.map(({ path, start_line, message }) => `${path}:${start_line}: ${message ?? ""}`)),
      )
      .catch(nullIfRefused);
    check.output = [check.output, notes].filter(Boolean).join("\n");
  }
  return runs.map(({ check }) => check);
}

const failedStatuses = (api: Api, name: RepoName, ref: string): Promise<FailedCheck[]> =>
  api.list("GET /repos/{owner}/{repo}/commits/{ref}/status", { ...at(name), ref }, (page) =>
    page.statuses.map(({ state, context, target_url, description }) => {
      if (state !== "failure" && state !== "error") return null;
      return { name: context, url: target_url, output: description ?? "", job_id: null };
    }),
  );

/** Check runs and statuses need different permissions. This fails only if the token may read neither. */
export async function failedChecks(api: Api, name: RepoName, commit: string): Promise<FailedCheck[]> {
  const runs = await failedRuns(api, name, commit).catch(nullIfRefused);
  if (!runs) return failedStatuses(api, name, commit);
  return [...runs, ...((await failedStatuses(api, name, commit).catch(nullIfRefused)) ?? [])];
}

export const logEnd = (api: Api, name: RepoName, job_id: number, maxBytes: number): Promise<string | null> =>
  api.download("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", { ...at(name), job_id }, (chunks) =>
    endOfLog(chunks, maxBytes),
  );
