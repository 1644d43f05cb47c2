import { describe, expect, test } from "vitest";
import { decide } from "../../../src/kernel/decide.ts";
import { nextStepOf, phaseOf } from "../../../src/kernel/phase.ts";
import { aGate, aGoal, anAgent, aTodo, aTurn, counts, someFacts } from "./records.ts";

const goal = (fields) => ({ goal: aGoal(fields) });
const todo = (fields) => ({ ready: [aTodo(fields)] });
const nothingReady = (todos, fields = {}) => ({ ready: [], ...goal({ todo_counts: counts(todos), ...fields }) });
const spent = (freesAt = null) => ({ quota: { exhausted: "turns", freesAt } });
const onGoal = aGate({ type: "no_progress" });
const onTodo = aGate({ type: "todo_stuck" }, { blocks: ["t1"] });
const onAgent = aGate({ type: "agent_missing", agent_id: "a" });
const two = [anAgent("a"), anAgent("b")];
const wait = aTodo({ poll_at: 5000, wait: { run: null, until: "true", job: null } });
const dollarLimit = goal({ limits: { cost_micros: 1 } });

// Each row is: the facts, then "state action step", the agent, the time to wake, and the owner's phase and next step.
test.each([
  ["a ready todo", {}, "eligible continue turn", "a", null, "not_running run"],
  ["an untried goal", goal({ tried: false }), "eligible continue try", null, null, "not_running run"],
  ["an objective with no todo", nothingReady({}), "eligible continue turn", "a", null, "not_running run"],
  ["a todo that failed", todo({ attempts: 1 }), "eligible repair turn", "a", null, "not_running run"],
  ["a last attempt", todo({ attempts: 2 }), "eligible replan turn", "a", null, "not_running run"],
  [
    "held work, out of quota",
    { ...todo({ held_result: {} }), ...spent() },
    "eligible continue revalidate",
    null,
    null,
    "not_running run",
  ],
  ["no todo left", nothingReady({ done: 1 }), "eligible continue finish", null, null, "not_running run"],
  [
    "an idle standing goal",
    nothingReady({ done: 1 }, { standing: true }),
    "waiting wait",
    null,
    null,
    "not_running run",
  ],
  ["a done goal", goal({ status: "done" }), "done stop", null, null, "done merge"],
  ["a merged goal", goal({ status: "done", merged_at: 1 }), "done stop", null, null, "merged null"],
  ["a cancelled goal", goal({ status: "cancelled" }), "done stop", null, null, "cancelled null"],
  [
    "a paused goal with a gate",
    { ...goal({ status: "paused" }), gates: [onGoal] },
    "paused stop",
    null,
    null,
    "paused resume",
  ],
  ["a gate on the goal", { gates: [onGoal] }, "operator_gate ask", null, null, "needs_owner decide"],
  ["a gate on another todo", { gates: [onTodo] }, "eligible continue turn", "a", null, "not_running decide"],
  [
    "a gate on the last todo",
    { ...nothingReady({ blocked: 1 }), gates: [onTodo] },
    "operator_gate ask",
    null,
    null,
    "needs_owner decide",
  ],
  ["a rejected gate", nothingReady({ blocked: 1 }), "operator_gate ask", null, null, "blocked retry"],
  ["a gate on the only agent", { gates: [onAgent] }, "operator_gate ask", null, null, "needs_owner decide"],
  [
    "a gate on one of two agents",
    { gates: [onAgent], agents: two },
    "eligible continue turn",
    "b",
    null,
    "not_running decide",
  ],
  ["a spent quota", spent(), "throttled stop", null, null, "out_of_quota raise_quota"],
  ["a quota that rolls", spent(9000), "throttled wait", null, 9000, "out_of_quota run"],
  [
    "a claimed todo",
    { ...nothingReady({ running: 1 }), live: [aTurn({ runner: null, lease_until: 7000 })] },
    "waiting wait",
    null,
    7000,
    "self_driven watch",
  ],
  ["a busy shared folder", { inFolder: aTurn() }, "waiting wait", null, null, "not_running run"],
  [
    "a wait",
    { ...nothingReady({ waiting: 1 }), waiting: wait, monitor: { poll_at: 6000 } },
    "waiting wait",
    null,
    5000,
    "not_running run",
  ],
  [
    "a rate-limited agent",
    { agents: [anAgent("a", { rests_until: 3000 })] },
    "waiting wait",
    null,
    3000,
    "not_running run",
  ],
  [
    "the goal's own agent",
    { ...goal({ agents: ["b"] }), agents: two },
    "eligible continue turn",
    "b",
    null,
    "not_running run",
  ],
  ["the less busy agent", { live: [aTurn()], agents: two }, "eligible continue turn", "b", null, "self_driven run"],
  ["a need that nobody has", todo({ needs: ["gpu"] }), "operator_gate ask escalate", null, null, "blocked add_agent"],
  [
    "an agent of unknown cost",
    { ...dollarLimit, agents: [anAgent("a", { priced: false })] },
    "operator_gate ask escalate",
    null,
    null,
    "blocked add_agent",
  ],
  [
    "a todo on another machine",
    { ...todo({ machine: "x" }), requester: { machine: "y" } },
    "waiting wait",
    null,
    null,
    "not_running run",
  ],
  ["no agent at all", { agents: [] }, "eligible continue turn", null, null, "no_agent add_agent"],
])("%s", (_name, changes, decided, agent, wakeAt, forOwner) => {
  const facts = someFacts(changes);
  const decision = decide(facts);
  const { state, action, step } = decision;
  expect([state, action, step?.type].join(" ").trim()).toBe(decided);
  expect([step?.agent?.id ?? null, decision.wakeAt]).toEqual([agent, wakeAt]);
  const situation = { ...facts, decision };
  expect(`${phaseOf(situation, false)} ${nextStepOf(situation, false)}`).toBe(forOwner);
});

