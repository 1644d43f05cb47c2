// Plain records for tests of the kernel. Each has the fields that its rules read, and takes changes to them.
import { shapeOf } from "../../../src/kernel/gates.ts";
import { NO_SPEND } from "../../../src/kernel/quota.ts";

export const counts = (some = {}) => ({ open: 0, running: 0, blocked: 0, waiting: 0, done: 0, cancelled: 0, ...some });

export const aGoal = (fields = {}) => ({
  ...{ id: "g", status: "active", done_by: null, check: "test", tried: true, tip: "tip", merged_at: null },
  ...{ in_place: false, standing: false, recipe: null, reviewer: null, agents: [], max_attempts: 3, stale: null },
  ...{ check_at_start: "red", check_at_tip: "red", todo_counts: counts({ open: 1 }), verified_count: 0 },
  ...{ dearest_tokens: null, dearest_cost_micros: null, max_wait_ms: null, planning: null, planner: null },
  limits: { turns: 50, tokens: null, cost_micros: null, time_ms: null },
  ...fields,
});

export const aTodo = (fields = {}) => ({
  ...{ id: "t1", status: "open", needs: [], assignee: null, held_result: null, review: null, contested: [] },
  ...{ attempts: 0, turns: 0, interruptions: 0, handoffs: 0, handoff: null, depth: 0, machine: null },
  ...{ check: "test", check_by_owner: true, check_at_start: "red", kept: null, merges: null, rejected: [] },
  ...fields,
});

export const aTurn = (fields = {}) => ({
  ...{ id: "r1", todo_id: "t1", agent_id: "a", mode: "work", kind: "hosted", outcome: null, reason: null },
  ...{ runner: { id: "p" }, right_of_way: [], workspace: "/pool/w1", machine: "local", started_at: 0, ended_at: 10 },
  ...fields,
});

export const anAgent = (id, fields = {}) => ({
  id,
  host: "shell",
  can: [],
  priced: true,
  rests_until: null,
  ...fields,
});

export function aGate(cause, fields = {}) {
  return { id: "g1", goal_id: "g", status: "open", question: "Go on?", cause, ...shapeOf({ cause, ...fields }) };
}

export const someFacts = (fields = {}) => ({
  ...{ now: 1000, goal: aGoal(), gates: [], ready: [aTodo()], live: [], inFolder: null, waiting: null, monitor: null },
  ...{ quota: { spent: NO_SPEND, exhausted: null, freesAt: null }, agents: [anAgent("a")], requester: {} },
  ...fields,
});
