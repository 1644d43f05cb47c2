// Drafts what would be published next, scans it for leaks, and asks the owner.

import { reviewedFiles } from "../../git/diff.ts";
import { signsCommits } from "../../git/owners-commits.ts";
import type { LoggedCommit } from "../../git/repository.ts";
import { defused, subjectOf } from "../../kernel/commit-message.ts";
import type { Gate } from "../../kernel/gates.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { firstLine, oneLine, plural, someOf } from "../../kernel/text.ts";
import { describeWords } from "../../kernel/unseen.ts";
import { addEvidence } from "../../ledger/evidence.ts";
import { openGate } from "../../ledger/gates.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import { persistCommits } from "../../project/commits.ts";
import { trailerOf } from "../../project/history.ts";
import { criteriaHoldingGoal } from "../../store/criteria.ts";
import { type Draft, drafts, sources } from "../../store/publications.ts";
import { turns } from "../../store/turns.ts";
import { publicScrub, titleFor } from "../messages.ts";
import { unapprovedChanges } from "../promotion.ts";
import { describeHead } from "./destination.ts";
import { leakInFiles, leakInHistory } from "./leaks.ts";
import { asOneCommit, commitByCommit, hasNews, type Outgoing, type Public, publicOf } from "./outgoing.ts";
import { fullName } from "./remotes.ts";
import { repliesOf } from "./replies.ts";
import type { Publishing } from "./subject.ts";

const COMMITS_SHOWN = 30;

/** A draft that no gate shows yet. */
export interface Proposal extends Pick<Draft, "opening" | "replies"> {
  /** Null if the remote has all of the work. */
  outgoing: Outgoing | null;
  /** What the remote's branch has already. */
  pushed: string | null;
  /** Where the files leak. Nothing goes out while they do. */
  leak: string | null;
  /** Set if only an earlier commit leaks. The work has then been squashed, which leaves that behind. */
  earlierLeak: string | null;
}

/** The subject of the only commit, if its agent wrote that. A todo's title may be LoopX's own words. */
async function givenSubject({ ctx }: Publishing, work: LoggedCommit[]): Promise<string | null> {
  const [only, ...others] = work.filter(({ parents }) => parents.length === 1);
  const turnId = only && others.length === 0 && trailerOf(only, "Turn");
  const title = turnId && (await ctx.rt.db.read((sql) => turns.get(sql, turnId)))?.title;
  const subject = only ? defused(firstLine(only.message)) : "";
  return title && subject !== defused(subjectOf(title)) ? subject : null;
}

async function squashTitle(
  publishing: Publishing,
  { work, pushed }: Public,
  opening: Draft["opening"],
): Promise<string> {
  const { ctx, goal, subject } = publishing;
  const { updateTitle } = subject;
  const first = pushed === null ? opening?.title : undefined;
  if (!updateTitle) return first ?? titleFor(work ?? [], `Update: ${subjectOf(goal.objective)}`);
  return (await givenSubject(publishing, work ?? [])) ?? first ?? ctx.rt.db.read((sql) => updateTitle(sql, goal));
}

export async function propose(publishing: Publishing): Promise<Proposal> {
  const { ctx, goal, subject, destination, opened } = publishing;
  const scrub = await publicScrub(ctx.rt, goal, LIMITS.textBytes);
  const opening = opened ? null : await subject.opening(ctx, goal, scrub);
  const replies = opened ? await ctx.rt.db.read((sql) => repliesOf(sql, goal, scrub)) : [];
  const known = await publicOf(publishing);
  const words = { opening, replies, pushed: known.pushed };
  if (!(await hasNews(publishing, known))) return { ...words, outgoing: null, leak: null, earlierLeak: null };
  const separate = destination.squash ? null : await commitByCommit(publishing, known, scrub);
  const earlierLeak = separate && (await leakInHistory(publishing, separate, scrub));
  const outgoing =
    separate && !earlierLeak
      ? separate
      : await asOneCommit(publishing, known, await squashTitle(publishing, known, opening), scrub);
  return { ...words, outgoing, leak: await leakInFiles(publishing, outgoing), earlierLeak };
}

