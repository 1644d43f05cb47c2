// Takes the changes that the owner refused out of the files that a turn starts from.

import { type ProtectedChange, protectionFor, refusedChanges, strictCommit } from "../checks/protection.ts";
import type { Repository } from "../git/repository.ts";
import type { FileVersion, Goal, Todo } from "../kernel/records.ts";
import type { StartingFiles } from "../project/isolation/isolation.ts";

async function refusedIn(repository: Repository, goal: Goal, todo: Todo, commit: string): Promise<ProtectedChange[]> {
  if (goal.refused.length === 0) return [];
  const rules = await protectionFor(repository, goal, todo);
  return refusedChanges(repository, rules, commit, [goal.check ?? "", todo.check ?? ""]);
}

/** What a commit's files become when the changes that the owner refused are taken out of them. */
export async function versionsTakenBack(
  repository: Repository,
  goal: Goal,
  todo: Todo,
  commit: string,
): Promise<FileVersion[]> {
  return (await refusedIn(repository, goal, todo, commit)).map(({ strict }) => strict);
}

export async function withoutRejectedChanges(
  repository: Repository,
  goal: Goal,
  todo: Todo,
  { base, kept }: StartingFiles,
): Promise<StartingFiles> {
  if (todo.rejected.length === 0) return { base, kept };
  const isRejected = ({ path }: { path: string }): boolean => todo.rejected.includes(path);
  const commit = kept ? await repository.commit(kept.tree, [base], "Kept work\n") : base;
  // A protected file goes back to the approved version, since an earlier turn may have landed the refused one.
  const refused = (await refusedIn(repository, goal, todo, commit)).filter(isRejected);
  const others = (await repository.files(commit, base)).filter(
    (file) => isRejected(file) && !refused.some(({ path }) => path === file.path),
  );
  const tree = await strictCommit(repository, await repository.amend(commit, others), refused);
  return { base, kept: { tree, conflicts: kept?.conflicts ?? [] } };
}
