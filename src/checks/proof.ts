// Runs one of the owner's checks so that weakening it gains nothing.

import { versionOf } from "../kernel/change.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import type { Goal, Todo } from "../kernel/records.ts";
import { someOf } from "../kernel/text.ts";
import type { Block } from "../kernel/verdict.ts";
import type { CommandRun } from "./command.ts";
import type { WorkContext } from "./context.ts";
import {
  areFirstTests,
  type ProtectedChange,
  type ProtectionRules,
  protectedChanges,
  refusedChanges,
  strictCommit,
} from "./protection.ts";
import { type CheckOptions, runCheck } from "./run.ts";

/** The unapproved changes to protected files that a check needed in order to pass. */
export interface UnapprovedChanges {
  edited: ProtectedChange[];
  /** Whether the owner decides on them when accepting the goal, so that no gate opens now. */
  waived: boolean;
  patch: string;
}

export interface ProtectedRun extends CommandRun {
  unapproved: UnapprovedChanges | null;
}

const STRICT = "with your protected files";

/** Returns the commit with its protected files reset to the versions that the owner approved. */
export async function asApproved(
  { rt }: Pick<WorkContext, "rt">,
  goal: Goal,
  commit: string,
  command: string,
): Promise<string> {
  if (!isolationRulesOf(goal).checksAnyCommit) return commit;
  return strictCommit(rt.repository, commit, await protectedChanges(rt.repository, goal, commit, [command]));
}

export async function prove(
  ctx: WorkContext,
  goal: Goal,
  rules: ProtectionRules,
  commit: string,
  command: string,
  { mayFail, alone }: Omit<CheckOptions, "remark"> = {},
): Promise<ProtectedRun> {
  const { repository } = ctx.rt;
  const edited = await protectedChanges(repository, rules, commit, [command]);
  const { checksAnyCommit } = isolationRulesOf(goal);
  const strict = checksAnyCommit ? await strictCommit(repository, commit, edited) : commit;
  const first = strict === commit ? null : await runCheck(ctx, goal, strict, command, { remark: STRICT, alone });
  const run = await runCheck(ctx, goal, commit, command, { mayFail, alone });
  if (edited.length === 0 || run.result !== "passed" || first?.result === "passed") return { ...run, unapproved: null };
  const waived =
    !checksAnyCommit || goal.protection_waived || (await areFirstTests(repository, rules, edited, command));
  const { patch } = await repository.change(strict, commit);
  return { ...run, unapproved: { edited, waived, patch } };
}

/** What this commit changes again after the owner refused it, even if the checks do not need that change. */
export async function refusedAgain(
  { rt: { repository } }: WorkContext,
  goal: Goal,
  commit: string,
  commands: string[],
): Promise<UnapprovedChanges | null> {
  if (goal.protection_waived || !isolationRulesOf(goal).checksAnyCommit) return null;
  const refused = await refusedChanges(repository, goal, commit, commands);
  const changed = refused.length > 0 ? await repository.files(goal.tip, commit) : [];
  const edited = refused.filter((file) => changed.some(({ path }) => path === file.path));
  if (edited.length === 0 || (await areFirstTests(repository, goal, edited, commands[0] ?? ""))) return null;
  const { patch } = await repository.change(await strictCommit(repository, commit, edited), commit);
  return { edited, waived: false, patch };
}

/** `why` leads up to the names of the files. */
export function heldAsProtected(
  ctx: WorkContext,
  todo: Todo,
  { approved }: ProtectionRules,
  { edited, patch }: UnapprovedChanges,
  why: string,
): Block {
  ctx.evidence.push({ kind: "diff", name: "protected.diff", content: ctx.secrets.redact(patch), explains: true });
  const names = someOf(edited.map(({ path, status }) => `${path} (${status})`));
  const said = `${why}: ${names}.`;
  return {
    outcome: "blocked",
    finished: true,
    detail: `${said}\nUnless the owner approves them, it must pass with those files as in commit ${approved.slice(0, 12)}.`,
    gate: {
      cause: { type: "protected_change", files: edited.map(versionOf) },
      question: `${said} Make these versions yours?`,
      blocks: [todo.id],
    },
  };
}
