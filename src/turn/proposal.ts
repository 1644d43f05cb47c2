// Works out what an agent itself wants to land, for the validators to look at.

import type { WorkContext } from "../checks/context.ts";
import { Links } from "../git/links.ts";
import type { Repository } from "../git/repository.ts";
import { formatSize } from "../kernel/amounts.ts";
import { type ChangedFile, editsIn, type Proposal, SYMLINK, sameVersion } from "../kernel/change.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import { LIMITS } from "../kernel/limits.ts";
import { isIn } from "../kernel/paths.ts";
import type { Goal, Todo } from "../kernel/records.ts";
import { type Failure, failed } from "../kernel/verdict.ts";
import { workOn } from "../project/history.ts";
import type { Snapshot } from "../project/snapshot.ts";
import { versionsTakenBack } from "./take-back.ts";

/** Following a link costs a run of git, and a message names only so many. */
const MOST_BROKEN_LINKS = 11;

/** What the owner's commits bring in, the owner edited between turns, or LoopX took back for them, is left out. */
export async function proposalOf(
  { rt: { repository }, secrets }: WorkContext,
  goal: Goal,
  todo: Todo,
  work: Snapshot,
  since: string | null,
): Promise<Proposal | Failure> {
  const change = since ? await repository.change(since, work.commit) : work.change;
  const own = await ownPart(repository, goal, todo, work, since, change.files);
  const patch = await repository.patchToScan(since ?? work.base, work.commit, change, own?.touched);
  if (patch === null) {
    const detail = `The change adds over ${formatSize(LIMITS.evidenceBytes)} of text, too much to check.`;
    return failed("out_of_scope", `${detail} Move large outputs to $LOOPX_ARTIFACTS.`);
  }
  const takenBack = await versionsTakenBack(repository, goal, todo, work.base);
  const files = (own?.files ?? change.files).filter((file) => !takenBack.some((each) => sameVersion(each, file)));
  const edits = editsIn(patch).filter(({ path }) => own?.touched.includes(path) ?? true);
  const brokenLinks = await brokenLinksOf(repository, goal, work.commit, files);
  return { goal, todo, files, edits, brokenLinks, findSecrets: secrets.find };
}

/** Null if all of the change is the agent's. `touched` also has the files whose conflicts it had to resolve. */
async function ownPart(
  repository: Repository,
  goal: Goal,
  todo: Todo,
  { commit }: Snapshot,
  since: string | null,
  all: ChangedFile[],
): Promise<{ files: ChangedFile[]; touched: string[] } | null> {
  if (since) {
    const touched = await repository.pathsChangedBy(since, commit, `LoopX-Todo: ${todo.id}`);
    return { files: all.filter(({ path }) => touched.includes(path)), touched };
  }
  if (!todo.merges) return null;
  // The agent's files are those that differ from git's own merge, including any owner's change that it dropped.
  const { tree, conflicts } = await workOn(repository, todo, todo.merges, goal.tip);
  const files = (await repository.files(tree, commit)).filter(({ path }) => !conflicts.includes(path));
  return { files, touched: [...conflicts, ...files.map(({ path }) => path)] };
}

/** The changed symbolic links that could lead to something for the check, and to something else for the owner. */
async function brokenLinksOf(
  repository: Repository,
  goal: Goal,
  commit: string,
  files: ChangedFile[],
): Promise<string[]> {
  // In the owner's own folder, a link leads where it did for the check.
  const changed = isolationRulesOf(goal).sharesFolder ? [] : files.filter(({ mode }) => mode === SYMLINK);
  if (changed.length === 0) return [];
  const links = await Links.of(repository, commit);
  const broken: string[] = [];
  for (const { path, oid } of changed) {
    const target = (await repository.read(commit, path)) ?? "";
    // An absolute link of the owner's leads to the same place when it is moved.
    if (target.startsWith("/") && files.some(({ before }) => before.mode === SYMLINK && before.oid === oid)) continue;
    const end = await links.endOf(path);
    const isUnder = (folders: string[]): boolean => folders.some((folder) => isIn(folder, end ?? ""));
    // The owner's checkout has what --copy and --link bring. A link to nothing at all leads nowhere for the check too.
    const isSound =
      end !== null && (isUnder([...goal.copy, ...goal.link]) || !(isUnder(goal.cache) || (await links.isIgnored(end))));
    if (!isSound && broken.push(`${path} → ${target}`) === MOST_BROKEN_LINKS) break;
  }
  return broken;
}
