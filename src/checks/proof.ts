// Runs one of the owner's checks so that weakening it gains nothing.

import { versionOf } from "../kernel/change.ts";
import type { Goal, Todo } from "../kernel/records.ts";
import { someOf } from "../kernel/text.ts";
import type { Block } from "../kernel/verdict.ts";
import type { Job } from "./context.ts";
import { areFirstTests, type Departure, departuresOf, type Standard, strictCommit } from "./protection.ts";
import { type Run, runCheck } from "./run.ts";

/** A check has passed only with protected files that are not the owner's. */
export interface Reliance {
  departures: Departure[];
  /** Whether that is left to the goal's acceptance, and so asks nobody now. */
  waived: boolean;
  patch: string;
}

export interface Proof extends Run {
  reliance: Reliance | null;
}

const STRICT = "with your protected files";

/** The commit on which a check's result is the owner's own. In place there is only the folder as it is. */
export async function asApproved(
  { rt }: Pick<Job, "rt">,
  goal: Goal,
  commit: string,
  command: string,
): Promise<string> {
  if (goal.in_place) return commit;
  return strictCommit(rt.repository, commit, await departuresOf(rt.repository, goal, commit, [command]));
}

export async function prove(job: Job, goal: Goal, standard: Standard, commit: string, command: string): Promise<Proof> {
  const { repository } = job.rt;
  const departures = await departuresOf(repository, standard, commit, [command]);
  const strict = goal.in_place ? commit : await strictCommit(repository, commit, departures);
  const first = strict === commit ? null : await runCheck(job, goal, strict, command, STRICT);
  const run = await runCheck(job, goal, commit, command);
  if (departures.length === 0 || run.result !== "passed" || first?.result === "passed")
    return { ...run, reliance: null };
  const waived =
    goal.in_place || goal.protection_waived || (await areFirstTests(repository, standard, departures, command));
  const { patch } = await repository.change(strict, commit);
  return { ...run, reliance: { departures, waived, patch } };
}

export function heldAsProtected(job: Job, todo: Todo, { approved }: Standard, { departures, patch }: Reliance): Block {
  job.evidence.push({ kind: "diff", name: "protected.diff", content: job.secrets.redact(patch), explains: true });
  const names = someOf(departures.map(({ path, status }) => `${path} (${status})`));
  const said = `The check passes only with the agent's changes to protected files: ${names}.`;
  return {
    outcome: "blocked",
    finished: true,
    detail: `${said}\nUnless the owner approves them, it must pass with those files as in commit ${approved.slice(0, 12)}.`,
    gate: {
      kind: "protected",
      question: `${said} Make these versions yours?`,
      holds: "todos",
      blocks: [todo.id],
      files: departures.map(versionOf),
    },
  };
}
