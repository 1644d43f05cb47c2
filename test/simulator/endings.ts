// What must be true of every turn as it ends, whether or not its work lands.
import { LIMITS } from "../../src/kernel/limits.ts";
import { isFinished, type Todo, type Turn } from "../../src/kernel/records.ts";
import { HERE } from "./process.ts";
import { authorOf } from "./project.ts";
import { folderAt } from "./repository.ts";
import { byId, gateHolding, isLive, type Rows } from "./rows.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

export function checkEndings(world: World, before: Rows, after: Rows): void {
  for (const was of before.turns.filter(isLive)) {
    const turn = byId(after.turns, was.id);
    if (isLive(turn)) continue;
    const [goal, todo] = [byId(after.goals, turn.goal_id), byId(after.todos, turn.todo_id)];
    must(turn.charged || !world.seen.worked.has(turn.id), "every turn that ran is charged", turn);
    const { attempts, kept } = byId(before.todos, todo.id);
    must(turn.outcome === "failed" || todo.attempts <= attempts, "only a failure counts as an attempt", turn);
    const clashed = [todo.check, goal.check].some(
      (check) => world.seen.clashed.has(`${turn.id} ${check}`) && turn.detail?.includes(`\`${check}\``),
    );
    must(!clashed || turn.reason !== "check_failed", "no turn is blamed for a check that ran beside another", turn);
    if (isFinished(todo)) continue;
    const isReviewOnly = turn.mode === "review" && turn.outcome !== "progress";
    must(!isReviewOnly || kept === null || todo.kept !== null, "work is kept however its turn ends", turn);
    if (turn.kind === "hosted" && !["review", "plan", "inspect"].includes(turn.mode)) checkKept(world, turn, todo);
    const isStuck =
      todo.attempts >= goal.max_attempts ||
      todo.turns >= LIMITS.turnsPerTodo ||
      todo.interruptions >= LIMITS.interruptionsInRow ||
      todo.handoffs >= LIMITS.handoffsPerTodo;
    const isExcused = turn.reason === "stopped" || turn.reason === "rate_limited";
    must(!isStuck || isExcused || gateHolding(after, todo), "no loop escapes", todo);
  }
}

function checkKept(world: World, turn: Turn, todo: Todo): void {
  const { files, holder, users } = folderAt(world, turn.workspace);
  // One that was taken for dead on another machine may still be writing.
  if (holder !== turn.id || users > 0 || turn.runner?.system !== HERE) return;
  const saved = world.git.filesOf(turn.commit ?? todo.kept ?? turn.base);
  for (const [path, content] of Object.entries(files)) {
    must(authorOf(content) !== turn.id || saved[path] === content, "work is kept however its turn ends", {
      path,
      turn,
    });
  }
}
