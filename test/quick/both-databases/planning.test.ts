// From a spec to an approved plan, and the plan's changes after that.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PLAN, proposed, scripted } from "../../support/planner.ts";
import { makeProject } from "../../support/project.ts";

test("a strong agent plans from the spec, the owner approves, and a cheap one works through it", () => {
  const p = scripted(undefined, ["strong", "cheap"]);
  p.write({ "spec.md": "Repeat weekly" }, p.root);
  p.answer("plan", PLAN);
  p.script("t3", "echo 'exit 1' > tests/b.sh; echo 'true # changed' > tests/a.sh");
  p.goal("--spec", "../spec.md", "--plan", "--check", "sh tests/a.sh", "--agent", "cheap", "--planner", "strong");
  p.write({ "spec.md": "Changed afterwards" }, p.root);

  expect(p.text("run", "--until-idle")).toMatch(
    /Weeks start on Monday.*c1 +Rules parse.*t2 +Parse.*t3 +Expand.*gate approve g1/s,
  );
  const [planning] = p.turns();
  expect(planning).toMatchObject({ mode: "plan", agent_id: "strong", outcome: "done", commit: null, kept: null });
  expect([p.context(planning, "spec/spec.md"), p.landed()]).toEqual(["Repeat weekly", ["tests/a.sh"]]);
  expect(p.gates()).toMatchObject([
    { kind: "plan", holds: "goal", question: expect.stringMatching(/protected files/) },
  ]);
  expect(p.status()).toMatchObject({ plan_stage: "proposed", todo_counts: { open: 3, done: 0 } });
  expect(p.ok("todo", "list")).toMatchObject({ total: 3, todos: [{ id: "t2", parent_id: null }, {}, {}] });
  p.refused("invalid_input", "gate", "answer", "g1", "yes");

  p.ok("gate", "approve", "g1");
  p.run();
  expect(p.turns().slice(1)).toMatchObject([
    ...["t2", "t3", "t4"].map((todo_id) => ({ todo_id, agent_id: "cheap", outcome: "done" })),
    { mode: "inspect", agent_id: "strong" },
  ]);
  expect(p.told("brief-t3")).toMatch(
    /c2: Rules expand.*Weeks start on Monday.*t2 \(done\): Parse\n- t3 \(THIS TODO\).*Files: file-t2/s,
  );
  expect(p.criteria()).toMatchObject([{ status: "claimed", origin: "plan", todo_ids: ["t2"] }, { status: "claimed" }]);
  expect(p.text("gate", "show", "g2")).toMatch(/acceptance.*Criteria\n +c1 +claimed +Rules parse/s);
  p.ok("gate", "approve", "g2");
  expect([p.criteria()[0].confirmed_by, p.ok("governance").ok]).toEqual(["owner", true]);
});

test("in a planned goal a change that the check needs lands, and waits for acceptance", () => {
  const p = scripted({ code: "1", "tests/a.sh": "grep -q 1 code\n" });
  p.answer("plan", { plan: {}, todos: ["Change it"] });
  p.script("t2", "echo 2 > code; echo 'grep -q 2 code' > tests/a.sh");
  p.goal("--check", "sh tests/a.sh", "--plan", "--auto-approve");
  p.run();
  expect([p.todo("t2").status, p.gates()]).toMatchObject(["done", [{ id: "g1", cause: "unapproved_changes" }]]);
});

test("the planner may ask first, and nothing starts meanwhile", () => {
  const p = scripted();
  p.answer("plan", { question: "Which calendar?", todos: ["Guess"] });
  p.goal("--plan");
  p.add("The owner's own");
  expect([p.run().turns, p.outline()]).toEqual([1, ["The owner's own"]]);
  p.refused("nothing_to_claim", "todo", "claim", "t2");
  p.ok("gate", "reject", "g1");
  expect(p.text("status")).toContain("loopx todo retry t1");
  p.ok("todo", "retry", "t1");
  p.answer("plan", { ...PLAN, question: "Is Monday right?" });
  p.run();
  expect(p.gates()).toMatchObject([{ kind: "plan", question: expect.stringContaining("Is Monday right?") }]);
});

