// The commits that a push would send. They are the owner's twins of the goal's commits, with the very same files.

import { committedBy } from "../../git/owners-commits.ts";
import { type Author, LOOPX, type LoggedCommit, type Repository } from "../../git/repository.ts";
import type { Scrub } from "../../project/scrub.ts";
import { publicCommits, remoteHeads, sources } from "../../store/publications.ts";
import { isLoopxs, publicMessage, squashMessage } from "../messages.ts";
import type { PublishContext } from "./policy.ts";

export interface Outgoing {
  commit: string;
  /** The public commit that the owner is shown the difference from. */
  since: string;
  /** All that would leave, oldest first, and the ids of those that were made for this. */
  commits: LoggedCommit[];
  made: string[];
}

/** What the remote has already. */
export interface RemoteState {
  /** The last push, and the goal's commit with the same files. That is unknown for a push by 0.1.0. */
  pushed: string | null;
  source: string | null;
  /** The public commits that the next push must descend from, of which none has another behind it. */
  parents: string[];
  /** Whether the goal's history still has that commit. */
  goesOn: boolean;
  /** The goal's commits that are still to go out. After a rewrite, those whose messages are new. */
  work: LoggedCommit[];
  /** The owner's commits that the goal stands on, and that would go out with it. */
  unpushed: LoggedCommit[];
}

export async function remoteStateOf({ ctx, goal, opened }: PublishContext): Promise<RemoteState> {
  const { repository, db } = ctx.rt;
  const { pushed, source, known } = await db.read(async (sql) => {
    const pushed = opened?.pushed ?? (await remoteHeads.find(sql, goal.id));
    const source = pushed && (await sources.find(sql, goal.id, pushed));
    return { pushed, source, known: await publicCommits.latest(sql, goal.id) };
  });
  let parents = pushed ? [pushed] : [];
  const anchors = new Set<string>();
  for (const commit of known) {
    const shared = await repository.mergeBase(commit, goal.tip);
    if (shared === null || anchors.has(shared)) continue;
    anchors.add(shared);
    const holds = await Promise.all(parents.map((parent) => repository.isAncestor(shared, parent)));
    if (holds.includes(true)) continue;
    const covered = await Promise.all(parents.map((parent) => repository.isAncestor(parent, shared)));
    parents = [...parents.filter((_, at) => !covered[at]), shared];
  }
  const goesOn = pushed === null || (source !== null && (await repository.isAncestor(source, goal.tip)));
  const sent = [...anchors, ...(source ? [source] : [])];
  const said = new Set(
    !goesOn && source ? (await repository.log([...anchors], source)).map(({ message }) => message) : [],
  );
  const work =
    goesOn || source ? (await repository.log(sent, goal.tip)).filter(({ message }) => !said.has(message)) : [];
  return { pushed, source, parents, goesOn, work, unpushed: await repository.log(sent, goal.base) };
}

/** The last of the parents is the newest base, so that what a merge of it brings is not shown as the goal's. */
const sinceOf = ({ goal }: PublishContext, { parents }: RemoteState): string => parents.at(-1) ?? goal.base;

export async function hasNews(publishing: PublishContext, known: RemoteState): Promise<boolean> {
  const { ctx, goal } = publishing;
  return known.parents.length > 1 || (await ctx.rt.repository.files(sinceOf(publishing, known), goal.tip)).length > 0;
}

export async function asOneCommit(
  publishing: PublishContext,
  known: RemoteState,
  title: string,
  scrub: Scrub,
): Promise<Outgoing> {
  const { ctx, goal } = publishing;
  const { repository, checkout } = ctx.rt;
  const owner = await checkout.author();
  const message = squashMessage(goal, known.work, title, owner, scrub);
  const commit = await repository.commit(`${goal.tip}^{tree}`, known.parents, message, owner, committedBy(owner));
  return { commit, since: sinceOf(publishing, known), commits: await repository.commits([commit]), made: [commit] };
}

/** A person's commit stays as it is, signature and all, unless what it stands on has changed. */
function twinOf(repository: Repository, commit: LoggedCommit, parents: string[], owner: Author, scrub: Scrub) {
  if (!isLoopxs(commit) && parents.join() === commit.parents.join()) return commit.id;
  const author = commit.author.email === LOOPX.email ? owner : commit.author;
  const message = isLoopxs(commit) ? publicMessage(commit, scrub) : commit.message;
  return repository.commit(`${commit.id}^{tree}`, parents, message, author, committedBy(owner, { ...commit, author }));
}

/** Null if the goal's commits cannot go on top of the last push. */
export async function commitByCommit(
  publishing: PublishContext,
  known: RemoteState,
  scrub: Scrub,
): Promise<Outgoing | null> {
  const { ctx, goal } = publishing;
  const { repository, checkout } = ctx.rt;
  const { pushed, source, work, parents: publicParents } = known;
  if (!known.goesOn) return null;
  const owner = await checkout.author();
  const twins = new Map(source && pushed ? [[source, pushed]] : []);
  for (const commit of work) {
    const parents = commit.parents.map((parent) => twins.get(parent) ?? parent);
    twins.set(commit.id, await twinOf(repository, commit, parents, owner, scrub));
  }
  const commit = twins.get(goal.tip) ?? goal.tip;
  const commits = await repository.log(publicParents, commit);
  // A merge may lead back to the goal's commits from before the last push, of which only twins are public.
  if (commits.length !== work.length) return null;
  // A base that the push lacked would be news again and again.
  for (const parent of publicParents) if (!(await repository.isAncestor(parent, commit))) return null;
  const made = work.flatMap(({ id }) => (twins.get(id) === id ? [] : (twins.get(id) ?? [])));
  return { commit, since: sinceOf(publishing, known), commits, made };
}
