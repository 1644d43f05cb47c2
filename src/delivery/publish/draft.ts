// Drafts what would be published next, scans it for leaks, and asks the owner.

import { fullName } from "../../forge/names.ts";
import { reviewedFiles } from "../../git/diff.ts";
import { signsCommits } from "../../git/owners-commits.ts";
import type { LoggedCommit } from "../../git/repository.ts";
import { defused, subjectOf } from "../../kernel/commit-message.ts";
import type { Gate } from "../../kernel/gates.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { capitalised, firstLine, oneLine, plural, someOf } from "../../kernel/text.ts";
import { addEvidence } from "../../ledger/evidence.ts";
import { openGate } from "../../ledger/gates.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import { describeUnheard } from "../../ledger/publication.ts";
import { asDraft, persistCommits } from "../../project/commits.ts";
import { trailerOf } from "../../project/history.ts";
import { leftOnBranch } from "../../project/owners-branch.ts";
import type { Scrub } from "../../project/scrub.ts";
import { type Draft, drafts, leakyTips, sources } from "../../store/publications.ts";
import { turns } from "../../store/turns.ts";
import { publicScrub, titleFor } from "../messages.ts";
import { unapprovedChanges } from "../promotion.ts";
import { describeHead } from "./destination.ts";
import { leakInFiles, leakInHistory } from "./leaks.ts";
import { asOneCommit, commitByCommit, hasNews, type Outgoing, type RemoteState, remoteStateOf } from "./outgoing.ts";
import type { PublishContext } from "./policy.ts";
import { repliesOf } from "./replies.ts";

const COMMITS_SHOWN = 30;

/** A draft that no gate shows yet. */
export interface Proposal extends Pick<Draft, "opening" | "replies"> {
  /** Null if the remote has all of the work. */
  outgoing: Outgoing | null;
  remote: RemoteState;
  /** Where the files leak. Nothing goes out while they do. */
  leak: string | null;
  /** Set if only an earlier commit leaks. The work has then been squashed, which leaves that behind. */
  earlierLeak: string | null;
}

/** The subject of the only commit, if its agent wrote that. A todo's title may be LoopX's own words. */
async function givenSubject({ ctx }: PublishContext, work: LoggedCommit[], scrub: Scrub): Promise<string | null> {
  const [only, ...others] = work.filter(({ parents }) => parents.length === 1);
  const turnId = only && others.length === 0 && trailerOf(only, "Turn");
  const title = turnId && (await ctx.rt.db.read((sql) => turns.get(sql, turnId)))?.title;
  const isGiven = only && title && defused(firstLine(only.message)) !== defused(subjectOf(title));
  return isGiven ? titleFor(work, "", scrub) : null;
}

async function squashTitle(
  publishing: PublishContext,
  { work, pushed, parents }: RemoteState,
  opening: Draft["opening"],
  scrub: Scrub,
): Promise<string> {
  const { ctx, goal, policy, destination } = publishing;
  const { updateTitle } = policy;
  const first = pushed === null ? opening?.title : undefined;
  const usual =
    parents.length > 1
      ? `Merge ${destination.base} into ${destination.branch}`
      : subjectOf(`Update: ${goal.objective}`);
  if (!updateTitle) return first ?? titleFor(work, usual, scrub);
  return (await givenSubject(publishing, work, scrub)) ?? first ?? ctx.rt.db.read((sql) => updateTitle(sql, goal));
}

export async function propose(publishing: PublishContext): Promise<Proposal> {
  const { ctx, goal, policy, destination, opened } = publishing;
  const scrub = await publicScrub(ctx.rt, goal, LIMITS.textBytes);
  const opening = opened ? null : await policy.opening(ctx, goal, scrub);
  const replies = opened ? await ctx.rt.db.read((sql) => repliesOf(sql, goal, scrub)) : [];
  const known = await remoteStateOf(publishing);
  const words = { opening, replies, remote: known };
  if (!(await hasNews(publishing, known))) return { ...words, outgoing: null, leak: null, earlierLeak: null };
  const separate = destination.squash ? null : await commitByCommit(publishing, known, scrub);
  const earlierLeak = separate && (await leakInHistory(publishing, separate, scrub));
  const outgoing =
    separate && !earlierLeak
      ? separate
      : await asOneCommit(publishing, known, await squashTitle(publishing, known, opening, scrub), scrub);
  return { ...words, outgoing, leak: await leakInFiles(publishing, outgoing), earlierLeak };
}

