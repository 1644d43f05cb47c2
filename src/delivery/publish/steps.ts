// What a goal that is being published does whenever no todo is left: draft, wait for the owner, send, and rest.

import type { WorkContext } from "../../checks/context.ts";
import { finalChecks } from "../../checks/goal-checks.ts";
import { subjectOf } from "../../kernel/commit-message.ts";
import { CANCEL, type Gate } from "../../kernel/gates.ts";
import { pick } from "../../kernel/pick.ts";
import type { Goal } from "../../kernel/records.ts";
import { oneLine } from "../../kernel/text.ts";
import { validationKeyOf } from "../../kernel/verdict.ts";
import { isStillAtEnd } from "../../ledger/acceptance.ts";
import { findGate } from "../../ledger/find.ts";
import { openGateOnce } from "../../ledger/gates.ts";
import { takeFinalChecks } from "../../ledger/goal-checks.ts";
import { cancelGoal } from "../../ledger/goals.ts";
import { changeGoal, type GoalTx, type GoalWrite, markIdle } from "../../ledger/ledger.ts";
import { beginPublication, describeUnheard } from "../../ledger/publication.ts";
import { addTodo } from "../../ledger/todos.ts";
import { asPublic, persistCommits } from "../../project/commits.ts";
import * as store from "../../store/publications.ts";
import type { Driver } from "../../turn/recipe.ts";
import { titleFor } from "../messages.ts";
import { accessTo } from "./access.ts";
import { describeGoal } from "./description.ts";
import { offer, propose } from "./draft.ts";
import { faultOf } from "./faults.ts";
import { poll } from "./follow.ts";
import { hasNews, remoteStateOf } from "./outgoing.ts";
import { type PublishContext, type PublishPolicy, publishingOf } from "./policy.ts";
import { markReplied } from "./replies.ts";
import { sendDraft } from "./send.ts";

/** GitHub takes 256 characters. */
const TITLE_BYTES = 250;

/** A goal that the owner publishes with `goal publish`. */
export const ownersPolicy: PublishPolicy = {
  destination: (sql, goal) => store.destinations.get(sql, goal.id),
  async opening(ctx, goal, scrub) {
    const { title, body } = await ctx.rt.db.read((sql) => store.destinations.get(sql, goal.id));
    const commits = await ctx.rt.repository.log(goal.base, goal.tip);
    return {
      title: oneLine(title ?? titleFor(commits, subjectOf(goal.objective, TITLE_BYTES), scrub), TITLE_BYTES),
      body: body ?? (await describeGoal(ctx, goal, scrub)),
    };
  },
  reports: "publication_reported",
};

/** The owner's words become a todo. Its summary may then replace the description, or the reply if there is just one. */
async function rework(
  tx: GoalTx,
  { describeBy }: PublishPolicy,
  { opening, replies }: store.Draft,
  { answer }: Gate,
): Promise<void> {
  const { sql, goal } = tx;
  const [only] = replies.length === 1 ? replies : [];
  const use = opening ? describeBy && "the pull request's whole description" : only && "the whole reply";
  const { id } = await addTodo(tx, {
    text: `${answer}${use ? `\nYour "summary" becomes ${use}.` : ""}`,
    origin: "owner",
  });
  if (opening) await describeBy?.(tx, id);
  if (only) {
    const followUp = { key: only.key, todo_id: id, reply_to: pick(only, "url", "thread_id") };
    await store.followUps.put(sql, goal.id, followUp, only.key);
  }
  await store.drafts.forget(sql, goal.id);
}

async function stopLeak(tx: GoalTx, places: string): Promise<void> {
  const { sql, goal } = tx;
  if (await store.leakyTips.find(sql, goal.id)) {
    const question = `Nothing is published while the change leaks: ${places}.\nAllow that in your loopx.toml, or add a todo to remove it; then approve.`;
    await openGateOnce(tx, { cause: { type: "leak_found" }, question });
    return;
  }
  await store.leakyTips.put(sql, goal.id, goal.tip);
  const text = `Remove the private details that the change would publish.\nThey are at ${places}.`;
  await addTodo(tx, { text, origin: "publication" });
}

