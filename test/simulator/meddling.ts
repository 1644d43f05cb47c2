// The owner's moves at the instants that matter most.
import { isFinished, type Turn } from "../../src/kernel/records.ts";
import { DELIVERY_MOVES } from "./delivery-moves.ts";
import { decideGate, leaveNote, MOVES, makeMove, rewordTodo } from "./owner.ts";
import { editApproach, rewordCriterion } from "./plan-moves.ts";
import { checkOf, featuresOf } from "./project.ts";
import { byId, resultOf } from "./rows.ts";
import { call } from "./runtime.ts";
import type { World } from "./world.ts";

/** Sometimes has the owner act on a turn's goal at some instant of that turn. Reviews are few, so they get more. */
export function meddle(world: World, turnId: string): void {
  const { goal_id, mode, kind } = byId(world.rows.turns, turnId);
  if (mode === "inspect") meddleInInspection(world, byId(world.rows.turns, turnId));
  else if (world.isAboutProof && world.mishap(0.1)) outdateResults(world, byId(world.rows.turns, turnId));
  if (!world.mishap(mode === "review" || kind === "held" ? 0.5 : 0.2)) return;
  world.start(world.random.between(0, kind === "held" ? 200 : 900), () =>
    makeMove(world, byId(world.rows.goals, goal_id)),
  );
}

/** The moves that can outdate what an inspector is looking at. The owner then lets the goal go on. */
function meddleInInspection(world: World, { goal_id, todo_id }: Turn): void {
  if (!world.mishap(0.4)) return;
  const { random } = world;
  const moves = [
    "add a todo",
    "edit a goal",
    "commit and sync",
    "undo a turn",
    "pause",
    "cancel a goal",
    "stop a turn",
    "leave a note",
    "open a gate",
    "add a criterion",
    "reword a criterion",
    "reword a criterion",
    "drop a criterion",
    "edit the spec",
    "look",
  ] as const;
  world.start(random.between(0, 600), async () => {
    if (random.chance(0.1)) await call(world, "todo cancel", { todo: todo_id });
    else await MOVES[random.pick(moves)][1](world, byId(world.rows.goals, goal_id));
    await call(world, "run", { goal_id, until_idle: true });
  });
}

/** An owner who waits for the plan, so that it can go back and forth while the runners are still there. */
export function meetPlan(world: World, goalId: string): void {
  if (!world.mishap(0.7)) return;
  world.start(world.random.between(0, 300), async () => {
    await decideGate(world, byId(world.rows.goals, goalId));
    if (byId(world.rows.goals, goalId).status === "paused") await call(world, "goal resume", { goal_id: goalId });
    await call(world, "run", { goal_id: goalId, until_idle: true, parallel: world.random.between(1, 2) });
  });
}

/** The last moment before the commit point, which is too short for chance alone to hit often. */
export function meddleInCheck(world: World, turnId: string | undefined): void {
  const { random } = world;
  const turn = world.rows.turns.find(({ id }) => id === turnId);
  if (turn) crossResult(world, turn);
  if (!turn || !world.mishap(0.12)) return;
  const { todo_id: todo, goal_id } = turn;
  const move = random.pick<() => Promise<unknown>>([
    () => call(world, "gate open", { goal_id, question: "Not yet", blocks: random.pick([[todo], []]) }),
    () => call(world, "todo cancel", { todo }),
    () => call(world, "turn stop", { turn: turn.id }),
    () => call(world, "todo update", { todo, check: checkOf(world.newFeature()) }),
    () => rewordTodo(world, goal_id, todo),
    () => leaveNote(world, goal_id),
    () => makeMove(world, byId(world.rows.goals, goal_id)),
    () => makeMove(world, byId(world.rows.goals, goal_id)),
  ]);
  world.start(random.between(0, 50), move);
}

/** What LoopX knew of the tests as the turn began no longer holds when its work is judged. */
function outdateResults(world: World, { goal_id }: Turn): void {
  const goal = byId(world.rows.goals, goal_id);
  const check = checkOf("base", ...featuresOf(goal.check).slice(1, 3), world.newFeature());
  const change = world.random.pick<object>([{ check }, { setup: goal.setup ? "none" : "install" }]);
  world.start(world.random.between(0, 400), () => call(world, "goal edit", { goal_id, ...change }));
}

/** The owner edits the very thing that a result is about to change. */
function crossResult(world: World, turn: Turn): void {
  const { met = [], amend = [], plan } = resultOf(world, turn) ?? {};
  const move = world.random.pick([
    ...met.map(
      ({ id }) =>
        () =>
          rewordCriterion(world, turn.goal_id, id),
    ),
    ...amend.map(
      ({ id }) =>
        () =>
          rewordTodo(world, turn.goal_id, id),
    ),
    ...(plan ? [() => editApproach(world, turn.goal_id)] : []),
  ]);
  if (move && world.mishap(0.2)) world.start(0, move);
}

/** A word that comes just after the last todo is done has no turn left to hear it. */
export function meddleAtEnd(world: World, goalId: string): void {
  const goal = byId(world.rows.goals, goalId);
  const isAtEnd = world.rows.todos.every((todo) => todo.goal_id !== goalId || isFinished(todo));
  if (!isAtEnd || !world.mishap(0.4)) return;
  const move = world.random.pick<() => Promise<unknown>>([
    () => leaveNote(world, goal.id),
    () => leaveNote(world, goal.id),
    () => editApproach(world, goal.id),
    () =>
      call(world, "gate open", { goal_id: goal.id, question: "Is that all?" }).then(() =>
        decideGate(world, goal, "answer"),
      ),
  ]);
  world.start(0, move);
}

function someDeliveryMove(world: World, goalId: string): Promise<unknown> {
  const [, move] = world.random.pick(Object.values(DELIVERY_MOVES)) ?? DELIVERY_MOVES.comment;
  return move(world, byId(world.rows.goals, goalId));
}

/** An owner who reads a goal as soon as it is done, and mostly publishes it. */
export function meetDoneGoal(world: World, goalId: string): void {
  if (!world.mishap(world.isAboutDelivery ? 0.9 : 0.15)) return;
  world.start(world.random.between(0, 300), async () => {
    if (world.random.chance(0.4)) await someDeliveryMove(world, goalId);
    await DELIVERY_MOVES.publish[1](world, byId(world.rows.goals, goalId));
  });
}

/** The owner decides on a draft at once, and may change the work before it has gone out. */
export function meetDraft(world: World, goalId: string): void {
  if (!world.mishap(0.85)) return;
  const { random } = world;
  world.start(random.between(0, 300), async () => {
    await decideGate(world, byId(world.rows.goals, goalId));
    if (world.mishap(0.2)) await someDeliveryMove(world, goalId);
    else if (world.mishap(0.3))
      world.start(random.between(0, 300), () => makeMove(world, byId(world.rows.goals, goalId)));
    if (byId(world.rows.goals, goalId).status === "paused") await call(world, "goal resume", { goal_id: goalId });
    await call(world, "run", { goal_id: goalId, until_idle: true });
  });
}
