// Publishes an approved draft. Every step can be repeated, so after a crash it is still published exactly once.

import type { Repo } from "../../forge/forge.ts";
import { signed } from "../../git/owners-commits.ts";
import type { Transport } from "../../git/transport.ts";
import { addEvidence } from "../../ledger/evidence.ts";
import { openGateOnce } from "../../ledger/gates.ts";
import { changeGoal, type GoalTx, type GoalWrite, markIdle, wake } from "../../ledger/ledger.ts";
import { addMonitor } from "../../ledger/monitors.ts";
import { beginPublication, endPublication } from "../../ledger/publication.ts";
import { pause } from "../../process/timers.ts";
import { persistCommits } from "../../project/commits.ts";
import { monitors, recipeMonitorOf } from "../../store/monitors.ts";
import type { Draft, OpenedPull } from "../../store/publications.ts";
import * as store from "../../store/publications.ts";
import { type Access, accessTo } from "./access.ts";
import { type Fault, faultOf } from "./faults.ts";
import { markReplied } from "./replies.ts";
import type { Publishing } from "./subject.ts";
import { markOf } from "./words.ts";

/** A new fork takes a while before it can be pushed to. */
const FORK_WAITS_MS = [500, 2000, 5000, 15_000];

/** `overtaken`: the remote has changed since the draft was made, so nothing was sent. */
type Sent = { pull: OpenedPull | null } | "overtaken";

async function lookAgainIn(tx: GoalTx, { destination }: Publishing, afterMs: number): Promise<void> {
  if (tx.goal.status !== "active" && tx.goal.status !== "paused") return;
  const { every_ms, branch } = destination;
  const poll_at = tx.sql.now + afterMs;
  const monitor = await recipeMonitorOf(tx.sql, tx.goal.id);
  if (monitor) return monitors.update(tx.sql, monitor.id, { poll_at });
  const schedule = { every_ms, cron: null, timezone: null, poll_at };
  await addMonitor(tx, {
    text: `Follow the pull request of ${branch}`,
    check: null,
    command: null,
    by_recipe: true,
    ...schedule,
  });
}

/** Signatures differ each time, so the signed commit is stored before it is pushed. */
async function withSignatures({ ctx, goal }: Publishing, draft: Draft): Promise<Draft | null> {
  const { rt } = ctx;
  if (!draft.unsigned?.length) return draft;
  const commit = await signed(rt, await rt.repository.commits(draft.unsigned));
  await persistCommits(rt, goal.id, [{ commit, ref: `drafts/${commit}` }]);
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
  { ctx, goal, destination }: Publishing,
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

async function open(publishing: Publishing, { github, head }: Access, { commit, opening }: Draft): Promise<Sent> {
  if (!commit || !opening) throw new Error("A first draft must have a commit and a title.");
  const { ctx, destination } = publishing;
  const { branch, base, draft } = destination;
  const given = destination.github?.from ?? null;
  const from: Repo | null = github && (given ?? (await github.forge.fork(github.repo)));
  try {
    await pushWhenReady(() => head(from).push(commit, branch), from === given ? [] : FORK_WAITS_MS, ctx.signal);
  } catch (error) {
    if (await noteEarlierPush(publishing, head(from), commit)) return "overtaken";
    throw error;
  }
  if (!github || !from) return { pull: null };
  const opened = await github.forge.openPullOnce(github.repo, { from, branch, base, draft, commit, ...opening });
  return { pull: { ...opened, from, pushed: commit, closed_gate_id: null } };
}

async function update({ ctx, destination }: Publishing, access: Access, pull: OpenedPull, draft: Draft): Promise<Sent> {
  if (!access.github) throw new Error("Only GitHub has pull requests.");
  const { forge, repo } = access.github;
  const { commit, replies } = draft;
  const { state, head } = await forge.pull(repo, pull.number);
  if (state !== "open" || (commit && !(await ctx.rt.repository.isAncestor(head, commit)))) return "overtaken";
  if (commit) await access.head(pull.from).push(commit, destination.branch);
  const said = replies.length > 0 ? await forge.pullComments(repo, pull.number) : [];
  for (const { key, thread_id, body } of replies) {
    if (!said.some((comment) => comment.body.includes(markOf(key))))
      await forge.reply(repo, pull.number, thread_id, body);
  }
  return { pull: { ...pull, pushed: commit ?? pull.pushed } };
}

function afterFault(publishing: Publishing, draft: Draft, { fault, message, hint, retryAfterMs }: Fault): GoalWrite {
  const { ctx, goal, destination } = publishing;
  const why = ctx.secrets.redact(message);
  return async (tx) => {
    if (fault === "limited" || fault === "unreachable") {
      markIdle(tx.goal, `What you approved is not published yet, and will be tried again: ${why}`);
      return lookAgainIn(tx, publishing, retryAfterMs ?? destination.every_ms);
    }
    // Later work may be what mends it, so that is asked about first.
    const source = draft.commit && (await store.sources.find(tx.sql, goal.id, draft.commit));
    if (source && source !== goal.tip) return store.drafts.forget(tx.sql, goal.id);
    const question = `What you approved could not be published: ${why}\n${hint}\nNothing is lost. Approve to try again.`;
    await openGateOnce(tx, { cause: { type: "publish_failed" }, question });
  };
}

/** Returns what to tell the owner. */
async function recordSent(tx: GoalTx, publishing: Publishing, draft: Draft, pull: OpenedPull | null): Promise<string> {
  const { sql, goal } = tx;
  const { destination, opened } = publishing;
  const publication = goal.publication ?? beginPublication(tx, destination);
  // The owner's approval is their acceptance of whatever has changed since.
  const source = draft.commit && (await store.sources.find(sql, goal.id, draft.commit));
  if (publication.accepted && source) publication.accepted.tip = source;
  await store.drafts.forget(sql, goal.id);
  wake(goal);
  if (!pull) {
    const content = `${draft.opening?.title}\n\n${draft.opening?.body}\n`;
    const { id } = await addEvidence(tx, null, { kind: "file", name: "pull-request.md", content });
    await endPublication(tx, "pushed");
    return `Pushed the branch ${destination.branch} to ${destination.push_remote}. The text for its pull request: loopx evidence show ${id}`;
  }
  const closed_gate_id = (await store.pulls.find(sql, goal.id))?.closed_gate_id ?? null;
  await store.pulls.put(sql, goal.id, { ...pull, closed_gate_id });
  await markReplied(tx, draft.replies);
  publication.url = pull.url;
  if (publication.state === "proposed") publication.state = "open";
  await lookAgainIn(tx, publishing, destination.every_ms);
  return `${opened ? "Updated" : "Opened"} the pull request ${pull.url}`;
}

/** What is sent is recorded at once, whatever has become of the goal. The write is for when nothing was. */
export async function sendDraft(publishing: Publishing, approved: Draft): Promise<GoalWrite> {
  const { ctx, goal, subject, destination, opened } = publishing;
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
  const [{ pull }, published] = [sent, draft];
  const text = await changeGoal(ctx.rt, goal.id, async (tx) => {
    const text = await recordSent(tx, publishing, published, pull);
    await tx.emit({ type: subject.reports, text });
    return text;
  });
  ctx.rt.observe({ type: "notice", text });
  return nothing;
}