test.each([
  [{}, "up_next"],
  [spent(9000), "out_of_quota"],
  [{ live: [aTurn()] }, "working"],
  [{ ...nothingReady({ waiting: 1 }), waiting: wait }, "waiting"],
])("with a live runner the owner only watches (%#)", (changes, phase) => {
  const situation = { ...someFacts(changes), decision: decide(someFacts(changes)) };
  expect([phaseOf(situation, true), nextStepOf(situation, true)]).toEqual([phase, "watch"]);
});

describe("with a planner", () => {
  const goal = (fields = {}) => aGoal({ planner: "strong", agents: ["cheap"], ...fields });
  const both = (cheap = {}, strong = {}) => [anAgent("strong", strong), anAgent("cheap", cheap)];
  const drafting = { planning: { stage: "drafting", todo_id: "t9" } };
  const planning = aTodo({ id: "t9", origin: "planning" });
  const last = [aTodo({ attempts: 2 })];

  test.for([
    ["it plans, before any other todo", { goal: goal(drafting), ready: [aTodo(), planning] }, "strong"],
    ["no todo starts while it plans", { goal: goal(drafting), live: [aTurn({ todo_id: "t9" })] }, undefined],
    ["it may be the reviewer too", { goal: goal({ ...drafting, reviewer: "strong" }), ready: [planning] }, "strong"],
    ["it gets no ordinary work", { goal: goal({ agents: [] }) }, "cheap"],
    ["not even from a runner of its own", { requester: { agentId: "strong" } }, undefined],
    ["nor a repair", { ready: [aTodo({ attempts: 1 })] }, "cheap"],
    ["it takes the last attempt", { ready: last }, "strong"],
    ["which waits for its rate limit", { ready: last, agents: both({}, { rests_until: 2000 }) }, undefined],
    ["unless it is paused", { ready: last, agents: both({}, { paused: true }) }, "cheap"],
    ["or is the reviewer", { ready: last, goal: goal({ reviewer: "strong" }) }, "cheap"],
    ["it works while the others are rate limited", { agents: both({ rests_until: 2000 }) }, "strong"],
    [
      "or lack what the todo needs",
      { ready: [aTodo({ needs: ["gpu"] })], agents: both({}, { can: ["gpu"] }) },
      "strong",
    ],
    ["as the goal's only worker, it yields to no stranger", { goal: goal({ agents: ["strong"] }) }, "strong"],
  ])("%s", ([, facts, agent]) => {
    expect(decide(someFacts({ goal: goal(), agents: both(), ...facts })).step?.agent?.id).toBe(agent);
  });
});