function actsOf(
  { destination, opened }: PublishContext,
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
  return capitalised(`${acts.filter(Boolean).join(", and ")}?`);
}

function subjectsOf(outgoing: Outgoing | null): string[] {
  const commits = outgoing?.commits ?? [];
  const subjects = commits.slice(0, COMMITS_SHOWN).map(({ message }) => oneLine(firstLine(message), 100));
  return commits.length > subjects.length ? [...subjects, `and ${commits.length - subjects.length} more`] : subjects;
}

function describeUnpushed({ unpushed }: RemoteState): string | null {
  const named = unpushed.map(({ message }) => `"${oneLine(firstLine(message), 50)}"`);
  return named.length > 0
    ? `It includes ${plural(named.length, "commit")} of yours that the base lacks: ${someOf(named, 3)}.`
    : null;
}

/** Returns the write that opens the gate. `notices` are shown with its question. */
export async function offer(
  publishing: PublishContext,
  proposal: Proposal,
  notices: string[] = [],
): Promise<(tx: GoalTx) => Promise<Gate>> {
  const { ctx, goal } = publishing;
  const { rt } = ctx;
  const { outgoing, opening, replies, earlierLeak, remote } = proposal;
  const commit = outgoing?.commit ?? (opening && remote.pushed);
  if (outgoing) await persistCommits(rt, goal.id, [asDraft(outgoing.commit)]);
  const patch = outgoing ? (await rt.repository.change(outgoing.since, outgoing.commit)).patch : "";
  const binaries = outgoing
    ? (await reviewedFiles(rt.repository, outgoing.since, outgoing.commit)).flatMap(({ path, added }) =>
        added === null ? path : [],
      )
    : [];
  const unapproved = outgoing ? await unapprovedChanges(rt, goal) : [];
  const unsigned = outgoing && (await signsCommits(rt.checkout)) ? outgoing.made : [];
  const left = await leftOnBranch(rt, goal);

  return async (tx) => {
    const warnings = [
      ...notices,
      left?.text,
      outgoing && describeUnpushed(remote),
      earlierLeak && `The work goes out as one commit, because ${earlierLeak}.`,
      unapproved.length > 0 && `It changes protected files that you have not approved: ${someOf(unapproved)}.`,
      binaries.length > 0 && `It has binary files, which the diff does not show: ${someOf(binaries)}.`,
      ...(await describeUnheard(tx.sql, tx.goal)),
    ];
    const told = { notices: warnings.flatMap((warning) => warning || []), subjects: subjectsOf(outgoing) };
    const parts = [
      actsOf(publishing, proposal, unsigned.length > 0),
      ...told.notices,
      outgoing && ["Commits:", ...told.subjects].join("\n  "),
      opening && `Title: ${opening.title}\n\n${opening.body}`,
      ...replies.map(({ url, body }) => `Reply to ${url}:\n${body}`),
    ];
    const question = parts.filter(Boolean).join("\n\n");
    const name = `${commit?.slice(0, 7)}: ${firstLine(outgoing?.commits.at(-1)?.message ?? "")}`;
    const shown = outgoing && (await addEvidence(tx, null, { kind: "diff", name, content: ctx.secrets.redact(patch) }));
    const gate = await openGate(tx, { cause: { type: "ready_to_publish" }, question, evidence_id: shown?.id ?? null });
    await drafts.put(tx.sql, goal.id, { commit, unsigned, opening, replies, told, gate_id: gate.id });
    await leakyTips.forget(tx.sql, goal.id);
    if (outgoing) await sources.put(tx.sql, goal.id, goal.tip, outgoing.commit);
    return gate;
  };
}
