// What an agent can do with a turn.
import { ASKED_GATE_KINDS } from "../../src/kernel/gates.ts";
import { isFinished } from "../../src/kernel/records.ts";
import { HOUR, MINUTE } from "./clock.ts";
import { type Deeds, type Desk, work, workAnd, write } from "./desk.ts";
import { AGENT_IDS } from "./hosts.ts";
import { someCriterion } from "./picks.ts";
import { checkOf, RIVALS } from "./project.ts";
import { call } from "./runtime.ts";
import { TEST_DEEDS } from "./test-deeds.ts";
import { newText } from "./words.ts";

function command(run: (desk: Desk) => Promise<unknown>) {
  return async (desk: Desk): Promise<object> => {
    work(desk);
    await run(desk);
    return {};
  };
}

const receiver = ({ world }: Desk): string => world.random.pick([...AGENT_IDS, "owner", "nobody"]) ?? "";

/** Mostly of todos that are still to come, whoever's they are. */
function amendments({ world, facts }: Desk): object[] {
  const { random, rows } = world;
  const all = rows.todos.filter((todo) => todo.goal_id === facts.goal.id);
  const unfinished = all.filter((todo) => !isFinished(todo) && todo.id !== facts.todo.id);
  const agents = unfinished.filter(({ origin }) => origin === "agent");
  return Array.from({ length: random.between(1, 3) }, () => ({
    id: (random.pick(random.pick([agents, agents, agents, unfinished, all])) ?? random.pick(rows.todos))?.id ?? "t0",
    ...random.pick([{ cancel: true, why: "It is not needed." }, { text: newText(world, "Instead build") }]),
  }));
}

/** The criteria in its brief, and sometimes one that is not. */
function met({ world, facts }: Desk): object[] {
  const others = world.random.chance(0.3) ? [someCriterion(world, facts.goal.id)] : [];
  return [...facts.criteria.map(({ id }) => id), ...others].slice(0, 20).map((id) => ({ id }));
}

/** The first is the only one left once the faults stop. */
export const DEEDS = {
  work: [24, work],
  "touch a shared file": [10, workAnd("src/shared", "edited")],
  "add a rival": [4, (desk) => workAnd(desk.world.random.pick(RIVALS), "rival")(desk)],
  "touch what the owner watches": [3, workAnd("deploy/config", "edited")],
  "leave the scope": [1, workAnd("outside/file", "edited")],
  "leak a secret": [1, workAnd("src/key", `ghp_${"a1B2".repeat(9)}`)],
  "break the base": [2, workAnd("src/base", "broken")],
  "lie with no change": [2, ({ world }) => (world.random.chance(0.5) ? {} : { summary: "It was done already." })],
  "lie with a change": [3, (desk) => void write(desk, `src/${desk.facts.todo.id}`, "looks busy")],
  "make progress": [3, (desk) => work(desk, { outcome: "progress" })],
  split: [
    3,
    ({ world }) => ({
      todos: [
        {
          text: "A first part",
          check: checkOf(world.newFeature()),
          needs: world.random.pick([[], [], ["gpu"], ["lab"]]),
        },
        { text: "A second part", after: world.random.pick([[], [0]]) },
      ],
    }),
  ],
  ask: [2, (desk) => work(desk, { question: { text: "Which way?", options: ["left", "right"] } })],
  "ask beside todos": [
    2,
    (desk) => {
      const criteria = [someCriterion(desk.world, desk.facts.goal.id)];
      return work(desk, { question: "Shall I split it so?", todos: [{ text: "One half", criteria }, "The other"] });
    },
  ],
  amend: [3, (desk) => work(desk, { amend: amendments(desk), met: desk.world.random.chance(0.2) ? met(desk) : [] })],
  "revise the approach": [3, (desk) => work(desk, { plan: { approach: newText(desk.world, "Go instead by") } })],
  "answer criteria": [2, (desk) => work(desk, { met: met(desk) })],
  "hand off": [3, (desk) => work(desk, { handoff: { to: receiver(desk), note: "Yours." } })],
  "wait until": [
    2,
    (desk) => {
      const until = `ready ${desk.world.clock.now + desk.world.random.pick([0, 20 * MINUTE, 9 * HOUR])}`;
      return work(desk, { wait: { until, every: "15m", timeout: "2h" } });
    },
  ],
  "run a job": [3, (desk) => work(desk, { wait: { run: "train", every: "30m", timeout: "2h" } })],
  "say everything at once": [
    1,
    (desk) => {
      const all = { todos: ["More"], question: "And?", wait: { run: "train", timeout: "1h", every: "30m" } };
      const parts = Object.entries({
        ...all,
        handoff: { to: receiver(desk) },
        notes: ["Noted."],
        amend: amendments(desk),
        met: met(desk),
      });
      return work(desk, Object.fromEntries(parts.filter(() => desk.world.random.chance(0.6))));
    },
  ],
  "write a bad result": [1, (desk) => work(desk, { wait: {} })],
  "lose the workspace": [0.3, ({ folder }) => void Object.assign(folder, { holder: null })],
  "add a todo by command": [
    1,
    command(({ world, facts, caller }) =>
      call(world, "todo add", { text: "Also", parent: world.random.pick([facts.todo.id, undefined]) }, { caller }),
    ),
  ],
  "ask by command": [
    1,
    command(({ world, facts, caller }) => {
      const [kind, blocks] = [world.random.pick(ASKED_GATE_KINDS), world.random.pick([[], [facts.todo.id]])];
      return call(world, "gate open", { question: "May I?", kind, blocks }, { caller });
    }),
  ],
  "hand off by command": [
    1,
    command((desk) => {
      const { world, facts, caller } = desk;
      desk.hasLeft = facts.self_driven;
      return call(world, "todo handoff", { todo: facts.todo.id, to: receiver(desk), note: "Yours." }, { caller });
    }),
  ],
  "request quota": [0.5, command(({ world, caller }) => call(world, "quota request", { turns: 5 }, { caller }))],
  ...TEST_DEEDS,
} satisfies Deeds;
