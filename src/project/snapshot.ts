// Turns what is in a workspace into a commit, so that it is safe whatever happens next.

import type { Secrets } from "../boundary/secrets.ts";
import type { Workspace, WorkspaceSnapshot } from "../git/workspace.ts";
import type { Change } from "../kernel/change.ts";
import type { Todo, Turn } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { clip, oneLine, plain, someOf } from "../kernel/text.ts";
import { type Failure, failed } from "../kernel/verdict.ts";
import type { ProjectRuntime } from "./runtime.ts";

export interface Snapshot {
  commit: string;
  /** The commit's first parent. */
  base: string;
  change: Change;
}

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

export function commitMessage(turn: Turn, todo: Todo, summary: string | null): string {
  const trailers = `LoopX-Goal: ${turn.goal_id}\nLoopX-Todo: ${todo.id}\nLoopX-Turn: ${turn.id}\n`;
  const title = turn.reworded ? `Work on ${todo.id}, from before the owner's edit` : todo.text.trim().split("\n")[0];
  const subject = oneLine(title ?? "", 72);
  return plain([subject, summary && clip(summary, 2000), trailers].filter(Boolean).join("\n\n"));
}

export function describeUnfiltered(paths: string[]): string {
  return (
    `The changes to ${someOf(paths)} were left out, since files would be stored without a git filter that the project ` +
    "requires, such as git-crypt or LFS. No filter may be taken off a file, and one that is not set up allows no change."
  );
}

/** A failure means that the files could not be read, so the workspace must stay as it is. */
export async function takeSnapshot(
  { rt, secrets }: { rt: ProjectRuntime; secrets: Secrets },
  workspace: Workspace,
  turn: Turn,
  todo: Todo,
  message: string,
): Promise<(Snapshot & Omit<WorkspaceSnapshot, "tree">) | Failure> {
  if (!workspace.isHeldBy(turn.id)) return failed("host_error", "Its workspace was deleted, and its work with it.");
  try {
    const { tree, ...found } = await workspace.snapshot(turn.base, secrets);
    const commit = await commitWork(rt, turn, todo, tree, turn.base, message);
    return { commit, base: turn.base, ...found, change: await rt.repository.change(turn.base, commit) };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "git_failed") throw error;
    return failed("host_error", `Its files could not be read, and are left in ${workspace.path}\n${error.message}`);
  }
}
