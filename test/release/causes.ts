// What the migration must make of the gates, goals and todos in states/0.1.0-gates, which stored none of these fields.
import { expect } from "vitest";

/** By the numbers of the gates. Every other gate was asked by the owner or an agent, many in LoopX's own words. */
const CAUSES = {
  no_able_agent: [1, 3, 4, 5, 6, 7],
  todo_stuck: [2, 8, 9, 10, 11, 12, 42, 43, 158],
  no_progress: [13],
  dependency_cancelled: [14],
  check_repair_cancelled: [15],
  wait_expired: [16, 17],
  monitor_failing: [18, 71],
  check_cannot_start: [19],
  setup_failed: [20, 21, 22],
  environment_changed: [23],
  agent_command_missing: [24],
  agent_missing: [25],
  agent_signed_out: [26],
  agent_denied: [27],
  cost_unreported: [28],
  protected_change: [29, 33, 45, 47],
  ask_before: [30],
  unproven: [31, 32, 46, 49],
  unapproved_changes: [34, 48],
  handed_to_owner: [37, 38],
  quota_requested: [39, 40, 41],
  metric_failed: [50, 51, 52],
  no_gain: [53],
  target_met: [54, 55],
  not_reproduced: [56, 57, 58],
  nothing_to_publish: [59],
  leak_found: [60],
  ready_to_publish: [61, 62, 64, 65, 66, 67, 68, 70, 72],
  publish_failed: [63],
  pull_request_closed: [69],
  folder_changed: [73, 74, 75, 76],
};

const DONE_BY = {
  "done-by-check": "check",
  "done-by-check-with-claimed-todo": "check",
  "done-by-check-with-approved-test": "check",
  "done-by-check-and-merged": "check",
  "done-by-todos": "todos",
  "done-by-owner": "owner",
  "done-by-owner-rewritten-test": "owner",
  "done-by-todos-then-by-owner": "owner",
  "done-by-owner-research-finish": "owner",
  "done-by-recipe-research": "recipe",
  "done-by-recipe-issue-merged": "recipe",
};

export function expectCauses(p) {
  const allGates = () => p.ok("gate", "list", "--all", "--limit", "1000").gates;
  const gates = allGates();
  expect(gates).toHaveLength(158);
  for (const [at, gate] of gates.entries()) {
    const cause = Object.keys(CAUSES).find((name) => CAUSES[name].includes(at + 1)) ?? "asked";
    expect([gate.id, gate.cause, gate.choices.length > 0]).toEqual([`g${at + 1}`, cause, gate.status === "open"]);
  }
  expect(gates[76].choices.slice(0, 2).map(({ command }) => command)).toEqual([
    "loopx gate answer g77 yes",
    "loopx gate answer g77 no",
  ]);

  const { goals } = p.ok("goal", "list");
  expect(Object.fromEntries(goals.flatMap(({ id, done_by }) => (done_by ? [[id, done_by]] : [])))).toEqual(DONE_BY);
  for (const [id, proof] of Object.entries({ t43: "verified", t44: "claimed", t60: null, t61: "verified", t7: null })) {
    const { todo } = p.ok("todo", "show", id);
    const events = p.ok("history", "--goal-id", todo.goal_id).events;
    const done = events.find((event) => event.type === "todo_done" && event.todo_id === id);
    expect([id, todo.proof, done ? done.proof : null]).toEqual([id, proof, proof]);
  }

  // The data of each cause came along, so what used to end a gate still does.
  const turnsBefore = p.ok("quota", "show", "--goal-id", "quota-requests").quota.limits.turns;
  expect(p.ok("gate", "approve", "g39").quota.limits.turns).toBe(turnsBefore + 5);
  p.ok("monitor", "remove", "m1");
  p.ok("todo", "retry", "t12");
  p.ok("todo", "retry", "t15");
  for (const at of [3, 6, 7, 28]) p.ok("quota", "set", "--goal-id", gates[at - 1].goal_id, "--max-usd", "none");
  const changed = allGates().filter((gate, at) => gate.status !== gates[at].status);
  expect(changed.map(({ id }) => id)).toEqual(["g3", "g7", "g14", "g15", "g18", "g28", "g39"]);
}
