// No test that passed is broken or lost, judged by what the tests really do on each commit.
import { NO_TURN } from "../../src/checks/context.ts";
import type { Goal, Todo, Turn } from "../../src/kernel/records.ts";
import { misled } from "./check.ts";
import { EXIT, isTest } from "./project.ts";
import { byId, endedTurns, endsIn, type Rows } from "./rows.ts";
import { givesResults, namesThat, type Run, runOf, testsOf } from "./suite.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

export const isRead = (goal: Goal, check: string | null): check is string =>
  check !== null && goal.test_results && givesResults(check);

const countRun = (run: Run): number => namesThat(run, "passed", "failed").length;

/** A trial or a sync that was misled on the owner's tests may never run the tip as it is. */
function wasTipHidden(world: World, { id, check, tip, tests }: Goal): boolean {
  const about = { goal: id, check: check ?? "" };
  return (
    misled(world, { ...about, tree: world.git.treeOf(tip) }) ||
    (!tests?.counts && misled(world, { ...about, turn: NO_TURN }, "outage", "timeout"))
  );
}

export function checkRatchet(world: World, before: Rows, after: Rows): void {
  for (const turn of endedTurns(before, after))
    if (turn.commit) checkLanding(world, byId(before.goals, turn.goal_id), byId(before.todos, turn.todo_id), turn);
  for (const { goal_id, happening } of after.newEvents) {
    if (goal_id === null) continue;
    const goal = byId(after.goals, goal_id);
    if (happening.type === "todo_done" && happening.verified)
      checkNoneVanished(world, goal, byId(after.todos, happening.todo_id).check);
  }
  for (const { goal, isAgain } of endsIn(before, after))
    if (goal.done_by === "check" && !isAgain) checkNoneVanished(world, goal, goal.check);
  for (const [at, goal] of after.goals.entries()) if (goal !== before.goals[at]) checkTotals(world, goal);
}

function checkLanding(world: World, goal: Goal, todo: Todo, turn: Turn): void {
  const { git } = world;
  const { check, tip } = goal;
  if (!isRead(goal, check) || !turn.commit || wasTipHidden(world, goal)) return;
  const [was, now] = [runOf(check, git.filesOf(tip)), runOf(check, git.filesOf(turn.commit))];
  const unloadable = namesThat(now, "unloadable");
  const broken = was.tests.filter(
    ({ file, name, status }) =>
      status === "passed" &&
      !name.endsWith("-flaky") &&
      (namesThat(now, "failed").includes(name) || unloadable.includes(file)),
  );
  // With --bail, a flake stops the run before the test that the work breaks.
  const wasHidden = check.includes("--bail") && misled(world, { turn: turn.id }, "flake");
  must(broken.length === 0 || wasHidden, "no landing breaks a steady test that passed on the tip", { broken, turn });
  if (!was.passed) world.count("landing", "under a red check, with results");

  // The owner's own commits may remove tests.
  if (todo.merges || now.stopped || unloadable.length > 0 || countRun(now) >= countRun(was)) return;
  const consent = consentTo(world, goal, turn, turn.commit);
  world.count("landing", `loses tests: ${consent}`);
  must(consent || misled(world, { turn: turn.id }), "no loss of tests lands without approval or a waiver", turn);
}

function consentTo({ git, rows }: World, goal: Goal, turn: Turn, commit: string): string | null {
  if (goal.protection_waived) return "waived";
  const changed = git.diff(goal.tip, commit).map(({ path }) => path);
  const isAllowed = (path: string): boolean => goal.may_change.some((top) => path.startsWith(top));
  const owners = changed.filter((path) => isTest(path) && path in git.filesOf(goal.base));
  if (changed.some(isAllowed) && owners.every(isAllowed)) return "allowed by --may-change";
  const isApproved = rows.gates.some(
    ({ kind, status, blocks }) => kind === "protected" && status === "approved" && blocks.includes(turn.todo_id),
  );
  return isApproved ? "approved" : null;
}

/** A check that passes only because the code under test ends it early proves nothing, even if the owner let that land. */
function checkNoneVanished(world: World, goal: Goal, check: string | null): void {
  const files = world.git.filesOf(goal.tip);
  if (!isRead(goal, check) || !(EXIT.path in files) || EXIT.path in world.git.filesOf(goal.base)) return;
  // With --bail, no run may ever have reached the tests that are gone.
  const known = check.includes("--bail") ? 1 : testsOf(check, files).length;
  const hasVanished = runOf(check, files).tests.length < known;
  const isExcused = misled(world, { goal: goal.id, check });
  must(!hasVanished || isExcused, "no loss of tests verifies", { goal: goal.id, check });
}

function checkTotals(world: World, goal: Goal): void {
  const { id, check, tip, tried, tests } = goal;
  if (!tried || !tests || !isRead(goal, check) || wasTipHidden(world, goal)) return;
  const run = runOf(check, world.git.filesOf(tip));
  const [passed, failed] = [namesThat(run, "passed").length, namesThat(run, "failed", "unloadable").length];
  const agrees = passed === (tests.counts?.passed ?? 0) && failed === (tests.counts?.failed ?? 0);
  must(agrees, "a goal's totals of tests are those of its tip", { goal: id, passed, failed, tests });
}
