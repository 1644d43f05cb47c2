// What must be true of all that lands or is called done, judged by what the fake git and processes really saw.
import { filesOf, type Gate } from "../../src/kernel/gates.ts";
import type { Goal, Todo, Turn } from "../../src/kernel/records.ts";
import { checkMessages } from "./messages.ts";
import { authorOf, type Files, isTest } from "./project.ts";
import { byId, type End, endsIn, gateHolding, isLive, openGatesOn, type Rows } from "./rows.ts";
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
  for (const end of endsIn(before, after)) checkEnd(world, end, after);
}

function checkChange(world: World, goal: Goal, todo: Todo, turn: Turn, commit: string): void {
  const { git, rows, seen } = world;
  must(git.parentsOf(commit)[0] === goal.tip, "work lands on the tip that it was checked on", turn);
  checkMessages([git.show(commit)]);
  const landed = git.filesOf(commit);
  const unplaced = seen.unplaced.get(todo.id);
  const isGreen = goal.check === null || goal.check_at_tip !== "green" || passes(goal.check, landed);
  must(isGreen, "nothing lands that breaks the goal's check", turn);
  for (const { path, oid } of git.diff(goal.tip, commit)) {
    const content = landed[path];
    if (todo.merges && content === git.filesOf(todo.merges)[path]) continue;
    const about = { path, content, turn };
    must(!/^<{7} |ghp_/m.test(content ?? ""), "no secret or conflict lands", about);
    // A refused change goes back to the version that the owner approved, whoever wrote that and wherever it is.
    const isOwners = isApproved(rows, goal, "protected", path, oid) || git.filesOf(goal.approved)[path] === content;
    const isRestored = isOwners && wasRefused(rows, goal, path);
    const inScope = [goal.scope, todo.scope].every(
      (scope) => scope.length === 0 || scope.some((top) => path.startsWith(top)),
    );
    must(inScope || isRestored, "nothing lands outside the scope", about);
    const asks = goal.ask_before.some((top) => path.startsWith(top));
    must(
      !asks || isRestored || isApproved(rows, goal, "safety", path, oid),
      "what the owner asked to see lands only if approved",
      about,
    );
    const author = rows.turns.find(({ id }) => id === authorOf(content));
    if (author) {
      must(author.mode !== "plan", "nothing that a planning turn changes is kept or lands", about);
      must(author.mode !== "inspect", "nothing that an inspector does lands", about);
      const isPutBack = unplaced !== undefined && git.filesOf(unplaced)[path] === content;
      must(
        (author.todo_id === todo.id || isRestored || isPutBack) && author.mode !== "review",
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

function wasRefused({ gates }: Rows, goal: Goal, path: string): boolean {
  const refusals = gates.filter(({ goal_id, status }) => goal_id === goal.id && /answered|rejected/.test(status));
  return goal.refused.includes(path) || refusals.flatMap(filesOf).some((file) => file.path === path);
}

function isApproved({ gates }: Rows, goal: Goal, kind: Gate["kind"], path: string, oid: string): boolean {
  return gates
    .filter((gate) => gate.goal_id === goal.id && gate.kind === kind && gate.status === "approved")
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
    if (seen.byHand.has(`${goal.id} ${path} ${files[path]}`)) continue;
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
  must(isProven, "verified means red to green with the owner's tests", {
    todo: todo.id,
    isOwners,
    tip: git.filesOf(goal.tip),
    owners: withOwnersTests(world, goal),
  });
}

function checkGoal(world: World, was: Goal, goal: Goal, rows: Rows): void {
  const happenings = rows.newEvents.filter((event) => event.goal_id === goal.id).map((event) => event.happening);
  const moves = happenings.flatMap((each) => ("commit" in each && each.type !== "goal_merged" && each.commit) || []);
  const isSync = happenings.some(({ type }) => type === "goal_synced");
  must(isSync || goal.tip === (moves.at(-1) ?? was.tip), "the tip moves only with its receipt", goal);
  for (const each of happenings) if (each.type === "goal_merged") checkMessages([world.git.show(each.commit)]);
  const { replaced, source } = happenings.find((each) => each.type === "goal_synced") ?? {};
  must(world.git.isAncestor(was.tip, replaced ?? goal.tip), "nothing that landed is lost", goal);
  // What an adoption may change is in adoptions.ts.
  for (const { path } of replaced && !source ? world.git.diff(replaced, goal.tip) : []) {
    const isOwners = world.git.filesOf(replaced ?? "")[path] === world.git.filesOf(was.base)[path];
    must(isOwners, "nothing that landed is lost", { goal, path });
  }
  if (happenings.some(({ type }) => type === "turn_undone")) {
    const { git } = world;
    const [base, before, after] = [git.filesOf(was.base), git.filesOf(was.tip), git.filesOf(goal.tip)];
    for (const { path } of world.git.diff(was.tip, goal.tip))
      if (before[path] === base[path]) world.seen.byHand.add(`${goal.id} ${path} ${after[path]}`);
  }
}

function checkEnd(world: World, { goal, by, isAgain }: End, rows: Rows): void {
  // Its pull request's merge ends a goal, whatever has become of its tip.
  if (goal.publication?.state === "merged" && isAgain) return;
  const isAccepted = by === "people" || goal.done_by === "owner";
  if (isAccepted) world.seen.accepted.set(goal.id, [...(world.seen.accepted.get(goal.id) ?? []), goal.tip]);
  const files = isAccepted ? world.git.filesOf(goal.tip) : withOwnersTests(world, goal);
  const isProven = goal.check === null || passes(goal.check, files);
  must(
    isProven && !goal.standing && openGatesOn(rows, goal.id).length === 0,
    "a goal is done only when it may be",
    goal,
  );
}
