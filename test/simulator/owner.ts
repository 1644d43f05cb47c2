// What the owner does while the faults last, mostly in the middle of other people's turns.
import { ASKED_GATE_KINDS } from "../../src/kernel/gates.ts";
import { type Goal, isFinished } from "../../src/kernel/records.ts";
import { AGENT_IDS, AGENTS } from "./hosts.ts";
import { checkOf, featuresOf } from "./project.ts";
import { byId, isLive, openGatesOn } from "./rows.ts";
import { call } from "./runtime.ts";
import type { World } from "./world.ts";

export async function startGoal(world: World): Promise<void> {
  const { random } = world;
  const sometimes = <T>(probability: number, value: T): T | undefined =>
    random.chance(probability) ? value : undefined;
  const goal_id = `goal${++world.lastGoal}`;
  const standing = sometimes(0.25, true);
  await call(world, "start-goal", {
    goal_id,
    text: "Make it work",
    in_place: false,
    standing,
    check: random.pick([checkOf("base", world.newFeature()), checkOf("base"), checkOf("base"), undefined]),
    setup: sometimes(0.2, "install"),
    review: sometimes(0.4, "rev"),
    scope: sometimes(0.5, ["src", "test", "deploy"]),
    ask_before: sometimes(0.5, ["deploy"]),
    check_retries: sometimes(0.2, 1),
    max_attempts: random.between(1, 4),
    max_turns: random.pick([4, 12, 50]),
    max_tokens: sometimes(0.15, "15k"),
    max_fresh_tokens: sometimes(0.15, "4k"),
    max_usd: sometimes(0.1, "0.2"),
    window: sometimes(standing ? 0.8 : 0.1, "3h"),
    turn_timeout: "4s",
    max_wait: sometimes(0.3, "1h"),
  });
  for (let left = random.between(0, 5); left > 0; left--) await addTodo(world, goal_id);
  if (standing) await addMonitor(world, goal_id);
}

function someTodo({ rows, random }: World, goalId: string): string {
  const all = rows.todos.filter((todo) => todo.goal_id === goalId);
  const running = all.filter((todo) => todo.status === "running" || todo.held_result || todo.wait);
  const likely = random.pick([running, running, all.filter((todo) => !isFinished(todo)), all]);
  return (random.pick(likely) ?? random.pick(all))?.id ?? "t0";
}

function addTodo(world: World, goal_id: string): Promise<unknown> {
  const { random } = world;
  return call(world, "todo add", {
    goal_id,
    text: "Add a feature",
    check: random.chance(0.75) ? checkOf(world.newFeature()) : random.pick([checkOf("base"), undefined]),
    priority: random.between(1, 3),
    needs: random.chance(0.2) ? [random.pick(["gpu", "db", "lab", "magic"])] : [],
    after: random.chance(0.15) ? [someTodo(world, goal_id)] : [],
    parent: random.chance(0.1) ? someTodo(world, goal_id) : undefined,
    scope: random.chance(0.1) ? ["src"] : [],
  });
}

function addMonitor(world: World, goal_id: string): Promise<unknown> {
  const { random } = world;
  const schedule = random.pick([
    { every: "40m" },
    { every: "2h" },
    { cron: "30 */2 * * *", timezone: "Europe/Berlin" },
  ]);
  const command = random.pick(["watch feed", "watch feed", "watch broken", undefined]);
  return call(world, "monitor add", { goal_id, text: "See what changed", command, ...schedule });
}

export async function decideGate(world: World, { id }: Goal): Promise<unknown> {
  const { random } = world;
  const found = random.pick(openGatesOn(world.rows, id));
  if (!found) return;
  const gate = found.id;
  const decision = random.weighted({ approve: 6, answer: found.kind === "protected" ? 6 : 2, reject: 1 });
  if (decision === "reject") return call(world, "gate reject", { gate });
  if (decision === "answer") return call(world, "gate answer", { gate, text: found.options[0] ?? "Try another way" });
  return call(world, "gate approve", { gate, for_goal: found.kind === "protected" && random.chance(0.3) });
}