async function rest({ sql, goal }: GoalTx, { url, pushed }: store.OpenedPull): Promise<void> {
  const failure = await store.followUps.find(sql, goal.id, store.failureKey(pushed));
  const unmended = failure ? `CI failed on ${pushed.slice(0, 7)}, and ${failure.todo_id} changed nothing. ` : "";
  const unheard = await describeUnheard(sql, goal);
  const waiting = unheard.length > 0 ? `${unheard.join(" ")} To give that to an agent, add a todo. ` : "";
  markIdle(goal, `${unmended}${waiting}The pull request is open, and is followed at no cost: ${url}`);
}

/** The owner may have pulled the base, and synced or rebased the goal. What came that way is public already. */
async function noteNewerBase(publishing: PublishContext): Promise<void> {
  const { ctx, goal, destination } = publishing;
  if ((await remoteStateOf(publishing)).unpushed.length === 0) return;
  // If the remote is away, the gate names those commits as the owner's.
  const base = await accessTo(ctx.rt, destination)
    .then((access) => access.base.fetch(destination.base))
    .catch((error) => faultOf(error) && null);
  if (!base) return;
  await persistCommits(ctx.rt, goal.id, [asPublic(base)]);
  await changeGoal(ctx.rt, goal.id, ({ sql }) => store.publicCommits.put(sql, goal.id, base, base));
}

async function draftNext(publishing: PublishContext): Promise<GoalWrite> {
  const { ctx, goal, policy, destination, opened } = publishing;
  await noteNewerBase(publishing);
  const isChecked = await hasNews(publishing, await remoteStateOf(publishing));
  const results = isChecked ? await finalChecks(ctx, goal) : null;
  // They are recorded first, since the description tells what they found.
  const checked = await changeGoal(ctx.rt, goal.id, async (tx) => {
    if (!(await isStillAtEnd(tx, validationKeyOf(goal)))) return null;
    const isFit = !results || ((await takeFinalChecks(tx, results)) && !(await policy.holdBack?.(tx, results)));
    return isFit ? tx.goal : null;
  });
  if (!checked) return async () => {};
  const proposal = await propose({ ...publishing, goal: checked });
  const { outgoing, replies, leak, remote } = proposal;
  if (!outgoing && replies.length === 0 && (opened || !remote.pushed))
    return async (tx) => {
      if (opened) return rest(tx, opened);
      const question =
        "Nothing has changed, so there is nothing to publish. Add a todo and approve, or cancel the goal.";
      await openGateOnce(tx, { cause: { type: "nothing_to_publish" }, question });
    };
  if (leak) return (tx) => stopLeak(tx, leak);
  const ask = await offer(publishing, proposal);
  return async (tx) => {
    if (!tx.goal.publication) beginPublication(tx, destination);
    await ask(tx);
  };
}

async function next(policy: PublishPolicy, ctx: WorkContext, goal: Goal): Promise<GoalWrite> {
  const publishing = await publishingOf(policy, ctx, goal);
  const { opened } = publishing;
  const { draft, asked, closed } = await ctx.rt.db.read(async (sql) => {
    const draft = await store.drafts.find(sql, goal.id);
    const closed = opened?.closed_gate_id ? await findGate(sql, opened.closed_gate_id) : null;
    return { draft, closed, asked: draft && (await findGate(sql, draft.gate_id)) };
  });
  if (closed?.status === "approved" || closed?.answer?.trim().toLowerCase() === CANCEL) return cancelGoal;
  if (closed)
    return async (tx) =>
      markIdle(tx.goal, `The pull request is closed. If it is reopened, the work goes on: ${opened?.url}`);
  if (!draft || !asked) return draftNext(publishing);
  if (asked.status === "answered") return (tx) => rework(tx, policy, draft, asked);
  if (asked.status === "approved") return sendDraft(publishing, draft);
  // The draft was rejected or withdrawn. Its replies are dropped, and its change is asked about again.
  await changeGoal(ctx.rt, goal.id, async (tx) => {
    await markReplied(tx, draft.replies);
    await store.drafts.forget(tx.sql, goal.id);
  });
  return draftNext(publishing);
}

export function publisherOf(policy: PublishPolicy): Required<Driver> {
  return {
    next: (ctx, goal) => next(policy, ctx, goal),
    poll: async (ctx, goal) => poll(await publishingOf(policy, ctx, goal)),
  };
}
