// Publishes an approved draft. Every step can be repeated, so after a crash it is still published exactly once.

import type { Repo } from "../../forge/forge.ts";
import { signed } from "../../git/owners-commits.ts";
import type { Transport } from "../../git/transport.ts";
import { someOf } from "../../kernel/text.ts";
import { changeGoal, type GoalWrite, markIdle } from "../../ledger/ledger.ts";
import { pause } from "../../process/timers.ts";
import { asDraft, persistCommits } from "../../project/commits.ts";
import type { Draft, OpenedPull } from "../../store/publications.ts";
import * as store from "../../store/publications.ts";
import { type Access, accessTo } from "./access.ts";
import { faultOf } from "./faults.ts";
import { afterFault, lookAgainIn, recordSent } from "./outcome.ts";
import type { PublishContext } from "./policy.ts";
import { markOf } from "./words.ts";

/** A new fork takes a while before it can be pushed to. */
const FORK_WAITS_MS = [500, 2000, 5000, 15_000];

/** `overtaken`: the remote has changed since the draft was made, so nothing was sent. `unposted` are comments that are gone. */
type Sent = { pull: OpenedPull | null; unposted?: string[] } | "overtaken";

/** Signatures differ each time, so the signed commit is stored before it is pushed. */
async function withSignatures({ ctx, goal }: PublishContext, draft: Draft): Promise<Draft | null> {
  const { rt } = ctx;
  if (!draft.unsigned?.length) return draft;
  const commit = await signed(rt, await rt.repository.commits(draft.unsigned));
  await persistCommits(rt, goal.id, [asDraft(commit)]);
  return changeGoal(rt, goal.id, async ({ sql }) => {
    // Signing may take minutes, in which the owner can take the draft back.
    if ((await store.drafts.find(sql, goal.id))?.commit !== draft.commit) return null;
    const source = await store.sources.find(sql, goal.id, draft.commit ?? "");
    if (source) await store.sources.put(sql, goal.id, source, commit);
    await store.drafts.put(sql, goal.id, { ...draft, commit, unsigned: [] });
    return { ...draft, commit, unsigned: [] };
  });
}

/** Pushes, and tries again after each of the waits while the repository is not found. */
async function pushWhenReady(push: () => Promise<void>, waitsMs: number[], signal: AbortSignal): Promise<void> {
  const [waitMs, ...later] = waitsMs;
  return push().catch(async (error: Error) => {
    if (waitMs === undefined || !/not found/i.test(error.message)) throw error;
    await pause(waitMs, signal);
    signal.throwIfAborted();
    return pushWhenReady(push, later, signal);
  });
}

/** An earlier draft may have been pushed with no pull request, and then withdrawn. The next must build on it. */
async function noteEarlierPush(
  { ctx, goal, destination }: PublishContext,
  transport: Transport,
  commit: string,
): Promise<boolean> {
  const { branch } = destination;
  const head = (await transport.branches([branch]).catch(() => null))?.heads.get(branch);
  if (!head || (await ctx.rt.repository.isAncestor(head, commit))) return false;
  return changeGoal(ctx.rt, goal.id, async ({ sql }) => {
    const isOurs = (await store.sources.find(sql, goal.id, head)) !== null;
    if (isOurs) await store.remoteHeads.put(sql, goal.id, head);
    return isOurs;
  });
}

async function open(publishing: PublishContext, { github, head }: Access, { commit, opening }: Draft): Promise<Sent> {
  if (!commit || !opening) throw new Error("A first draft must have a commit and a title.");
  const { ctx, destination } = publishing;
  const { branch, base, draft, former } = destination;
  const given = destination.github?.from ?? null;
  const from: Repo | null = github && (given ?? (await github.forge.fork(github.repo)));
  try {
    await pushWhenReady(() => head(from).push(commit, branch), from === given ? [] : FORK_WAITS_MS, ctx.signal);
  } catch (error) {
    if (await noteEarlierPush(publishing, head(from), commit)) return "overtaken";
    throw error;
  }
  if (!github || !from) return { pull: null };
  const opened = await github.forge.openPullOnce(github.repo, {
    from,
    branch,
    base,
    draft,
    commit,
    former,
    ...opening,
  });
  return { pull: { ...opened, from, pushed: commit, closed_gate_id: null } };
}

async function update({ destination }: PublishContext, access: Access, pull: OpenedPull, draft: Draft): Promise<Sent> {
  if (!access.github) throw new Error("Only GitHub has pull requests.");
  const { forge, repo } = access.github;
  const { commit, replies } = draft;
  const transport = access.head(pull.from);
  if ((await forge.pull(repo, pull.number)).state !== "open") return "overtaken";
  if (commit) {
    // The gate showed the commits after the last push. From any other head, the push would send others.
    const head = (await transport.branches([destination.branch])).heads.get(destination.branch);
    if (head !== pull.pushed && head !== commit) return "overtaken";
    await transport.push(commit, destination.branch);
  }
  const said = replies.length > 0 ? await forge.pullComments(repo, pull.number) : [];
  const unposted: string[] = [];
  for (const { key, url, thread_id, body } of replies) {
    if (said.some((comment) => comment.body.includes(markOf(key)))) continue;
    await forge.reply(repo, pull.number, thread_id, body).catch((error) => {
      // The comment may have been deleted, which is no reason to hold up the rest.
      if (faultOf(error).fault !== "not_found") throw error;
      unposted.push(url);
    });
  }
  return { pull: { ...pull, pushed: commit ?? pull.pushed }, unposted };
}

/** What is sent is recorded at once, whatever has become of the goal. The write is for when nothing was. */
export async function sendDraft(publishing: PublishContext, approved: Draft): Promise<GoalWrite> {
  const { ctx, goal, policy, destination, opened } = publishing;
  const nothing: GoalWrite = async () => {};
  let draft: Draft | null;
  let sent: Sent;
  try {
    draft = await withSignatures(publishing, approved);
    if (!draft) return nothing;
    const access = await accessTo(ctx.rt, destination);
    sent = await (opened ? update(publishing, access, opened, draft) : open(publishing, access, draft));
  } catch (error) {
    ctx.signal.throwIfAborted();
    return afterFault(publishing, approved, faultOf(error));
  }
  if (sent === "overtaken")
    return async (tx) => {
      if (!opened) return store.drafts.forget(tx.sql, goal.id);
      // The next poll withdraws the draft if it finds other commits.
      markIdle(
        tx.goal,
        "The pull request has changed since your approval, so nothing was sent. It is being read again.",
      );
      await lookAgainIn(tx, publishing, 0);
    };
  const [{ pull, unposted = [] }, published] = [sent, draft];
  const text = await changeGoal(ctx.rt, goal.id, async (tx) => {
    const gone = unposted.length > 0 ? `\nThese comments are gone, and got no reply: ${someOf(unposted)}` : "";
    const text = (await recordSent(tx, publishing, published, pull)) + gone;
    await tx.emit({ type: policy.reports, text });
    return text;
  });
  ctx.rt.observe({ type: "notice", text });
  return nothing;
}