function leaveNote(world: World, goal_id: string): Promise<unknown> {
  return call(world, "goal note", { goal_id, text: `Mind ${world.newFeature()}` });
}

function someTurn({ rows, random }: World, goal: Goal, which: "live" | "landed"): string {
  const turns = rows.turns.filter(
    (turn) => turn.goal_id === goal.id && (which === "live" ? isLive(turn) : turn.commit),
  );
  return random.pick(turns.slice(-4))?.id ?? "r0";
}

/** Each with how often it happens. */
export const MOVES = {
  "add a todo": [6, (world, { id }) => addTodo(world, id)],
  "decide a gate": [6, decideGate],
  "open a gate": [
    2,
    (world, { id }) => {
      const [kind, blocks] = [
        world.random.pick(ASKED_GATE_KINDS),
        world.random.chance(0.7) ? [someTodo(world, id)] : [],
      ];
      return call(world, "gate open", { goal_id: id, question: "Wait for me", kind, blocks });
    },
  ],
  "edit a todo": [
    3,
    (world, { id }) => {
      const change = world.random.pick<object>([
        { text: `Do it like ${world.newFeature()}` },
        { check: checkOf(world.newFeature()) },
        { check: "none" },
        { needs: [world.random.pick(["none", "gpu"])] },
        { after: [someTodo(world, id)] },
        { scope: ["src"] },
        { priority: 0 },
      ]);
      return call(world, "todo update", { todo: someTodo(world, id), ...change });
    },
  ],
  "edit a goal": [
    2,
    (world, { id, check }) => {
      const change = world.random.pick<object>([
        { check: checkOf("base", ...featuresOf(check).slice(1, 2), world.newFeature()) },
        { check: world.random.pick([checkOf("base"), "none"]) },
        { goal_text: `Make it like ${world.newFeature()}` },
        { review: world.random.pick(["rev", "rev", "ada", "max", "none"]) },
        { ask_before: [world.random.pick(["deploy", "none"])] },
        { setup: world.random.pick(["install", "none"]) },
        world.random.pick([{ standing: true }, { no_standing: true }]),
      ]);
      return call(world, "goal edit", { goal_id: id, ...change });
    },
  ],
  "cancel a todo": [2, (world, { id }) => call(world, "todo cancel", { todo: someTodo(world, id) })],
  "retry a todo": [
    3,
    (world, { id }) => {
      const idle = world.rows.todos.filter((todo) => todo.goal_id === id && /blocked|cancelled/.test(todo.status));
      return call(world, "todo retry", {
        todo: world.random.pick([...idle.map((todo) => todo.id), someTodo(world, id)]) ?? "",
      });
    },
  ],
  "hand off": [
    2,
    (world, { id }) => {
      const to = world.random.pick([...AGENT_IDS, "owner"]) ?? "";
      return call(world, "todo handoff", { todo: someTodo(world, id), to, note: "Take this." });
    },
  ],
  "stop a turn": [1, (world, goal) => call(world, "turn stop", { turn: someTurn(world, goal, "live") })],
  "undo a turn": [1.5, (world, goal) => call(world, "turn undo", { turn: someTurn(world, goal, "landed") })],
  "leave a note": [2, (world, { id }) => leaveNote(world, id)],
  pause: [0.7, (world, { id }) => call(world, "goal pause", { goal_id: id, stop_jobs: world.random.chance(0.5) })],
  "cancel a goal": [0.2, (world, { id }) => call(world, "goal cancel", { goal_id: id })],
  "change the quota": [
    1.5,
    (world, { id, spent }) => {
      const change = world.random.pick<object>([
        { max_turns: spent.turns + world.random.between(0, 4) },
        { max_tokens: spent.tokens + 2000 },
        { max_wait: world.random.pick(["30m", "none"]) },
        { window: world.random.pick(["1h", "none"]) },
      ]);
      return call(world, "quota set", { goal_id: id, ...change });
    },
  ],
  "add or remove a monitor": [
    0.5,
    (world, { id }) => {
      const monitor = world.rows.monitors.find((each) => each.goal_id === id)?.id;
      return monitor ? call(world, "monitor remove", { monitor }) : addMonitor(world, id);
    },
  ],
  "add or remove an agent": [
    0.5,
    (world) => {
      const missing = AGENTS.find(({ id }) => !world.rows.agents.some((agent) => agent.id === id));
      if (missing) return call(world, "agent add", { ...missing, can: [...missing.can] });
      return call(world, "agent remove", { id: world.random.pick(AGENT_IDS) ?? "" });
    },
  ],
  "change an agent": [
    1,
    (world) => {
      const { random } = world;
      const id = random.pick(AGENT_IDS) ?? "";
      if (random.chance(0.6)) return call(world, "agent pause", { id });
      return call(world, "agent update", { id: "cy", price: random.pick(["3,0.3,15", "3,0.3,15", "none"]) });
    },
  ],
  "commit and sync": [
    1,
    (world, { id }) => {
      const { git, random } = world;
      const files = { ...git.filesOf(git.head), [random.pick(["src/shared", "src/owners"])]: world.newFeature() };
      git.moveHead(git.commit(git.store(files), [git.head], "The owner's own"));
      git.owners.add(git.head);
      return call(world, "goal sync", { goal_id: id });
    },
  ],
  "drop a commit and sync": [
    1,
    (world, { id }) => {
      const { git } = world;
      const [parent] = git.owners.has(git.head) ? git.parentsOf(git.head) : [];
      if (parent) git.moveHead(parent);
      return call(world, "goal sync", { goal_id: id });
    },
  ],
  merge: [0.7, (world, { id }) => call(world, "goal merge", { goal_id: id, yes: world.random.chance(0.5) })],
  look: [1, (world) => call(world, "status", {})],
} satisfies Record<string, [number, (world: World, goal: Goal) => Promise<unknown>]>;