function actsOf(
  { destination, opened }: Publishing,
  { outgoing, opening, replies }: Proposal,
  isSigned: boolean,
): string {
  const { github, branch, base, draft } = destination;
  // Signing gives a commit another id.
  const id = isSigned ? "signed by you" : `up to ${outgoing?.commit.slice(0, 7)}`;
  const where =
    opened && github
      ? `${fullName(github.repo)}#${opened.number}`
      : `the branch ${branch} of ${describeHead(destination)}`;
  const acts = [
    outgoing && `push ${plural(outgoing.commits.length, "commit")}, ${id}, to ${where}`,
    opening && github && `open a ${draft ? "draft " : ""}pull request into ${fullName(github.repo)} ${base}`,
    replies.length > 0 && "reply as shown",
  ];
  return `${acts.filter(Boolean).join(", and ")}?`.replace(/^./, (letter) => letter.toUpperCase());
}

function commitList({ commits }: Outgoing): string {
  const subjects = commits.slice(0, COMMITS_SHOWN).map(({ message }) => `  ${oneLine(firstLine(message), 100)}`);
  const rest = commits.length - subjects.length;
  return ["Commits:", ...subjects, ...(rest > 0 ? [`  and ${rest} more`] : [])].join("\n");
}

/** The owner's own commits, on which the goal stands, that the remote lacks. They would go out with it. */
async function unpushedOf({ ctx, goal }: Publishing, { since, commits }: Outgoing): Promise<string | null> {
  const [first] = commits;
  const mine = await ctx.rt.repository.log([since, ...(first?.parents ?? [])], goal.base);
  const named = mine.map(({ message }) => `"${oneLine(firstLine(message), 50)}"`);
  return mine.length > 0
    ? `It includes ${plural(mine.length, "commit")} of yours that the base lacks: ${someOf(named, 3)}.`
    : null;
}

/** Returns the write that opens the gate. `notices` are shown with its question. */
export async function offer(
  publishing: Publishing,
  proposal: Proposal,
  notices: string[] = [],
): Promise<(tx: GoalTx) => Promise<Gate>> {
  const { ctx, goal } = publishing;
  const { rt } = ctx;
  const { outgoing, opening, replies, earlierLeak } = proposal;
  const commit = outgoing?.commit ?? (opening && proposal.pushed);
  if (outgoing) await persistCommits(rt, goal.id, [{ commit: outgoing.commit, ref: `drafts/${outgoing.commit}` }]);
  const patch = outgoing ? (await rt.repository.change(outgoing.since, outgoing.commit)).patch : "";
  const binaries = outgoing
    ? (await reviewedFiles(rt.repository, outgoing.since, outgoing.commit)).flatMap(({ path, added }) =>
        added === null ? path : [],
      )
    : [];
  const unapproved = outgoing ? await unapprovedChanges(rt, goal) : [];
  const unsigned = outgoing && (await signsCommits(rt.checkout)) ? outgoing.made : [];
  const unpushed = outgoing && proposal.pushed === null && (await unpushedOf(publishing, outgoing));

  return async (tx) => {
    const open = (await criteriaHoldingGoal(tx.sql, goal.id)).map(({ id }) => id);
    const parts = [
      actsOf(publishing, proposal, unsigned.length > 0),
      ...notices,
      unpushed,
      earlierLeak && `The work goes out as one commit, because ${earlierLeak}.`,
      unapproved.length > 0 && `It changes protected files that you have not approved: ${someOf(unapproved)}.`,
      binaries.length > 0 && `It has binary files, which the diff does not show: ${someOf(binaries)}.`,
      open.length > 0 && `No turn has made these criteria true: ${someOf(open, 10)}.`,
      tx.goal.unseen.length > 0 && `No turn has seen ${describeWords(tx.goal.unseen)}.`,
      outgoing && commitList(outgoing),
      opening && `Title: ${opening.title}\n\n${opening.body}`,
      ...replies.map(({ url, body }) => `Reply to ${url}:\n${body}`),
    ];
    const question = parts.filter(Boolean).join("\n\n");
    const name = `${commit?.slice(0, 7)}: ${firstLine(outgoing?.commits.at(-1)?.message ?? "")}`;
    const shown = outgoing && (await addEvidence(tx, null, { kind: "diff", name, content: ctx.secrets.redact(patch) }));
    const gate = await openGate(tx, { cause: { type: "ready_to_publish" }, question, evidence_id: shown?.id ?? null });
    await drafts.put(tx.sql, goal.id, { commit, unsigned, opening, replies, gate_id: gate.id });
    if (outgoing) await sources.put(tx.sql, goal.id, goal.tip, outgoing.commit);
    return gate;
  };
}
