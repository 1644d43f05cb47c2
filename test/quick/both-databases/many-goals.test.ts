// Several goals are read together, by other statements than one goal is.
import { expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";

test("each goal stands the same among others as alone", () => {
  const p = makeProject().agent(`result '{"wait":{"until":"false","every":"1h"}}'`);
  const goals = ["routes", "waits", "watches", "hands"];
  for (const id of goals) p.ok("start-goal", id, "--goal-id", id, "--standing");
  const add = (goal, ...flags) => p.ok("todo", "add", "Work", "--goal-id", goal, ...flags).todo.id;
  add("routes", "--needs", "gpu", "--priority", 0);
  add("routes", "--priority", 3);
  const next = add("routes", "--priority", 1);
  const waiting = add("waits");
  p.ok("turn", "run-once", "--goal-id", "waits");
  p.ok("monitor", "add", "Look", "--command", "true", "--every", "1h", "--goal-id", "watches");
  const handed = add("hands");
  p.ok("todo", "handoff", handed, "--to", "a", "--note", "Yours");

  const together = p.ok("status").goals;
  expect(together).toMatchObject([
    { next_todo: { id: next }, waits: [], monitors: [], handoffs: [] },
    { next_todo: null, waits: [{ todo_id: waiting }] },
    { next_todo: null, monitors: [{ text: "Look" }] },
    { next_todo: { id: handed }, handoffs: [{ todo_id: handed }] },
  ]);
  // Only a goal shown alone has its latest decisions and evidence.
  const alone = goals.map((id) => ({ ...p.ok("status", "--goal-id", id).goals[0], decisions: [], evidence: [] }));
  expect(together).toEqual(alone);
});
