// What the owner does to `loopx/<goal>` with git, and tells LoopX nothing of.
import type { Goal } from "../../src/kernel/records.ts";
import { noteBranchChange, noteReset } from "./adoptions.ts";
import { SECOND } from "./clock.ts";
import { THE_OWNER } from "./git.ts";
import { call } from "./runtime.ts";
import type { World } from "./world.ts";

/** Returns the branch's new commit, or nothing if the owner gives up. */
type Change = (world: World, old: string) => string | undefined;

const commitOn: Change = (world, old) => {
  const { git, random } = world;
  const name = world.newFeature();
  const edit = random.pick([
    {},
    {},
    { "src/shared": name },
    { "src/shared": name },
    { "src/base": "broken" },
    { "test/base.test": `strict ${name}` },
  ]);
  // Nobody else touches this file, so it shows where the commit has got to.
  const files = { ...git.filesOf(old), ...edit, [`src/mine-${name}`]: "The owner's." } as Record<string, string>;
  return git.commitBy(THE_OWNER, git.store(files), [old], "The owner's fix");
};

const squash: Change = ({ git }, old) => {
  const fork = git.mergeBase(old, git.head);
  return fork === old ? undefined : git.commitBy(THE_OWNER, old, [fork], "The owner's squash");
};

const rebase: Change = ({ git }, old) => {
  if (git.isAncestor(git.head, old) || git.isAncestor(old, git.head)) return undefined;
  let tip = git.head;
  for (const { id, parents, message, author } of git.log(git.head, old)) {
    const { tree, conflicts } = git.mergeFrom(`${id}^`, tip, id);
    if (parents.length > 1 || conflicts.length > 0) return undefined;
    tip = git.commit(tree, [tip], message, author, THE_OWNER.email);
  }
  return tip;
};

const resetBack: Change = ({ git }, old) => (git.isAncestor(old, git.head) ? undefined : git.parentsOf(old)[0]);

function changing(change: Change) {
  return async (world: World, { id: goal_id }: Goal): Promise<unknown> => {
    const { git, random } = world;
    const name = `loopx/${goal_id}`;
    const old = git.branches.get(name);
    const commit = old && change(world, old);
    if (!old || !commit || commit === old) return;
    world.count("owner's branch", change.name);
    world.trace(`the owner moves ${name} from ${old.slice(0, 7)} to ${commit.slice(0, 7)}: ${change.name}`);
    git.moveBranch(name, commit);
    if (change === resetBack) noteReset(world, goal_id, old, commit);
    else noteBranchChange(world, goal_id, old, commit, change === commitOn);
    return random.pick<() => unknown>([
      () => {},
      () => call(world, "turn run-once", { goal_id }),
      () => call(world, "turn run-once", { goal_id }),
      () => call(world, "goal sync", { goal_id }),
      () => call(world, "goal merge", { goal_id, yes: true, squash: random.chance(0.5) }),
    ])();
  };
}

/** LoopX cannot move the branch meanwhile, so it lags, and a commit on it misses what has landed since. */
async function checkOut(world: World, goal: Goal): Promise<void> {
  const { git, clock, random } = world;
  git.checkedOut.add(`loopx/${goal.id}`);
  world.trace(`the owner checks out loopx/${goal.id}`);
  await clock.sleep(random.between(SECOND, 5 * SECOND));
  if (!world.calm && random.chance(0.6)) await changing(commitOn)(world, goal);
  git.checkedOut.delete(`loopx/${goal.id}`);
}

/** Each with how often it happens. */
export const BRANCH_MOVES = {
  "commit on the branch": [0.6, changing(commitOn)],
  "squash the branch": [0.5, changing(squash)],
  "rebase the branch": [
    0.3,
    (world, goal) => {
      world.git.commitAsOwner({ ...world.git.filesOf(world.git.head), "src/owners": world.newFeature() });
      return changing(rebase)(world, goal);
    },
  ],
  "reset the branch back": [0.4, changing(resetBack)],
  "check out the branch": [0.4, checkOut],
} satisfies Record<string, [number, (world: World, goal: Goal) => Promise<unknown>]>;
