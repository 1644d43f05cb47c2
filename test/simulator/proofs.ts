// `tested` rests on tests that truly fail without a change and pass with it.
import type { Criterion } from "../../src/kernel/criteria.ts";
import type { Goal, Todo, Turn } from "../../src/kernel/records.ts";
import { misled } from "./check.ts";
import { type Files, isTest } from "./project.ts";
import { byId, endedTurns, type Rows } from "./rows.ts";
import { fates, passes } from "./suite.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

/** A test, or a whole check, that passes on a turn's commit and not on the tip with that commit's tests. */
export interface Proof {
  turn: Turn;
  name: string;
  loads: boolean;
}

const RULE = "tested means a test that fails without the change and passes with it";

function withTestsOf(work: Files, onto: Files): Files {
  const only = (files: Files, tests: boolean) => Object.entries(files).filter(([path]) => isTest(path) === tests);
  return Object.fromEntries([...only(onto, false), ...only(work, true)]);
}

function proofsIn({ git }: World, goal: Goal, todo: Todo, turn: Turn, commit: string): Proof[] {
  const work = git.filesOf(commit);
  const without = withTestsOf(work, git.filesOf(goal.tip));
  return [goal.check ?? [], todo.check ?? []].flat().flatMap((check) => {
    const before = fates(check, without);
    const tests = [...fates(check, work)].filter(([name, fate]) => fate === "passed" && before.get(name) !== "passed");
    const whole = passes(check, work) && !passes(check, without) ? [{ turn, name: check, loads: true }] : [];
    return [...tests.map(([name]) => ({ turn, name, loads: before.get(name) !== "unloadable" })), ...whole];
  });
}

export function checkProofs(world: World, before: Rows, after: Rows): void {
  for (const turn of endedTurns(before, after)) {
    const [goal, todo] = [byId(before.goals, turn.goal_id), byId(before.todos, turn.todo_id)];
    if (turn.commit) world.seen.proofs.push(...proofsIn(world, goal, todo, turn, turn.commit));
  }
  for (const [at, todo] of after.todos.entries())
    if (todo.proof === "tested" && todo !== before.todos[at]) checkTodo(world, todo, after);
  for (const [at, criterion] of after.criteria === before.criteria ? [] : after.criteria.entries())
    if (criterion.status === "tested") checkCriterion(world, criterion, before.criteria[at]);
}

function checkTodo(world: World, todo: Todo, rows: Rows): void {
  const { git, seen } = world;
  const landed = rows.turns.filter(({ todo_id, commit, undone }) => todo_id === todo.id && commit && !undone);
  const isShown = ({ id, commit }: Turn): boolean => {
    const changesTests = git.diff(`${commit}^`, commit ?? "").some(({ path }) => isTest(path));
    const isListed = ({ name }: Proof): boolean => todo.tests?.listed.some((test) => test.name === name) === true;
    return changesTests && seen.proofs.some((proof) => proof.turn.id === id && isListed(proof));
  };
  // The run without the change is made once, and alone. Only a clash over a port can be ruled out.
  const wasFooled = ({ id }: Turn): boolean => misled(world, { turn: id }, "flake", "outage", "timeout", "crash");
  must(landed.some(isShown) || landed.some(wasFooled), RULE, todo);
}

function checkCriterion(world: World, criterion: Criterion, was: Criterion | undefined): void {
  const { goal_id, tests, confirmed_by } = criterion;
  if (was?.status !== "tested") world.count("criterion", "tested");
  const counts = ({ turn, loads }: Proof): boolean => turn.goal_id === goal_id && (loads || confirmed_by !== null);
  const names = world.seen.proofs.filter(counts).map(({ name }) => name);
  // One flake is enough to make a flaky test look fixed.
  const isShown = ({ name }: { name: string }): boolean => names.includes(name) || name.endsWith("-flaky");
  must(tests?.listed[0] && tests.listed.every(isShown), RULE, criterion);
}
