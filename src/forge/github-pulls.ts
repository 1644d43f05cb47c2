// Finds, opens and reads pull requests.
import type { Pull, PullDraft, RepoName } from "./forge.ts";
import { type Api, at, isRefusal } from "./github-api.ts";
import { isSameName } from "./names.ts";

type Head = Pick<PullDraft, "from" | "branch">;
type Opened = Pick<Pull, "number" | "url">;

const labelOf = ({ from, branch }: Head): string => `${from.owner}:${branch}`;

const pullsOf = (api: Api, name: RepoName, wanted: Head, state: "open" | "all") =>
  api.list("GET /repos/{owner}/{repo}/pulls", { ...at(name), head: labelOf(wanted), state }, (page) =>
    page.map(({ number, html_url, state, head, base }) => {
      // The filter is checked, since to adopt a stranger's pull request would be worse than to fail.
      const isOurs = head.ref === wanted.branch && isSameName(head.label, labelOf(wanted));
      return isOurs ? { number, url: html_url, isOpen: state === "open", commit: head.sha, base: base.ref } : null;
    }),
  );

export async function openPullOf(api: Api, name: RepoName, head: Head): Promise<(Opened & { base: string }) | null> {
  const found = (await pullsOf(api, name, head, "open")).find(({ isOpen }) => isOpen);
  return found ? { number: found.number, url: found.url, base: found.base } : null;
}

/** A closed pull request with another head is from an earlier use of the branch's name. */
async function pullFor(api: Api, name: RepoName, draft: PullDraft): Promise<Opened | null> {
  const pulls = await pullsOf(api, name, draft, "all");
  const found =
    pulls.find(({ isOpen }) => isOpen) ??
    pulls.find(({ commit, url }) => commit === draft.commit && url !== draft.former?.url);
  return found ? { number: found.number, url: found.url } : null;
}

export async function openPullOnce(api: Api, name: RepoName, wanted: PullDraft): Promise<Opened> {
  // GitHub refuses a second one only while the first is open, so it is looked for first.
  const existing = await pullFor(api, name, wanted);
  if (existing) return existing;
  const { base, title, body, draft } = wanted;
  const params = { ...at(name), head: labelOf(wanted), base, title, body, draft };
  try {
    return await api.post("POST /repos/{owner}/{repo}/pulls", params, (raw) => ({
      number: raw.number,
      url: raw.html_url,
    }));
  } catch (error) {
    const raced = isRefusal(error) && (await pullFor(api, name, wanted));
    if (raced) return raced;
    throw error;
  }
}

export const readPull = (api: Api, name: RepoName, pull_number: number): Promise<Pull> =>
  api.get("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...at(name), pull_number }, (raw) => ({
    number: raw.number,
    url: raw.html_url,
    state: raw.merged ? "merged" : raw.state,
    head: raw.head.sha,
    conflicts: raw.mergeable === false,
    // Before the merge, the field names a test merge that is on no branch.
    merge_commit: raw.merged ? (raw.merge_commit_sha ?? null) : null,
  }));
