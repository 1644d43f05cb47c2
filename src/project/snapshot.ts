// Turns what is in a workspace into a commit, so that it is safe whatever happens next.

import type { Secrets } from "../boundary/secrets.ts";
import { isFilterFailure } from "../git/git.ts";
import type { Workspace, WorkspaceSnapshot } from "../git/workspace.ts";
import type { Change } from "../kernel/change.ts";
import type { Todo, Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { someOf } from "../kernel/text.ts";
import { type Block, type Failure, failed } from "../kernel/verdict.ts";
import type { ProjectRuntime } from "./runtime.ts";

export interface Snapshot {
  commit: string;
  /** The commit's first parent. */
  base: string;
  change: Change;
}

interface Reader {
  rt: ProjectRuntime;
  secrets: Secrets;
}

/** The verdict on a turn whose files could not be read. */
type Unread = (Failure | Block) & { detail: string };

/** The snapshot's commit, or null if it changes nothing. */
export const changedCommit = ({ commit, change }: Snapshot): string | null => (change.files.length > 0 ? commit : null);

/** The work of a todo that brings in the owner's commits has those as a second parent. */
export function commitWork(
  rt: ProjectRuntime,
  turn: Turn,
  todo: Todo,
  tree: string,
  parent: string,
  message: string,
): Promise<string> {
  const agentId = (turn.mode === "review" && todo.review?.author) || turn.agent_id;
  const author = { name: `${agentId} (LoopX)`, email: "loopx@localhost" };
  return rt.repository.commit(tree, todo.merges ? [parent, todo.merges] : [parent], message, author);
}

/** Why a turn fails whose snapshot lacks some of its changes. Null if it lacks none. */
export function whyWithheld({ withheld }: Pick<WorkspaceSnapshot, "withheld">): Failure | null {
  const { unfiltered = [], secret = [] } = withheld ?? {};
  const reasons = [
    secret.length > 0 &&
      `The changes to ${someOf(secret)} were left out, since they add a secret. Read it from the environment instead.`,
    unfiltered.length > 0 &&
      `The changes to ${someOf(unfiltered)} were left out, since files would be stored without a git filter that the ` +
        "project requires, such as git-crypt or LFS. A file keeps its filter, also when it moves, and a filter that is " +
        "not set up allows no change.",
  ];
  const detail = reasons.filter(Boolean).join("\n");
  return detail ? failed(secret.length > 0 ? "secret" : "out_of_scope", detail) : null;
}

/** A filter that fails on the owner's own files too is no fault of the turn's. */
async function whyUnreadable(
  { rt, secrets }: Reader,
  workspace: Workspace,
  turn: Turn,
  error: Refusal,
): Promise<Unread> {
  const left = `Its files could not be read, and are left in ${workspace.path}`;
  const detail = `${left}\n${error.message}`;
  const broken = isFilterFailure(error) && (await rt.ownersGit.whyFiltersFail(turn.base));
  if (!broken) return failed("host_error", detail);
  const question = `${secrets.redact(broken)}\nTurn ${turn.id} could not be stored. ${left}\nMend the filter and approve.`;
  return { outcome: "blocked", gate: { cause: { type: "setup_failed" }, question }, finished: false, detail };
}

/** A verdict means that the files could not be read, so the workspace must stay as it is. */
export async function takeSnapshot(
  reader: Reader,
  workspace: Workspace,
  turn: Turn,
  todo: Todo,
  message: string,
): Promise<(Snapshot & Omit<WorkspaceSnapshot, "tree">) | Unread> {
  const { rt, secrets } = reader;
  if (!workspace.isHeldBy(turn.id)) return failed("host_error", "Its workspace was deleted, and its work with it.");
  try {
    const { tree, ...found } = await workspace.snapshot(turn.base, secrets);
    const commit = await commitWork(rt, turn, todo, tree, turn.base, message);
    return { commit, base: turn.base, ...found, change: await rt.repository.change(turn.base, commit) };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "git_failed") throw error;
    return whyUnreadable(reader, workspace, turn, error);
  }
}
