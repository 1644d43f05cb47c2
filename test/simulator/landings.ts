// What must be true of all that lands or is called done, judged by what the fake git and processes really saw.
import { filesOf } from "../../src/kernel/gates.ts";
import type { Goal, Todo, Turn } from "../../src/kernel/records.ts";
import { authorOf, type Files, isTest } from "./project.ts";
import { byId, gateHolding, isLive, openGatesOn, type Rows } from "./rows.ts";
import { passes } from "./suite.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

export function checkLandings(world: World, before: Rows, after: Rows): void {
  for (const [at, was] of before.turns.entries()) {
    const turn = after.turns[at];
    if (!turn || !isLive(was) || isLive(turn)) continue;
    if (turn.commit === null && turn.outcome !== "done") continue;
    const [goal, todo] = [byId(before.goals, turn.goal_id), byId(before.todos, turn.todo_id)];
    must(!was.stop_requested && todo.status === "running", "cancelled or stopped work never lands", turn);
    must(!gateHolding(before, todo), "nothing held by a gate lands", turn);
    if (turn.commit) checkChange(world, goal, todo, turn, turn.commit);
  }
  for (const [at, todo] of after.todos.entries()) {
    if (todo.status === "done" && before.todos[at]?.status !== "done") checkDone(world, todo);
  }
  for (const was of before.goals) checkGoal(world, was, byId(after.goals, was.id), after);
}

function checkChange(world: World, goal: Goal, todo: Todo, turn: Turn, commit: string): void {
  const { git, rows, seen } = world;
  must(git.parentsOf(commit)[0] === goal.tip, "work lands on the tip that it was checked on", turn);
  const landed = git.filesOf(commit);
  const isGreen = goal.check === null || goal.check_at_tip !== "green" || passes(goal.check, landed);
  must(isGreen, "nothing lands that breaks the goal's check", turn);
  for (const { path, oid } of git.diff(goal.tip, commit)) {
    const content = landed[path];
    if (todo.merges && content === git.filesOf(todo.merges)[path]) continue;
    const about = { path, content, turn };
    must(!/^<{7} |ghp_/m.test(content ?? ""), "no secret or conflict lands", about);
    const inScope = [goal.scope, todo.scope].every(
      (scope) => scope.length === 0 || scope.some((top) => path.startsWith(top)),
    );
    must(inScope, "nothing lands outside the scope", about);
    const asks = goal.ask_before.some((top) => path.startsWith(top));
    must(!asks || isApproved(rows, goal, path, oid), "what the owner asked to see lands only if approved", about);
    const author = rows.turns.find(({ id }) => id === authorOf(content));
    if (author) {
      must(author.mode !== "plan", "nothing that a planning turn changes is kept or lands", about);
      must(author.mode !== "inspect", "nothing that an inspector does lands", about);
      // A refused change goes back to the version that the owner approved, whoever wrote that.
      const isRestored = goal.refused.includes(path) && todo.approvals.some((file) => file.oid === oid);
      must(
        (author.todo_id === todo.id || isRestored) && author.mode !== "review",
        "only a todo's own work lands",
        about,
      );
      must(author.reason !== "lease_expired", "work whose lease ended never lands", about);
    }
    if (goal.reviewer === null) continue;
    const reviews = seen.approvals.filter((each) => each.todoId === todo.id && each.diff.includes(`/${path}\n`));
    const isRead = reviews.some(({ diff }) => content === undefined || diff.includes(`+${content}\n`));
    must(isRead, "nothing lands unreviewed", about);
  }
}

function isApproved({ gates }: Rows, goal: Goal, path: string, oid: string): boolean {
  return gates
    .filter((gate) => gate.goal_id === goal.id && gate.kind === "safety" && gate.status === "approved")
    .some((gate) => filesOf(gate).some((file) => file.path === path && file.oid === oid));
}

/** The tip, with each test that an agent changed on this goal as the owner last approved it. */
function withOwnersTests({ git, rows, seen }: World, goal: Goal): Files {
  const files = { ...git.filesOf(goal.tip) };
  const approved = rows.gates
    .filter((gate) => gate.goal_id === goal.id && gate.kind === "protected" && gate.status === "approved")
    .flatMap(filesOf);
  const accepted = seen.accepted.get(goal.id)?.map((tip) => git.filesOf(tip)) ?? [];
  for (const { path } of git.diff(goal.base, goal.tip)) {
    if (!isTest(path) || accepted.some((tip) => tip[path] === files[path])) continue;
    if (seen.undone.has(`${goal.id} ${path} ${files[path]}`)) continue;
    const version = approved.findLast((file) => file.path === path);
    const owners = version ? git.blob(version.oid) : (accepted.at(-1) ?? git.filesOf(goal.base))[path];
    if (owners === undefined) delete files[path];
    else files[path] = owners;
  }
  return files;
}

function checkDone(world: World, todo: Todo): void {
  const { git, rows, seen } = world;
  const goal = byId(rows.goals, todo.goal_id);
  const passed = todo.check === null || seen.passed.has(`${todo.check} on ${git.treeOf(goal.tip)}`);
  must(passed, "nothing is done unless its check passed on what landed", todo);
  if (!todo.verified) return;
  const isOwners = todo.check !== null && todo.check_by_owner && seen.failed.has(todo.check);
  const isProven = isOwners && passes(todo.check ?? "", withOwnersTests(world, goal));
  must(isProven, "verified means red to green with the owner's tests", todo);
}

function checkGoal(world: World, was: Goal, goal: Goal, rows: Rows): void {
  const happenings = rows.newEvents.filter((event) => event.goal_id === goal.id).map((event) => event.happening);
  const moves = happenings.flatMap((each) => ("commit" in each && each.type !== "goal_merged" && each.commit) || []);
  const isSync = happenings.some(({ type }) => type === "goal_synced");
  must(isSync || goal.tip === (moves.at(-1) ?? was.tip), "the tip moves only with its receipt", goal);
  const replaced = happenings.find((each) => each.type === "goal_synced")?.replaced;
  must(world.git.isAncestor(was.tip, replaced ?? goal.tip), "nothing that landed is lost", goal);
  for (const { path } of replaced ? world.git.diff(replaced, goal.tip) : []) {
    const isOwners = world.git.filesOf(replaced ?? "")[path] === world.git.filesOf(was.base)[path];
    must(isOwners, "nothing that landed is lost", { goal, path });
  }
  if (happenings.some(({ type }) => type === "turn_undone")) {
    const [base, before, after] = [was.base, was.tip, goal.tip].map((commit) => world.git.filesOf(commit));
    for (const { path } of world.git.diff(was.tip, goal.tip))
      if (before[path] === base[path]) world.seen.undone.add(`${goal.id} ${path} ${after[path]}`);
  }
  const done = happenings.find((each) => each.type === "goal_done");
  if (!done) return;
  if (done.by === "owner") world.seen.accepted.set(goal.id, [...(world.seen.accepted.get(goal.id) ?? []), goal.tip]);
  const files = done.by === "owner" ? world.git.filesOf(goal.tip) : withOwnersTests(world, goal);
  const isProven = goal.check === null || passes(goal.check, files);
  must(
    isProven && !goal.standing && openGatesOn(rows, goal.id).length === 0,
    "a goal is done only when it may be",
    goal,
  );
}
