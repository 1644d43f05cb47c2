// What must be true of the owner's word and history, judged by what agents were really told.
import { filesOf } from "../../src/kernel/gates.ts";
import type { Goal, Turn } from "../../src/kernel/records.ts";
import { byId, isLive, type Rows } from "./rows.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

export function checkPromises(world: World, before: Rows, after: Rows): void {
  for (const was of before.turns.filter(isLive)) {
    const turn = byId(after.turns, was.id);
    if (turn.commit === null && turn.outcome !== "done") continue;
    const [goal, todo] = [byId(before.goals, turn.goal_id), byId(before.todos, turn.todo_id)];
    const brief = world.seen.briefs.findLast((each) => each.todo.id === todo.id && !each.review);
    const isCurrent = brief?.todo.text === todo.text && brief.goal.objective === goal.objective;
    // The owner may hand in a claim whose agent never read it.
    must(isCurrent || !world.seen.worked.has(turn.id), "nothing lands under words that no agent has seen", turn);
    if (turn.commit) checkRefusals(world, goal, turn, turn.commit);
  }
  for (const { actor, goal_id, happening } of after.newEvents) {
    if (happening.type === "goal_synced" && !happening.source && (actor === "owner" || happening.replaced)) {
      const { base } = byId(before.goals, goal_id ?? "");
      // A commit that was dropped before LoopX saw the owner rebase onto it is one more of theirs on the goal's branch.
      const onBranch = world.seen.branchChanges
        .flatMap(({ commit }) => world.git.log(base, commit))
        .map(({ id }) => id);
      const strays = world.git
        .log(happening.commit, happening.tip)
        .filter(({ id }) => world.git.owners.has(id) && !onBranch.includes(id));
      must(strays.length === 0, "a sync leaves out the commits that the owner dropped", strays);
    }
  }
  for (const { goal_id, wait } of after.todos) {
    const longest = byId(after.goals, goal_id).max_wait_ms ?? Infinity;
    must((wait?.timeout_ms ?? 0) <= longest, "no wait is longer than the owner allows", wait);
  }
}

function checkRefusals({ git, rows }: World, goal: Goal, turn: Turn, commit: string): void {
  const decided = rows.gates.filter(
    (gate) => gate.goal_id === goal.id && gate.kind === "protected" && gate.decided_by === "owner",
  );
  for (const { path, oid } of goal.protection_waived ? [] : git.diff(goal.tip, commit)) {
    const about = decided.filter((gate) => filesOf(gate).some((file) => file.path === path && file.oid === oid));
    const isRefused = about.length > 0 && about.every((gate) => gate.status !== "approved");
    must(!isRefused, "a refused change to a test never lands", { path, turn });
  }
}