test.for([
  ["no todo", { plan: PLAN.plan }, /"todos" is empty/],
  ["no plan", { todos: ["a"] }, /"plan" is missing/],
  [
    "a cycle",
    {
      plan: {},
      todos: [
        { text: "a", after: [1] },
        { text: "b", after: [0] },
      ],
    },
    /cycle/,
  ],
  ["a position out of range", { plan: {}, todos: [{ text: "a", criteria: [2] }] }, /"todos.0.criteria"/],
  ["an uncovered criterion", { ...PLAN, todos: PLAN.todos.slice(0, 1) }, /"plan.criteria.1" \(Rules expand\)/],
  ["an invented id", { plan: {}, todos: [{ id: "t77", text: "a" }] }, /t77, which is no todo/],
])("a new plan with %s fails its turn and changes nothing, and the next turn gets it to mend", ([, result, why]) => {
  const p = proposed();
  p.ok("gate", "answer", "g1", "Again");
  const before = p.plan();
  p.answer("plan", result);
  expect(p.turn()).toMatchObject({ outcome: "failed", reason: "bad_result", detail: expect.stringMatching(why) });
  expect(p.plan()).toEqual(before);
  const next = p.turn();
  expect([next.mode, JSON.parse(p.context(next, "refused-result.json"))]).toEqual(["plan", result]);
  expect(p.told("brief")).toMatch(why);
});

