// How the owner reviews a goal's work, and merges or publishes it.
import type { Goal } from "../../src/kernel/records.ts";
import { BRANCH_MOVES } from "./branch-moves.ts";
import { THE_OWNER } from "./git.ts";
import { call } from "./runtime.ts";
import { newText, saying } from "./words.ts";
import type { World } from "./world.ts";

async function comment(world: World, { id: goal_id, tip }: Goal): Promise<unknown> {
  const { random, git, seen } = world;
  const comments = Array.from({ length: random.between(1, 3) }, () => {
    const path = random.chance(0.5) ? random.pick(Object.keys(git.filesOf(tip))) : undefined;
    return { goal_id, text: newText(world, "Rather do"), place: path && `${path}:1` };
  });
  const onCommit = (): void => {
    saying(world, ...comments.map(({ text }) => ({ kind: "criterion" as const, goal_id, text }))).onCommit();
    seen.comments.push(...comments);
    for (const draft of seen.drafts) if (draft.goalId === goal_id) draft.takenBackAfter ??= world.lastPid;
  };
  const texts = comments.map(({ place, text }) => (place ? `${place} ${text}` : text));
  const review = await call(world, "goal comment", { goal_id, comments: texts }, { onCommit });
  // That leaves the comments open, with no todo to answer them.
  return review && world.mishap(0.25) && call(world, "todo cancel", { todo: review.todo.id });
}

/** `git pull`, and then `git push`. A conflict makes the owner give up. */
function exchange({ git, remote }: World): void {
  if (!git.isAncestor(remote.main, git.head)) {
    const { tree, conflicts } = git.merge(git.head, remote.main);
    if (conflicts.length > 0) return;
    const isBehind = git.isAncestor(git.head, remote.main);
    git.moveHead(isBehind ? remote.main : git.commitBy(THE_OWNER, tree, [git.head, remote.main], "Merge origin"));
  }
  remote.move("main", git.head);
}

function publish(world: World, { id: goal_id }: Goal): Promise<unknown> {
  if (world.random.chance(0.6)) exchange(world);
  return call(world, "goal publish", { goal_id, squash: world.random.chance(0.4), every: "1s" });
}

/** `git merge --squash`, after which LoopX can tell the work only by its content. */
async function squashByHand(world: World, { id: goal_id, tip }: Goal): Promise<unknown> {
  const { git, random } = world;
  const { tree, conflicts } = git.merge(git.head, tip);
  if (conflicts.length > 0 || tree === git.treeOf(git.head)) return;
  world.trace(`the owner squashes ${goal_id} into main`);
  git.commitAsOwner(git.filesOf(tree));
  return random.chance(0.5) ? call(world, "goal sync", { goal_id }) : call(world, "goal merge", { goal_id, yes: true });
}

/** Each with how often it happens. */
export const DELIVERY_MOVES = {
  comment: [0.8, comment],
  publish: [0.5, publish],
  "merge as one commit": [0.4, (world, { id }) => call(world, "goal merge", { goal_id: id, squash: true, yes: true })],
  "squash into main by hand": [0.15, squashByHand],
  ...BRANCH_MOVES,
} satisfies Record<string, [number, (world: World, goal: Goal) => Promise<unknown>]>;