export function makeMove(world: World, goal: Goal): Promise<unknown> {
  return MOVES[world.random.weighted(world.temper.moves)][1](world, goal);
}

/** Sometimes has the owner act on a turn's goal at some instant of that turn. Reviews are few, so they get more. */
export function meddle(world: World, turnId: string): void {
  const { goal_id, mode, kind } = byId(world.rows.turns, turnId);
  if (!world.mishap(mode === "review" || kind === "held" ? 0.5 : 0.2)) return;
  world.start(world.random.between(0, kind === "held" ? 200 : 900), () =>
    makeMove(world, byId(world.rows.goals, goal_id)),
  );
}

/** The last moment before the commit point, which is too short for chance alone to hit often. */
export function meddleInCheck(world: World, turnId: string | undefined): void {
  const { random } = world;
  const turn = world.rows.turns.find(({ id }) => id === turnId);
  if (!turn || !world.mishap(0.12)) return;
  const { todo_id: todo, goal_id } = turn;
  const move = random.pick<() => Promise<unknown>>([
    () => call(world, "gate open", { goal_id, question: "Not yet", blocks: random.pick([[todo], []]) }),
    () => call(world, "todo cancel", { todo }),
    () => call(world, "turn stop", { turn: turn.id }),
    () => call(world, "todo update", { todo, check: checkOf(world.newFeature()) }),
    () => call(world, "todo update", { todo, text: `Do it like ${world.newFeature()}` }),
    () => leaveNote(world, goal_id),
    () => makeMove(world, byId(world.rows.goals, goal_id)),
    () => makeMove(world, byId(world.rows.goals, goal_id)),
  ]);
  world.start(random.between(0, 50), move);
}