describe("the owner's reply", () => {
  test("an answer gets a new plan, which replaces only what the owner has not touched", () => {
    const p = proposed();
    p.ok("todo", "update", "t3", "--text", "Expand lazily");
    p.ok("todo", "cancel", "t4");
    p.ok("criterion", "add", "It is fast", "--todo", "t2");
    p.ok("goal", "edit", "--approach", "Weeks start on Monday.\nNo dependencies.");
    p.ok("gate", "answer", "g1", "Add months");
    const todos = [
      { text: "Parse months", criteria: [0, "c3"] },
      { id: "t3", after: [0] },
      { text: "Polish", after: [1] },
    ];
    p.answer("plan", { plan: { approach: "Months too.", criteria: ["Months parse"] }, todos });
    p.run();

    expect(p.told("brief")).toMatch(
      /Approve this plan.*\n {2}→ asked for a new plan: Add months.*t3 \(the owner's.*Expand lazily.*t4 \(dropped by the owner/s,
    );
    expect(p.outline()).toEqual(["Parse months", "Expand lazily t5", "Polish t3"]);
    expect(p.plan()).toMatchObject({
      approach: expect.stringMatching(/^Months too\..*No dependencies\.$/s),
      criteria: [
        { text: "It is fast", todo_ids: ["t5"] },
        { text: "Months parse", todo_ids: ["t5"] },
      ],
    });
    p.refused("already_decided", "gate", "approve", "g1");
  });

  test("a todo of the owner's that a new plan does not place still comes after the work that it waited for", () => {
    const p = proposed();
    p.add("Release", "--after", "t4");
    p.ok("gate", "answer", "g1", "Again");
    p.turn();
    expect(p.outline()).toEqual(["Parse", "Expand t6", "Document t7", "Release t8"]);
  });

  test("an edit while the planner is at work is not undone by its plan", () => {
    const p = proposed();
    p.ok("gate", "answer", "g1", "Again");
    const { turn, context } = p.ok("todo", "claim");
    p.ok("todo", "cancel", "t4");
    p.write({ "result.json": JSON.stringify(PLAN) }, join(context, ".."));
    expect([p.ok("todo", "complete", "--turn-id", turn.id).turn.outcome, p.outline()]).toEqual([
      "progress",
      ["Parse", "Expand t2"],
    ]);
    expect(JSON.parse(p.context(p.turn(), "refused-result.json"))).toEqual(PLAN);
    expect(p.told("brief")).toMatch(/owner changed .* the plan meanwhile.*t4 \(dropped by the owner/s);
  });

  test("an old copy of the plan cannot drop what was added since", () => {
    const p = proposed();
    const copy = p.text("goal", "plan");
    p.add("Release");
    p.refused("conflict", "goal", "revise", "--content", copy);
  });

  test("a spec that changes after approval is pointed out in every later brief", () => {
    const p = proposed("--auto-approve");
    expect(p.text("goal", "edit", "--spec-text", "Monthly")).toContain("Its plan is older");
    p.run();
    for (const id of ["t2", "t4"]) expect(p.told(`brief-${id}`)).toContain("after the plan was approved");
  });

  test("a rejection cancels the planner's todos and pauses, and resuming plans again", () => {
    const p = proposed();
    p.ok("gate", "reject", "g1", "--reason", "Too much");
    expect([p.status().status, p.outline(), p.plan().criteria]).toEqual(["paused", [], []]);
    p.ok("goal", "resume");
    const turn = p.turn();
    expect([turn.mode, p.gates()[0].kind]).toEqual(["plan", "plan"]);
    expect(p.told("brief")).toContain("rejected: Too much");
    expect(p.context(turn, "rejected-plan.md")).toContain("t3: Expand");
  });

  test("a plan that changed after it was shown is not approved unseen", () => {
    const p = proposed();
    const { revision } = p.ok("gate", "show", "g1").goal_plan;
    p.ok("todo", "update", "t2", "--text", "Parse strictly");
    p.refused("conflict", "gate", "approve", "g1", "--revision", revision);
    p.ok("todo", "add", "Smuggled in", "--as-agent");
    p.refused("already_decided", "gate", "approve", "g1");
    expect(p.ok("gate", "approve", "g2", "--revision", p.plan().revision).goal.plan_stage).toBe("approved");
  });

  test("a new spec withdraws the plan, and cancelling the planning todo goes on without one", () => {
    const p = proposed();
    p.ok("goal", "edit", "--spec-text", "Repeat monthly");
    expect([p.gates(), p.status().plan_stage]).toEqual([[], "drafting"]);
    p.refused("invalid_input", "todo", "add", "A piece", "--parent", "t1");
    p.ok("todo", "cancel", "t1");
    expect([p.outline(), p.turn().mode]).toEqual([["The objective"], "work"]);
  });

  test("todos are moved and dropped with no gate, and the others keep what they waited for", () => {
    const p = proposed();
    p.ok("todo", "move", "t3", "--before", "t2");
    expect(p.outline()).toEqual(["Expand", "Parse", "Document t3 t2"]);
    p.ok("todo", "move", "t3", "--before", "t4");
    p.ok("todo", "update", "t3", "--after", "t2");
    p.ok("todo", "update", "t4", "--after", "t3");
    expect(p.ok("todo", "cancel", "t3").uncovered).toEqual(["c2"]);
    expect([p.outline(), p.gates().length]).toEqual([["Parse", "Document t2"], 1]);
    expect(p.text("gate", "show", "g1")).toContain("loopx criterion drop c2");
  });
});

describe("goal plan --edit", () => {
  const editing = (p, script) => {
    p.write({ "editor.sh": `#!/bin/sh\n${script}\n` }, p.root);
    return JSON.parse(p.cli("goal", "plan", "--edit", "--json", { env: { EDITOR: join(p.root, "editor.sh") } }).stdout);
  };

  test("applies all that was changed, and the work then runs in that order", () => {
    const p = proposed();
    const script = `sed -e 's/Monday/Sunday/' -e 's/c1: Rules parse/c1: Rules parse strictly\\\n- c9: It is fast/' \\
      -e 's/^- \\[ \\] t2/- Measure\\\n  - Criteria: c9\\\n&/' -e '/t4: Document/,$d' "$1" > "$1.new"; mv "$1.new" "$1"`;
    expect(editing(p, script)).toMatchObject({
      ok: true,
      changed: true,
      goal_plan: { approach: "Weeks start on Sunday." },
    });
    expect(p.outline()).toEqual(["Measure", "Parse", "Expand t2"]);
    expect(p.criteria()).toMatchObject([
      { text: "Rules parse strictly", todo_ids: ["t2"] },
      {},
      { origin: "owner", todo_ids: ["t5"] },
    ]);
    expect(editing(p, "true").changed).toBe(false);
    p.ok("gate", "approve", "g1");
    expect(p.turn().todo_id).toBe("t5");
  });

  test("names a line that does not parse, applies nothing, and reopens the edit", () => {
    const p = proposed();
    const { error } = editing(p, `sed 's/Monday/Sunday/' "$1" > "$1.new"; mv "$1.new" "$1"; echo 'Also docs' >> "$1"`);
    const file = /kept in (.*)/.exec(error.hint)[1];
    const lines = readFileSync(file, "utf8").trimEnd().split("\n");
    expect([error.message, p.plan().approach]).toEqual([
      expect.stringContaining(`line ${lines.length}: "Also docs"`),
      PLAN.plan.approach,
    ]);
    expect(editing(p, `sed 's/^Also/- Also/' "$1" > "$1.new"; mv "$1.new" "$1"`).goal_plan.approach).toContain(
      "Sunday",
    );
    expect([p.outline().at(-1), existsSync(file)]).toEqual(["Also docs", false]);
  });

  test("keeps the edit if the plan changed meanwhile, and is the owner's alone", () => {
    const p = proposed();
    const cli = join(import.meta.dirname, "../../../dist/loopx.cjs");
    const { error } = editing(p, `echo '- Mine' >> "$1"; node '${cli}' todo add Theirs > /dev/null`);
    expect([error.code, readFileSync(/kept in (.*)/.exec(error.hint)[1], "utf8")]).toEqual([
      "conflict",
      expect.stringContaining("- Mine"),
    ]);
    editing(p, 'cp "$1" "$OUT/opened"');
    expect(p.told("opened")).toContain(/kept in (.*)/.exec(error.hint)[1]);
    p.refused("forbidden", "goal", "plan", "--edit", "--as-agent");
  });
});

describe("amendments", () => {
  test("apply only if the turn lands, and what came after a dropped todo takes over its dependencies", () => {
    const p = proposed("--auto-approve");
    p.ok("criterion", "update", "c2", "--todo", "t3", "--todo", "t4");
    const amend = [
      { id: "t3", cancel: true, why: "Done here" },
      { id: "t4", text: "Document it all" },
    ];
    p.answer("t2", { amend, plan: { approach: "Weeks start on Sunday." } });
    p.script("t2", "echo false > tests/a.sh");
    const before = p.plan().revision;
    expect([p.turn().outcome, p.plan().revision]).toEqual(["failed", before]);
    p.script("t2", "echo true > tests/a.sh");
    expect(p.turn()).toMatchObject({ outcome: "done", ignored: [] });
    expect(p.told("brief")).toMatch(/its work did not land.*\n.*"Document it all"/);
    expect([p.outline(), p.gates(), p.plan().approach]).toEqual([
      ["Parse", "Document it all t2"],
      [],
      "Weeks start on Sunday.",
    ]);
    expect(p.ok("history").events).toContainEqual(
      expect.objectContaining({ type: "todo_amended", todo_id: "t4", was: "Document" }),
    );
    expect(p.text("goal", "plan")).toContain("~~t3: Expand~~ (dropped by a: Done here)");
    p.ok("turn", "undo", p.turns().at(-1).id);
    expect(p.outline()).toEqual(["Parse", "Expand t2", "Document t2"]);
  });

  test("that are refused fail nothing, and are told to the next turn alone", () => {
    const p = proposed("--auto-approve");
    p.ok("todo", "update", "t4", "--priority", "3");
    const amend = [
      { id: "t2", text: "Less" },
      { id: "t3", cancel: true },
      { id: "t4", cancel: true },
      { id: "t99", cancel: true },
    ];
    p.answer("t2", { amend, met: ["c2"] });
    p.run();
    expect(p.outline()).toEqual(["Parse", "Expand t2", "Document t3"]);
    expect(p.told("brief-t3")).toMatch(
      /t2 was refused.*t3 was refused.*make c2 true.*t4 was refused, since it is the owner's.*t99 was refused/s,
    );
    expect(p.told("brief-t4")).not.toContain("was refused");
  });

  test("cannot bring back an approach that the owner edited while the work awaited review", () => {
    const p = scripted(undefined, ["a", "critic"]);
    p.goal("--review", "critic");
    p.ok("goal", "edit", "--approach", "Use a table.\nAdd a dependency.");
    p.answer("work", { plan: { approach: "Use a map.\nAdd a dependency." } });
    p.answer("review", { review: { approve: true } });
    p.turn();
    p.ok("goal", "edit", "--approach", "Use a table.");
    expect([p.turn().ignored, p.plan().approach]).toEqual([[expect.stringContaining("left out")], "Use a table."]);
  });

  test("leave a todo that has started as it is", () => {
    const p = scripted();
    p.answer("plan", { plan: {}, todos: ["First", "Second"] });
    p.goal("--plan", "--auto-approve");
    p.turn();
    p.ok("todo", "release", "--turn-id", p.ok("todo", "claim", "t3").turn.id);
    p.answer("t2", { amend: [{ id: "t3", cancel: true }] });
    expect(p.turn().ignored).toEqual([expect.stringContaining("it has started")]);
  });
});

test.for([
  ["in its result", { question: "Approve this plan?" }, ""],
  ["by command", {}, 'loopx gate open "Approve this plan?" --blocks t1'],
])("todos that come beside a question %s wait for its answer, on any goal", ([, asked, command]) => {
  const p = scripted();
  p.answer("t1", { ...asked, todos: ["One", "Two"] });
  p.script("t1", command);
  p.goal();
  expect([p.run().turns, p.gates()[0].blocks]).toEqual([1, ["t1", "t2", "t3"]]);
  p.ok("gate", "answer", "g1", "Go on");
  expect(p.turn().todo_id).toBe("t2");
});

describe("a spec", () => {
  test.for([
    ["missing", "not_found", null],
    ["binary", "invalid_input", Buffer.from([0x50, 0x4b, 3, 4, 0, 0])],
    ["in a legacy encoding", "invalid_input", Buffer.from("Caf\xe9", "latin1")],
    ["empty", "invalid_input", " \n"],
    ["over 1 MB with the others", "too_large", "x".repeat(2 ** 20 - 2)],
  ])("that is %s is refused before the goal starts", ([, code, content]) => {
    const p = makeProject({ "first.md": "First" });
    if (content !== null) p.write({ "second.md": content });
    expect(p.json("start-goal", "Build", "--spec", "first.md", "--spec", "second.md").error.code).toBe(code);
    expect(p.has(".loopx")).toBe(false);
  });

  test("reaches the agent as clean text, whatever it was saved with or named", () => {
    const p = scripted();
    p.write({ "a/spec.md": Buffer.from("\ufeffCafé\r\n", "utf16le"), "b/SPEC.md": "\ufeffKey: hunter2-hunter2-x9\n" });
    const flags = ["--spec", "a/spec.md", "--spec", "b/SPEC.md", "--spec", "-"];
    // loopx-allow credential: invented for this test
    p.cli("start-goal", "Build", ...flags, { input: "Piped", env: { MY_TOKEN: "hunter2-hunter2-x9" } });
    const turn = p.turn();
    expect(["spec.md", "SPEC-2.md", "spec-3.md"].map((name) => p.context(turn, `spec/${name}`))).toEqual([
      "Café\n",
      "Key: [redacted: MY_TOKEN]\n",
      "Piped",
    ]);
  });

  test("that changes after the work is done gets another turn", () => {
    const p = scripted();
    p.goal("--check", "test -e file-t1", "--spec-text", "Old");
    expect(p.run().goals[0].status).toBe("done");
    p.ok("goal", "edit", "--spec-text", "New");
    const turn = p.turn();
    expect([p.context(turn, "spec/spec.md"), p.told("brief")]).toEqual([
      "New",
      expect.stringContaining("has changed the spec"),
    ]);
  });
});

test("a plan is refused in place, once work has begun, and --auto-approve needs one", () => {
  const p = scripted();
  p.refused("invalid_input", "start-goal", "Build", "--plan", "--in-place");
  p.refused("invalid_input", "start-goal", "Build", "--auto-approve");
  p.goal("--standing");
  p.turn();
  p.refused("wrong_state", "goal", "edit", "--plan");
});
