// What must be true of other people's commits on a goal's branch, judged by what they really did with git.
import type { EventData } from "../../src/kernel/events.ts";
import type { Goal, Turn } from "../../src/kernel/records.ts";
import type { Process } from "./process.ts";
import { isTest } from "./project.ts";
import { byId, type Rows } from "./rows.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

/** The owner has moved a goal's branch from `old` to `commit`. */
export interface BranchChange {
  goalId: string;
  old: string;
  commit: string;
  /** The file that only this commit adds. A squash or a rebase has none. */
  mark: string | undefined;
  /** Processes with a higher pid began after it. */
  lastPid: number;
  /** Set once the tip need not have it: the owner has taken it back, or it could not go in as it is. */
  isExcused: boolean;
  isAdopted: boolean;
}

type Synced = Extract<EventData, { type: "goal_synced" }>;

export function noteHandEdits({ git, seen }: World, goalId: string, from: string, to: string): void {
  for (const { path } of git.diff(from, to)) seen.byHand.add(`${goalId} ${path} ${git.filesOf(to)[path]}`);
}

export function noteBranchChange(world: World, goalId: string, old: string, commit: string, isEdit: boolean): void {
  const { git, seen, lastPid } = world;
  if (isEdit) noteHandEdits(world, goalId, old, commit);
  const mark = isEdit ? git.diff(old, commit).find(({ path }) => path.startsWith("src/mine-"))?.path : undefined;
  seen.branchChanges.push({ goalId, old, commit, mark, lastPid, isExcused: false, isAdopted: false });
}

export function noteReset(world: World, goalId: string, old: string, commit: string): void {
  const { git, seen, rows } = world;
  noteHandEdits(world, goalId, old, commit);
  seen.resets.add(`${goalId} ${commit}`);
  // The owner may take back a commit of their own, but no agent's that has landed.
  const isOwn = !git.show(old).byLoopx || !git.isAncestor(commit, byId(rows.goals, goalId).tip);
  if (isOwn) noteBranchChange(world, goalId, old, commit, false);
  for (const change of seen.branchChanges) if (change.goalId === goalId) change.isExcused = true;
}

/** For a commit that the owner has dropped, or that a todo is to put back. It may hold their changes to a branch. */
export function excuseChangesIn({ git, seen }: World, commit: string): void {
  const paths = git.diff(`${commit}^`, commit).map(({ path }) => path);
  for (const change of seen.branchChanges) if (paths.includes(change.mark ?? "")) change.isExcused = true;
}

export function checkAdoptions(world: World, process: Process, before: Rows, after: Rows): void {
  const owedTo = (goalId: string | null): BranchChange[] =>
    world.seen.branchChanges.filter(
      (change) => change.goalId === goalId && change.lastPid < process.runner.pid && !change.isExcused,
    );
  for (const turn of after.turns.slice(before.turns.length))
    for (const change of owedTo(turn.goal_id)) checkClaim(world, turn, change);
  for (const { goal_id, actor, happening } of after.newEvents) {
    if (goal_id && happening.type === "goal_synced" && happening.source) {
      const [was, goal] = [byId(before.goals, goal_id), byId(after.goals, goal_id)];
      world.count("adoption", `${happening.source}${happening.replaced ? ", rewritten" : ""}`);
      if (happening.source === "branch") checkIsOwners(world, goal);
      checkApproved(world, was, goal);
      checkWorkStays(world, was, goal, happening, after.todos.slice(before.todos.length));
    }
    // A pull request has only what was pushed to it.
    if (happening.type !== "goal_merged" || actor !== "owner") continue;
    for (const change of owedTo(goal_id).filter(({ mark }) => mark)) {
      world.count("merge", "after a commit of the owner's");
      const isIn = (change.mark ?? "") in world.git.filesOf(happening.commit);
      must(isIn, "the owner's commit on the branch is in what is merged", change);
    }
  }
}

const mainLines = ({ git, remote }: World): string[] => [...git.reflog, ...remote.reflog];

function checkClaim(world: World, turn: Turn, change: BranchChange): void {
  const { git } = world;
  const { old, commit, mark } = change;
  const isReplaced = !git.isAncestor(old, commit) && git.isAncestor(old, turn.base);
  // What was merged comes back with the main line.
  const isStale = isReplaced && !mainLines(world).some((main) => git.isAncestor(old, main));
  const holds = mark ? mark in git.filesOf(turn.base) : !isStale;
  must(holds, "no turn is claimed on history that the owner has replaced", { change, turn });
}

function checkIsOwners({ git, seen, rows }: World, goal: Goal): void {
  const taken = rows.branches.find(({ goal_id }) => goal_id === goal.id)?.commit ?? "";
  const waiting = seen.branchChanges.filter(({ goalId, isAdopted }) => goalId === goal.id && !isAdopted);
  const newest = waiting.findLastIndex(({ commit }) => commit === taken);
  must(newest >= 0, "a branch that only lags is never adopted", { goal: goal.id, taken });
  for (const change of waiting.slice(0, newest + 1)) {
    change.isAdopted = true;
    // A tip on a newer base than the branch's gets only the owner's difference, and a squash has none.
    if (!change.mark && !git.isAncestor(goal.base, taken)) change.isExcused = true;
  }
}

function checkApproved(world: World, was: Goal, goal: Goal): void {
  const { git, seen } = world;
  const forks = mainLines(world).map((main) => git.filesOf(git.mergeBase(main, goal.tip)));
  for (const { path } of git.diff(was.approved, goal.approved).filter(({ path }) => isTest(path))) {
    const content = git.filesOf(goal.approved)[path];
    const isOwners = seen.byHand.has(`${goal.id} ${path} ${content}`) || forks.some((files) => files[path] === content);
    must(isOwners, "a squash approves no agent's edit of a protected file", { goal: goal.id, path, content });
  }
}

/** Work leaves the tip only if a person changed that file, if it was merged, or if a todo is to put it back. */
function checkWorkStays(world: World, was: Goal, goal: Goal, { source }: Synced, added: Rows["todos"]): void {
  const { git, seen } = world;
  const unplaced = added.find(({ kept }) => kept !== null);
  if (unplaced?.kept) {
    world.count("adoption", "conflicts with what had landed");
    seen.unplaced.set(unplaced.id, unplaced.kept);
    excuseChangesIn(world, unplaced.kept);
  }
  for (const { path } of git.diff(was.tip, goal.tip)) {
    const [old, now] = [git.filesOf(was.tip)[path], git.filesOf(goal.tip)[path]];
    const onBase = git.filesOf(was.base)[path];
    // A file that the owner has reset to the base's version follows that base in a rebase.
    const isReset = seen.byHand.has(`${goal.id} ${path} ${onBase}`) && now === git.filesOf(goal.base)[path];
    const stays =
      old === onBase ||
      isReset ||
      seen.byHand.has(`${goal.id} ${path} ${now}`) ||
      (unplaced?.kept && git.filesOf(unplaced.kept)[path] === old) ||
      mainLines(world).some((main) => git.filesOf(main)[path] === old);
    must(stays, "nothing that landed is lost", { goal: goal.id, source, path, old, now });
  }
}
