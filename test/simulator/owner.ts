// What the owner does while the faults last, mostly in the middle of other people's turns.
import { ASKED_GATE_KINDS } from "../../src/kernel/gates.ts";
import type { Goal } from "../../src/kernel/records.ts";
import { excuseChangesIn } from "./adoptions.ts";
import { DELIVERY_MOVES } from "./delivery-moves.ts";
import { AGENT_IDS, AGENTS } from "./hosts.ts";
import { someCheck, someTodo } from "./picks.ts";
import { approveAsRead, PLAN_MOVES } from "./plan-moves.ts";
import { checkOf, featuresOf } from "./project.ts";
import { isLive, openGatesOn } from "./rows.ts";
import { call } from "./runtime.ts";
import { newText, saying, takeBackNote, type Word } from "./words.ts";
import type { World } from "./world.ts";

export function addTodo(world: World, goal_id: string): Promise<unknown> {
  const { random } = world;
  const text = newText(world, "Add");
  const input = {
    goal_id,
    text,
    check: random.chance(0.7)
      ? someCheck(world, [], random.pick([1, 1, world.isAboutProof ? 4 : 1, 4]))
      : random.pick([checkOf("base"), undefined]),
    priority: random.between(1, 3),
    needs: random.chance(0.2) ? [random.pick(["gpu", "db", "lab", "magic"])] : [],
    after: random.chance(0.15) ? [someTodo(world, goal_id)] : [],
    parent: random.chance(0.1) ? someTodo(world, goal_id) : undefined,
    scope: random.chance(0.1) ? ["src"] : [],
  };
  return call(world, "todo add", input, saying(world, { kind: "todo", goal_id, text }));
}

export function addMonitor(world: World, goal_id: string): Promise<unknown> {
  const { random } = world;
  const schedule = random.pick([
    { every: "40m" },
    { every: "2h" },
    { cron: "30 */2 * * *", timezone: "Europe/Berlin" },
  ]);
  const command = random.pick(["watch feed", "watch feed", "watch broken", undefined]);
  return call(world, "monitor add", { goal_id, text: "See what changed", command, ...schedule });
}

/** A plan is seldom decided just as it came. */
async function meddleInPlan(world: World, goal: Goal): Promise<unknown> {
  const { random } = world;
  const caller = { kind: "agent", id: "max", turn: null } as const;
  if (random.chance(0.15)) return call(world, "todo add", { goal_id: goal.id, text: "An idea" }, { caller });
  const names = [
    "add a todo",
    "edit a todo",
    "edit a todo",
    "cancel a todo",
    ...(Object.keys(PLAN_MOVES) as (keyof typeof PLAN_MOVES)[]),
  ] as const;
  return MOVES[random.pick(names)][1](world, goal);
}

export async function decideGate(world: World, goal: Goal, chosen?: "answer"): Promise<unknown> {
  const { random } = world;
  const found = random.pick(openGatesOn(world.rows, goal.id));
  if (!found) return;
  const { id: gate, kind, options, cause } = found;
  for (let left = kind === "plan" ? random.between(0, 3) : 0; left > 0; left--) await meddleInPlan(world, goal);
  const decision =
    chosen ??
    random.weighted({
      approve: 6,
      answer: ["protected", "plan", "publication"].includes(kind) ? 6 : 2,
      reject: 1,
    });
  const words = (text: string | undefined, isAside: boolean) =>
    text ? saying(world, { kind: "decision", goal_id: goal.id, about: gate, text, isAside }) : {};
  const reason = random.chance(decision === "reject" ? 0.7 : 0.2) ? newText(world, "Because of") : undefined;
  // A no to publishing ends just that, and leaves the work as it was accepted.
  const isAboutPublishing = /publish|pull_request|leak/.test(cause.type);
  if (decision === "reject") return call(world, "gate reject", { gate, reason }, words(reason, isAboutPublishing));
  if (decision === "answer") {
    const option = random.chance(0.7) ? options[0] : undefined;
    const text = option ?? (random.chance(0.1) ? "yes" : newText(world, "Try it like"));
    // One of LoopX's own options is an order to LoopX, and asks nothing of an agent.
    return call(world, "gate answer", { gate, text }, words(text, option !== undefined && cause.type !== "asked"));
  }
  if (kind === "plan" && random.chance(0.7)) return approveAsRead(world, found, () => meddleInPlan(world, goal));
  const for_goal = kind === "protected" && random.chance(0.3);
  return call(world, "gate approve", { gate, reason, for_goal }, words(reason, true));
}

