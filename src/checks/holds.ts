// Work that passes its checks, and still waits for the owner: it needs changes to protected files, or it loses tests.

import { versionOf } from "../kernel/change.ts";
import { fallsByFile, type Loss } from "../kernel/tests/baseline.ts";
import { describeLosses } from "../kernel/tests/summary.ts";
import { someOf } from "../kernel/text.ts";
import type { Block } from "../kernel/verdict.ts";
import type { CheckedWork, ComparedCheck } from "./checked-work.ts";
import type { WorkContext } from "./context.ts";
import { unapprovedLosses } from "./losses.ts";
import { changesToShow, refusedAgain, type UnapprovedChanges } from "./proof.ts";

/** Only a few are named, so the files that this work changes come before those that landed earlier. */
function namesOf({ edited }: UnapprovedChanges, changed: string[]): string {
  const ordered = edited.toSorted((a, b) => Number(changed.includes(b.path)) - Number(changed.includes(a.path)));
  return someOf(ordered.map(({ path, status }) => `${path} (${status})`));
}

/** Where only the total fell, the files that ran fewer say where to look. */
function describeFall(lost: Loss[], comparisons: ComparedCheck[]): string {
  const byFile = lost.some(({ file }) => file !== null)
    ? []
    : comparisons.flatMap(({ before, after }) => fallsByFile(before.asIs, after.asIs, false));
  const unread = comparisons.find(({ run }) => run.unread)?.run.unread;
  return `Fewer tests ran than before: ${describeLosses([...lost, ...byFile])}.${unread ? ` ${unread}` : ""}`;
}

function showPatch(ctx: WorkContext, { patch }: UnapprovedChanges): void {
  ctx.evidence.push({ kind: "diff", name: "protected.diff", content: ctx.secrets.redact(patch), explains: true });
}

/** Returns the verdict that holds the work for the owner, if it needs one. */
export async function holdFor(
  ctx: WorkContext,
  work: CheckedWork,
  comparisons: ComparedCheck[],
): Promise<Block | null> {
  const { goal, rules, todo, commit, changed } = work;
  const lost: Loss[] = [];
  for (const comparison of comparisons) lost.push(...(await unapprovedLosses(ctx, work, comparison)));
  const fewer = lost.length > 0 ? describeFall(lost, comparisons) : "";
  // Once the work's files are the owner's, its counts are those of the run as approved.
  const falls = comparisons.flatMap(({ before, after }) => fallsByFile(before.asApproved, after.asIs, false));
  const losses = [...lost, ...falls];
  const held = { outcome: "blocked", finished: true } as const;

  const needing = comparisons.find(({ run }) => run.unapproved && !run.unapproved.waived)?.run;
  const changes =
    needing?.unapproved ?? (await refusedAgain(ctx, rules, commit, changed, [goal.check ?? "", todo.check ?? ""]));
  if (changes) {
    showPatch(ctx, changes);
    const why = needing
      ? `${needing.seen.passed ? "The check passes" : "Tests that passed before now pass"} only with the agent's changes to protected files`
      : "The agent again changes protected files whose change was refused";
    const said = `${why}: ${namesOf(changes, changed)}.${fewer && ` ${fewer}`}`;
    return {
      ...held,
      detail: `${said}\nUnless the owner approves them, it must pass with those files as in commit ${rules.approved.slice(0, 12)}.`,
      gate: {
        cause: { type: "protected_change", files: changes.edited.map(versionOf), losses },
        question: `${said} Make these versions yours?`,
        blocks: [todo.id],
      },
    };
  }
  if (lost.length === 0) return null;

  const edited = new Map(comparisons.flatMap(({ run }) => run.edited.map((file) => [file.path, file] as const)));
  const own = [...edited.values()].filter(({ path }) => changed.includes(path));
  const shown = await changesToShow(ctx, commit, own);
  const isByCode = lost.some(({ as_approved }) => as_approved);
  if (own.length > 0 && !isByCode) showPatch(ctx, shown);
  const cause = isByCode
    ? " The owner's own test files ran fewer, so the cause is in the code under test or in the environment."
    : "";
  const said = `${fewer}${cause}${own.length > 0 ? ` The work changes ${namesOf(shown, changed)}.` : ""}`;
  return {
    ...held,
    detail: `${said}\nUnless the owner approves that, as many tests must run as before.`,
    gate: {
      cause: { type: "tests_lost", files: own.map(versionOf), losses },
      question: `${said} Accept the new counts?`,
      blocks: [todo.id],
    },
  };
}
