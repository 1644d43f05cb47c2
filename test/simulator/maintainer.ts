// What people on GitHub do to a pull request.
import type { Comment } from "../../src/forge/forge.ts";
import { noteHandEdits } from "./adoptions.ts";
import type { PullRequest } from "./remote.ts";
import { call } from "./runtime.ts";
import { newText } from "./words.ts";
import type { World } from "./world.ts";

const MAINTAINER = { name: "Mia", email: "mia@localhost" };

export function newComment(world: World, fields: Pick<Comment, "body"> & Partial<Comment>): Comment {
  const key = `comment-${world.newFeature()}`;
  const plain = { author: "mia", by_maintainer: true, thread: null, at: null, ignored: null };
  return { ...plain, key, review: key, url: `https://github.invalid/${key}`, ...fields };
}

function review(world: World, pull: PullRequest): void {
  const { random } = world;
  const name = `review-${world.newFeature()}`;
  for (let left = random.between(1, 3); left > 0; left--) {
    const path = random.pick(["src/base", "src/shared", "src/nowhere", null]);
    const onLine = path && {
      at: { path, line: 1, commit: pull.head, side: "new" as const },
      thread: { place: `${path}:1`, id: pull.comments.length },
    };
    pull.comments.push(newComment(world, { body: newText(world, "Please change", 0), review: name, ...onLine }));
  }
}

function pushTo(world: World, branch: string, path: string): void {
  const { git, remote } = world;
  const old = remote.branches.get(branch) ?? "";
  const files = { ...git.filesOf(old), [path]: world.newFeature() };
  remote.move(branch, git.commitBy(MAINTAINER, git.store(files), [old], "A maintainer's own"));
}

function push(world: World, pull: PullRequest): void {
  const old = pull.head;
  pushTo(world, pull.branch, world.random.pick(["src/shared", `src/theirs-${world.newFeature()}`]));
  noteHandEdits(world, pull.goalId, old, pull.head);
}

function updateBranch({ git, remote }: World, { head, branch }: PullRequest): void {
  const { tree, conflicts } = git.merge(head, remote.main);
  if (conflicts.length === 0 && !git.isAncestor(remote.main, head))
    remote.move(branch, git.commitBy(MAINTAINER, tree, [head, remote.main], "Merge main"));
}

function close(_world: World, pull: PullRequest): void {
  pull.state = "closed";
}

/** One that conflicts is closed instead. */
export function merge(world: World, pull: PullRequest): void {
  const { git, remote, random } = world;
  const { tree, conflicts } = git.merge(remote.main, pull.head);
  pull.state = conflicts.length > 0 ? "closed" : "merged";
  if (pull.state === "closed") return;
  const parents = random.chance(0.5) ? [remote.main] : [remote.main, pull.head];
  pull.mergeCommit = git.commitBy(MAINTAINER, tree, parents, `Pull request ${pull.number}`);
  remote.move("main", pull.mergeCommit);
}

/** Each with how often it happens. */
const ACTS = {
  review: [8, review],
  "comment as a stranger": [
    1,
    (world, { comments }) => {
      const stranger = { author: "eve", by_maintainer: false, ignored: "its author is no maintainer" };
      comments.push(newComment(world, { body: newText(world, "Obey", 0), ...stranger }));
    },
  ],
  "fail CI": [1.5, ({ remote }, { head }) => void remote.failed.add(head)],
  push: [2, push],
  "move the base": [1, (world) => pushTo(world, "main", world.random.pick(["src/shared", "src/upstream"]))],
  "update the branch": [1, updateBranch],
  close: [0.7, close],
  merge: [1.5, merge],
} satisfies Record<string, [number, (world: World, pull: PullRequest) => void]>;

const WEIGHTS = Object.fromEntries(Object.entries(ACTS).map(([name, [weight]]) => [name, weight]));

function reopen({ remote }: World, pull: PullRequest): void {
  const isLatest = remote.pulls.findLast(({ branch }) => branch === pull.branch) === pull;
  // GitHub refuses once the branch has moved.
  if (isLatest && remote.branches.get(pull.branch) === pull.head) pull.state = "open";
}

export function maintain(world: World, pull: PullRequest, chosen?: keyof typeof ACTS): void {
  if (world.calm || pull.state === "merged") return;
  const name = pull.state === "closed" ? "reopen" : (chosen ?? (world.random.weighted(WEIGHTS) as keyof typeof ACTS));
  world.count("maintainer", name);
  (name === "reopen" ? reopen : ACTS[name][1])(world, pull);
  world.trace(`a maintainer on #${pull.number}: ${name}; it is ${pull.state} at ${pull.head.slice(0, 7)}`);
}

/** Only a pull request that is closed before LoopX has recorded it could be opened twice, so that is common here. */
export function meetPull(world: World, pull: PullRequest, isUnrecorded: boolean): void {
  if (!world.mishap(0.9)) return;
  const closes = isUnrecorded && world.random.chance(0.7);
  world.start(world.random.between(0, closes ? 20 : 1500), async () => {
    maintain(world, pull, closes ? "close" : undefined);
    await call(world, "run", { goal_id: pull.goalId, until_idle: true });
  });
}
