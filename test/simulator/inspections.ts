// What must be true of inspections, judged by what each inspector was shown and what it wrote.
import { isDeepStrictEqual } from "node:util";
import type { BriefFacts } from "../../src/kernel/brief/facts.ts";
import type { Criterion } from "../../src/kernel/criteria.ts";
import type { LoopEvent } from "../../src/kernel/events.ts";
import { type Goal, isFinished, type Turn } from "../../src/kernel/records.ts";
import type { Result } from "./agent.ts";
import { byId, endedTurns, endsIn, isWorkTodo, openGatesOn, type Rows, resultOf } from "./rows.ts";
import { awaitsMaintainers } from "./rules.ts";
import { must } from "./violation.ts";
import type { World } from "./world.ts";

const MOST_ROUNDS = 3;

const isInspecting = ({ todos }: Rows, { todo_id }: Pick<Turn, "todo_id">): boolean =>
  byId(todos, todo_id).origin === "inspection";

export function checkInspections(world: World, before: Rows, after: Rows): void {
  const { rounds } = world.seen;
  for (const event of after.newEvents) if (isOwnersWord(event, after)) rounds.delete(event.goal_id ?? "");
  const ended = endedTurns(before, after);
  for (const turn of ended.filter((each) => isInspecting(after, each))) {
    checkNothingChanges(world, turn, before, after);
    if (turn.outcome !== "done") continue;
    const round = (rounds.get(turn.goal_id) ?? 0) + 1;
    rounds.set(turn.goal_id, round);
    world.count("inspection", `round ${round}`);
    must(round <= MOST_ROUNDS, "at most three inspections come between the owner's words", turn);
  }
  for (const gate of after.gates.slice(before.gates.length).filter(({ kind }) => kind === "stuck")) {
    const isOnInspection = gate.turn_id
      ? isInspecting(after, byId(after.turns, gate.turn_id))
      : gate.blocks.some((todo_id) => isInspecting(after, { todo_id }));
    must(!isOnInspection, "an inspection opens no stuck gate", gate);
  }
  for (const [at, criterion] of after.criteria === before.criteria ? [] : after.criteria.entries())
    checkConfirmation(world, before.criteria[at], criterion, ended, after);
  for (const { goal, by, isAgain } of endsIn(before, after))
    if (by === "itself" && !isAgain) checkWasInspected(world, goal, after);
}

/** Those that give a goal new work, or something new to be true of it. */
function isOwnersWord({ actor, happening }: LoopEvent, { gates }: Rows): boolean {
  // A runner makes a todo of the answer to a draft.
  if (happening.type === "gate_decided" && happening.status === "answered")
    return byId(gates, happening.gate_id).cause.type === "ready_to_publish";
  const words =
    /^(todo_(added|retried)|criterion_(added|updated)|goal_(edited|reopened)|approach_revised|turn_undone)$/;
  return actor === "owner" && words.test(happening.type);
}

function checkNothingChanges(world: World, turn: Turn, before: Rows, after: Rows): void {
  const rule = "nothing that an inspector does lands";
  const isKept = (turn.commit ?? turn.kept ?? byId(after.todos, turn.todo_id).kept) !== null;
  must(!isKept && byId(before.goals, turn.goal_id).tip === byId(after.goals, turn.goal_id).tip, rule, turn);
  const hasGaps = turn.outcome === "done" && resultOf(world, turn)?.inspection?.some(({ met }) => !met);
  const added = after.todos.filter(({ added_by_turn }) => added_by_turn === turn.id);
  must(added.length <= Number(hasGaps ?? false) && isDeepStrictEqual(before.approaches, after.approaches), rule, turn);
}

/** Findings that a gate held back are recorded by a later turn, which has no agent. */
function answerIn(world: World, turn: Turn): { brief: BriefFacts | undefined; result: Result | undefined } {
  const result = turn.mode === "review" ? world.seen.results.get(turn.id) : resultOf(world, turn);
  return { result, brief: world.seen.briefs.findLast(({ turn_id }) => turn_id === result?.turn_id) };
}

function shows(brief: BriefFacts | undefined, { id, text }: Criterion): boolean {
  return (brief?.inspection ?? brief)?.criteria.some((each) => each.id === id && each.text === text) === true;
}

const findsMet = (result: Result | undefined, { id }: Criterion): boolean =>
  result?.inspection?.some((each) => each.id === id && each.met) === true;

function checkConfirmation(world: World, was: Criterion | undefined, now: Criterion, ended: Turn[], rows: Rows): void {
  const { text, confirmed_by, goal_id } = now;
  if (confirmed_by === null || (was?.confirmed_by === confirmed_by && was.text === text)) return;
  const agrees = (turn: Turn): boolean => {
    const { brief, result } = answerIn(world, turn);
    return brief?.agent_id === confirmed_by && shows(brief, now) && (result?.review?.approve || findsMet(result, now));
  };
  const isAccepted = rows.newEvents.some((event) => event.goal_id === goal_id && event.happening.type === "goal_done");
  const isSeen = confirmed_by === "owner" ? isAccepted : ended.some(agrees);
  must(isSeen, "a criterion is confirmed only by someone who saw its present words", now);
  world.count("confirmed by", confirmed_by === "owner" ? "owner" : (ended.find(agrees)?.mode ?? ""));
}

function checkWasInspected(world: World, goal: Goal, rows: Rows): void {
  if (!goal.inspect || (goal.planning === null && goal.inspector === null)) return;
  const rule = "an inspected goal finishes by itself only after an inspection of its finished work";
  const last = rows.turns.findLast(({ goal_id, outcome }) => goal_id === goal.id && outcome === "done");
  must(last && isInspecting(rows, last), rule, { goal: goal.id, last });
  const { brief, result } = answerIn(world, last);
  must(brief?.goal.objective === goal.objective && result?.inspection?.every(({ id, met }) => met || id), rule, last);
  const left = rows.criteria.filter(
    ({ goal_id, status, confirmed_by }) => goal_id === goal.id && status !== "dropped" && confirmed_by === null,
  );
  must(left.length === 0, rule, { left: left.map(({ id }) => id), result });
  world.count("inspection", "let its goal finish");
}

/** For when nothing more can run. `reason` is why LoopX says that the goal is idle. */
export function checkNoneHangs({ rows }: World, goal: Goal, reason: string): void {
  const hasWork = rows.todos.some((todo) => todo.goal_id === goal.id && isWorkTodo(todo) && !isFinished(todo));
  const isPlanned = goal.planning === null || goal.planning.stage === "approved";
  if (goal.status !== "active" || goal.standing || hasWork || !isPlanned) return;
  if (!rows.todos.some((todo) => todo.goal_id === goal.id && isWorkTodo(todo))) return;
  const awaitsOwner = openGatesOn(rows, goal.id).length > 0 || rows.agents.some(({ paused }) => paused);
  must(awaitsOwner || awaitsMaintainers(reason), "a goal at its end is done or at a gate", { goal: goal.id, reason });
}
