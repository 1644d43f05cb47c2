// Reads comments and reviews, decides which of them LoopX is to act on, and replies.

import type { Comment, RepoName } from "./forge.ts";
import { type Api, at, type Data, MOST_ITEMS, nullIfUnknown } from "./github-api.ts";
import { readUser } from "./github-repos.ts";
import { isSameName } from "./names.ts";

const MAINTAINERS = ["OWNER", "MEMBER", "COLLABORATOR"];
/** GitHub reports the role `maintain` as `write`, and `triage` as `read`. */
const WRITERS = ["write", "admin"];
/** What GitHub's own pages call a deleted user. */
const GHOST = "ghost";
const DISMISSED = "the review was dismissed";
const IGNORED_REVIEWS: Record<string, string> = { APPROVED: "the review approves", DISMISSED };

interface Written {
  id: number | bigint;
  user: { login: string; type: string } | null;
  author_association?: string;
  body?: string | null;
  html_url: string;
}

type OnLine = Data<"GET /repos/{owner}/{repo}/pulls/{pull_number}/comments">[number];

/** A comment whose author's permissions have not been looked up. */
interface Entry {
  time: string;
  association: string;
  comment: Comment;
}

export const authorOf = ({ user }: { user: { login: string } | null }): string => user?.login ?? GHOST;

function whyNotPerson({ user }: Written): string | null {
  if (!user) return "its author's account has been deleted";
  return user.type === "User" ? null : "it is from a bot";
}

function entryOf(kind: string, raw: Written, time: string, fields: Partial<Comment> = {}): Entry {
  // The key includes the kind, since GitHub's ids are unique only within one kind of comment.
  const key = `${kind}-${raw.id}`;
  const association = raw.author_association ?? "NONE";
  const comment: Comment = {
    key,
    author: authorOf(raw),
    by_maintainer: !whyNotPerson(raw) && MAINTAINERS.includes(association),
    body: raw.body ?? "",
    url: raw.html_url,
    thread: null,
    review: key,
    at: null,
    ...fields,
    ignored: whyNotPerson(raw) ?? fields.ignored ?? null,
  };
  return { time, association, comment };
}

/** `line` and `commit_id` move with each push, and the original pair stays. The two pairs are never mixed. */
function positionOf(raw: OnLine): Comment["at"] {
  const [line, commit] = raw.original_line ? [raw.original_line, raw.original_commit_id] : [raw.line, raw.commit_id];
  if (!line || raw.subject_type === "file") return null;
  return { path: raw.path, line, commit: commit ?? null, side: raw.side === "LEFT" ? "old" : "new" };
}

function lineEntryOf(raw: OnLine): Entry {
  // An outdated comment has only its original line, and one on a whole file has none.
  const line = raw.subject_type === "file" ? null : (raw.line ?? raw.original_line);
  return entryOf("line", raw, raw.created_at, {
    thread: { place: [raw.path, line].filter(Boolean).join(":"), id: Number(raw.in_reply_to_id ?? raw.id) },
    at: positionOf(raw),
    ...(raw.pull_request_review_id ? { review: `review-${raw.pull_request_review_id}` } : {}),
  });
}

const conversation = (api: Api, name: RepoName, issue_number: number): Promise<Entry[]> =>
  api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", { ...at(name), issue_number }, (page) =>
    page.map((raw) => entryOf("comment", raw, raw.created_at)),
  );

export const issueComments = async (api: Api, name: RepoName, number: number): Promise<Comment[]> =>
  (await conversation(api, name, number)).map(({ comment }) => ({ ...comment, ignored: null }));

/**
 * The reviews are read before the lines, so every review that is listed as submitted has all of its lines.
 * The lines of any other review are left for a later call. It is pending, or was submitted between the requests.
 */
async function wholeReviews(api: Api, name: RepoName, pull_number: number): Promise<Entry[]> {
  const params = { ...at(name), pull_number };
  const reviews = await api.list("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", params, (page) =>
    page.map((raw) => ({
      state: raw.submitted_at ? raw.state : "PENDING",
      ...entryOf("review", raw, raw.submitted_at ?? "", { ignored: IGNORED_REVIEWS[raw.state] ?? null }),
    })),
  );
  const lines = await api.list("GET /repos/{owner}/{repo}/pulls/{pull_number}/comments", params, (page) =>
    page.map(lineEntryOf),
  );
  const states = new Map(reviews.map(({ comment, state }) => [comment.key, state]));
  const submittedLines = lines.flatMap((entry) => {
    const { key, review, ignored } = entry.comment;
    const state = states.get(review);
    // A review beyond the end of a truncated list would never appear.
    const isAwaited = state === undefined && review !== key && reviews.length < MOST_ITEMS;
    if (isAwaited || state === "PENDING") return [];
    return state === "DISMISSED" ? { ...entry, comment: { ...entry.comment, ignored: ignored ?? DISMISSED } } : entry;
  });
  const texts = reviews.filter(({ state, comment }) => state !== "PENDING" && comment.body.trim());
  return [...texts, ...submittedLines];
}

/** A private member of an organisation appears as a contributor or a stranger, so the permission is asked for. */
async function whyNotWriter(api: Api, name: RepoName, { association, comment }: Entry): Promise<string | null> {
  const username = comment.author;
  const permission = await api
    .get(
      "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
      { ...at(name), username },
      (raw) => raw.permission ?? null,
    )
    .catch(nullIfUnknown);
  if (permission) return WRITERS.includes(permission) ? null : `${username} cannot write to the repository`;
  return association === "CONTRIBUTOR"
    ? `GitHub calls ${username} a contributor, and does not tell this token whether they can write`
    : `GitHub does not tell this token whether ${username} can write to the repository`;
}

/** Settles `ignored` for the people whom GitHub does not label as maintainers, with one lookup for each. */
async function vetAuthors(api: Api, name: RepoName, entries: Entry[]): Promise<Comment[]> {
  const doubtful = entries.filter(({ comment }) => !comment.by_maintainer && comment.ignored === null);
  // An app's installation has no user.
  const self = doubtful.length > 0 ? await readUser(api).catch(nullIfUnknown) : null;
  const reasons = new Map<string, string | null>();
  for (const entry of doubtful) {
    const { author } = entry.comment;
    if (self && isSameName(author, self)) continue;
    if (!reasons.has(author)) reasons.set(author, await whyNotWriter(api, name, entry));
  }
  return entries.map(({ comment }) => {
    const reason = reasons.get(comment.author);
    if (comment.by_maintainer || reason === undefined) return comment;
    return { ...comment, by_maintainer: reason === null, ignored: comment.ignored ?? reason };
  });
}

export async function pullComments(
  api: Api,
  name: RepoName,
  number: number,
  known: ReadonlySet<string>,
): Promise<Comment[]> {
  const all = [...(await conversation(api, name, number)), ...(await wholeReviews(api, name, number))];
  // A review that is submitted while pages are read pushes comments on to the next page, where they are read again.
  const entries = [...new Map(all.map((entry) => [entry.comment.key, entry])).values()]
    .filter(({ comment }) => !known.has(comment.key))
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  return vetAuthors(api, name, entries);
}

export function reply(api: Api, name: RepoName, number: number, threadId: number | null, body: string): Promise<void> {
  if (threadId === null) {
    const params = { ...at(name), issue_number: number, body };
    return api.post("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", params, () => {});
  }
  const params = { ...at(name), pull_number: number, comment_id: threadId, body };
  return api.post("POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies", params, () => {});
}