/** A few are so long that together they overflow a brief. */
export function leaveNote(world: World, goalId: string): Promise<unknown> {
  const { random } = world;
  const text = newText(world, "Mind", random.pick([0, 0, 15, 15, 700]));
  const [all_goals, now] = [random.chance(0.15), random.chance(0.2)];
  const word: Word = { kind: "note", goal_id: all_goals ? null : goalId, text };
  if (now) world.count("owner's word", "note with --now");
  return call(world, "goal note", { goal_id: word.goal_id ?? undefined, text, all_goals, now }, saying(world, word));
}

async function removeNote(world: World, { id }: Goal): Promise<unknown> {
  const note = world.random.pick((await call(world, "note list", { goal_id: id }))?.notes ?? []);
  return note && call(world, "note remove", { note: note.id }, { onCommit: () => takeBackNote(world, note.text) });
}

export function rewordTodo(world: World, goal_id: string, todo: string): Promise<unknown> {
  const text = newText(world, "Do it like");
  return call(
    world,
    "todo update",
    { goal_id, todo, text },
    saying(world, { kind: "todo", goal_id, about: todo, text }),
  );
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
      if (world.random.chance(0.25)) return rewordTodo(world, id, someTodo(world, id));
      const change = world.random.pick<object>([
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
      if (world.random.chance(0.15)) {
        const word: Word = { kind: "objective", goal_id: id, text: newText(world, "Make it like") };
        return call(world, "goal edit", { goal_id: id, goal_text: word.text }, saying(world, word));
      }
      const change = world.random.pick<object>([
        { check: checkOf("base", ...featuresOf(check).slice(1, 2), world.newFeature()) },
        { check: world.random.pick([checkOf("base"), "none"]) },
        { review: world.random.pick(["rev", "rev", "ada", "max", "none"]) },
        { ask_before: [world.random.pick(["deploy", "none"])] },
        { may_change: [world.random.pick(["test", "none"])] },
        world.random.chance(0.3) ? { no_test_results: true } : { test_results: true },
        world.random.chance(0.5) ? { no_inspect: true } : { inspect: true },
        { inspector: world.random.pick(["ada", "max", "none"]) },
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
  "remove a note": [0.7, removeNote],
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
      git.commitAsOwner({ ...git.filesOf(git.head), [random.pick(["src/shared", "src/owners"])]: world.newFeature() });
      return call(world, "goal sync", { goal_id: id });
    },
  ],
  "drop a commit and sync": [
    1,
    (world, { id }) => {
      const { git } = world;
      const [parent] = git.owners.has(git.head) ? git.parentsOf(git.head) : [];
      if (parent) {
        excuseChangesIn(world, git.head);
        git.moveHead(parent);
      }
      return call(world, "goal sync", { goal_id: id });
    },
  ],
  merge: [0.7, (world, { id }) => call(world, "goal merge", { goal_id: id, yes: world.random.chance(0.5) })],
  look: [
    2,
    (world, { id }) =>
      call(world, world.random.pick(["status", "goal tests", "goal review"] as const), { goal_id: id }),
  ],
  ...PLAN_MOVES,
  ...DELIVERY_MOVES,
} satisfies Record<string, [number, (world: World, goal: Goal) => Promise<unknown>]>;

export function makeMove(world: World, goal: Goal): Promise<unknown> {
  return MOVES[world.random.weighted(world.temper.moves)][1](world, goal);
}
