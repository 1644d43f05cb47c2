import { describe, expect, test } from "vitest";
import { exporting, GREEN, RED, suite, testFile } from "../../support/suite.ts";

const FIX = { "lib/a.js": exporting({ one: 1, two: 2, three: 3, four: 4 }) };
const MET = { id: "c1", met: true, evidence: "I called it, and got 3." };
const UNMET = { id: "c1", met: false, evidence: "With no argument it throws." };
const finds = (...inspection) => ({ summary: "I tried it.", inspection });

/** A red goal whose work is done by `a`, and whose criterion c1 is ready for `strong` to inspect. */
function readyToInspect(...flags) {
  const p = suite(RED, ["a", "strong"]);
  p.start("--inspector", "strong", ...flags);
  p.ok("criterion", "add", "Three is 3", "--todo", p.add("Fix it"));
  expect(p.step(FIX).agent_id).toBe("a");
  return p;
}

test("a planned feature ends with its criteria tested and confirmed", () => {
  const p = suite({ ...GREEN, "spec.md": "Add c, and loosen two.\n" }, ["cheap", "strong"]);
  p.start("--plan", "--auto-approve", "--planner", "strong", "--spec", "spec.md");
  p.step(
    {},
    {
      plan: { approach: "Simply.", criteria: ["c is 1", "The README says so"] },
      todos: [{ text: "Add c", criteria: [0, 1] }],
    },
  );
  const files = {
    "lib/c.js": exporting({ c: 1 }),
    "test/c.test.js": testFile("c", { "is c": "m.c === 1" }),
    "test/a.test.js": testFile("a", { one: "m.one === 1", two: "m.two" }),
  };
  p.step(files, { met: [{ id: "c1", tests: ["is c"] }] });
  expect(p.status()).toMatchObject({ gates: [], todo_counts: { done: 1, open: 0 }, inspection: { due: true } });
  p.checked();

  const turn = p.step({ "lib/c.js": "thrown away" }, finds(MET, { ...MET, id: "c2" }));
  expect(turn).toMatchObject({ mode: "inspect", agent_id: "strong", outcome: "done", commit: null, charged: true });
  expect(p.told("brief")).toMatch(
    /spec\/spec\.md[\s\S]*- c1: c is 1\n {2}Test: test\/c\.test\.js › is c \(cannot load/,
  );
  expect(p.told("context/change.diff")).toContain("+++ b/lib/c.js");
  expect(p.told("context/test-changes.diff")).toMatch(/^diff --git a\/test\/a\.test\.js(?![\s\S]*diff --git)/);
  // The final checks are not run again.
  expect(p.checked()).toEqual([]);
  expect(p.text("status")).toMatch(/Criteria +1 of 2 tested; all 2 confirmed by strong\n/);
  expect(p.text("gate", "show", "g1")).toContain("strong found it met: I called it, and got 3.");
  expect(p.ok("todo", "list").todos).toHaveLength(1);
  expect(p.git("show", "loopx/g:lib/c.js")).toContain("module.exports");
  expect(p.ok("governance", "--verify").exit).toBe(0);
});

test("unmet criteria reopen in one new todo, and a proven goal then finishes by itself", () => {
  const p = readyToInspect();
  expect(p.status().status).toBe("active");
  p.step({}, finds(UNMET, { text: "Five is 5", met: false, evidence: "The objective asks for it." }));
  expect(p.criteria()).toMatchObject([
    { status: "open", todo_ids: ["t3"], confirmed_by: null },
    { text: "Five is 5", origin: "reviewer", author: "strong", status: "open", todo_ids: ["t3"] },
  ]);
  expect(p.step({ note: "1" })).toMatchObject({ todo_id: "t3", agent_id: "a", outcome: "done" });
  expect(p.told("brief")).toContain("strong inspected the work, and found it unmet: With no argument it throws.");
  p.step({}, finds(MET, { ...MET, id: "c2" }));
  expect(p.told("brief")).toContain("The last inspection found it unmet");
  expect(p.status()).toMatchObject({
    status: "done",
    done_by: "check",
    confirmations: [{ by: "strong", count: 2, own: 0 }],
  });
});

test("after three rounds, acceptance says what stands, and more work gets more rounds", () => {
  const p = readyToInspect();
  for (const round of [1, 2]) {
    p.step({}, finds(UNMET));
    p.step({ note: `${round}` });
  }
  p.step({}, finds(UNMET));
  const [gate] = p.gates();
  expect(gate).toMatchObject({
    cause: "criteria_open",
    question: expect.stringContaining("After 3 inspections, strong still finds c1 unmet."),
  });
  p.ok("gate", "answer", gate.id, "continue");
  p.step({ note: "3" });
  expect(p.told("brief")).toContain(UNMET.evidence);
  p.step({}, finds(MET));
  expect(p.status().status).toBe("done");
});

test("an inspection that the owner retries still counts", () => {
  const p = readyToInspect();
  p.ok("todo", "retry", p.status().inspection.todo_id);
  p.step({}, finds(MET));
  expect(p.criteria()).toMatchObject([{ confirmed_by: "strong" }]);
});

describe("acceptance says why there was no inspection", () => {
  const question = (p) => {
    expect(p.gates()).toMatchObject([{ kind: "acceptance" }]);
    return p.gates()[0].question;
  };

  test("it keeps failing", () => {
    const p = readyToInspect();
    const bad = [{}, finds({ ...MET, id: "c9" }), finds({ id: "c1", met: false })];
    const details = bad.map((result) => p.step({}, result)).map(({ reason, detail }) => `${reason} ${detail}`);
    expect(details.join("\n")).toMatch(
      /bad_result.*"inspection" is missing.*\nbad_result.*c9.*\nbad_result.*evidence" is missing/,
    );
    expect(question(p)).toContain("It was not inspected: the inspection failed 3 times in a row");
    p.ok("gate", "approve", "g1");
    expect(p.status().status).toBe("done");
  });

  test("it leaves a criterion out", () => {
    const p = readyToInspect();
    p.step({}, finds());
    expect(question(p)).toContain("strong inspected it, but said nothing of c1.");
  });

  test("it leaves out a criterion that it confirmed before the work changed", () => {
    const p = readyToInspect();
    p.step({}, finds(MET, { text: "A README", met: false, evidence: "There is none." }));
    p.step({ "README.md": "Hello." });
    p.step({}, finds({ ...MET, id: "c2" }));
    expect(question(p)).toContain("said nothing of c1.");
    expect(p.criteria()).toMatchObject([{ confirmed_by: null }, { confirmed_by: "strong" }]);
  });

  test("the quota is spent", () => {
    expect(question(readyToInspect("--max-turns", 1))).toContain("It was not inspected: the quota is spent.");
  });

  test("the inspector is gone", () => {
    const p = readyToInspect();
    p.ok("agent", "remove", "strong");
    p.run();
    expect(question(p)).toContain("no agent can take it");
  });

  test("the owner cancels it", () => {
    const p = readyToInspect();
    p.ok("todo", "cancel", p.status().inspection.todo_id);
    expect(question(p)).toContain("you cancelled the inspection");
  });

  test("the owner rejects its question", () => {
    const p = readyToInspect();
    p.step({}, { question: "May I use the staging server?" });
    p.ok("gate", "reject", "g1");
    p.run();
    expect(question(p)).toContain("you rejected the inspector's question");
  });
});

test("new work, or a new objective, comes before the inspection", () => {
  const p = readyToInspect();
  p.add("More");
  expect(p.step({ note: "1" }).mode).toBe("work");
  p.ok("goal", "edit", "--goal-text", "Something else");
  expect(p.step({ note: "2" }).mode).toBe("work");
  expect(p.step({}, finds(MET)).mode).toBe("inspect");
  expect(p.status().status).toBe("done");
});

test("an agent that confirms its own work is shown as such", () => {
  const p = suite(RED);
  p.start("--inspector", "a");
  p.ok("criterion", "add", "Three is 3", "--todo", p.add("Fix it"));
  p.step(FIX);
  p.step({}, finds(MET));
  expect(p.text("status")).toContain("1 confirmed by a, who did the work");
});

test("--no-inspect skips it, and goals that cannot be inspected say so", () => {
  const p = readyToInspect();
  p.ok("goal", "edit", "--no-inspect");
  p.run();
  expect(p.status()).toMatchObject({ status: "done", inspected: false });
  expect(p.turns()).toHaveLength(1);
  p.refused("invalid_input", "start-goal", "x", "--in-place", "--inspector", "strong");
  p.refused("invalid_input", "start-goal", "x", "--no-inspect", "--inspector", "strong");
});
