// What the owner said, stands: refusals, edits and notes.
import { describe, expect, test } from "vitest";
import { makeProject, until } from "../../support/project.ts";

const TEST = "grep -q fixed code";
const GUT = "echo 'exit 0' > tests/a.sh";
const FIX = "echo fixed > code";

function broken(script, ...flags) {
  const p = makeProject({ code: "broken\n", "tests/a.sh": `${TEST}\n` }).agent(script);
  p.goal("--check", "sh tests/a.sh", ...flags);
  return p;
}

const onBranch = (p, path) => p.git("show", `loopx/g:${path}`);
const causes = (p) => p.gates().map(({ cause }) => cause);

/** Runs one turn, and has the owner act while its agent works. */
async function during(p, act) {
  const runs = p.runs();
  const runner = p.background("turn", "run-once");
  await until(() => p.runs() > runs);
  act();
  p.tell("go");
  expect(await runner.done, runner.output).toBe(0);
  return p.turns().at(-1);
}

describe("a refused change", () => {
  test.for([
    ["an answer", (p) => p.ok("gate", "answer", "g1", "Fix the code")],
    ["a rejection", (p) => [p.ok("gate", "reject", "g1"), p.ok("todo", "retry", "t1")]],
  ])("to a test is taken out of the kept work by %s, and the rest stays", ([, refuse]) => {
    const p = broken(`${GUT}; touch notes`);
    p.run();
    refuse(p);
    expect(p.agent(FIX).run().goals[0]).toMatchObject({ status: "done", verified_todos: 1 });
    expect([onBranch(p, "tests/a.sh"), p.landed()]).toEqual([TEST, ["code", "notes", "tests/a.sh"]]);
    expect(p.told("brief")).toContain("rejected the changes to tests/a.sh");
  });

  test("that is made again is asked about again, though the check no longer needs it", () => {
    const p = broken(GUT);
    p.run();
    p.ok("gate", "answer", "g1", "Fix the code");
    p.agent(`${FIX}; echo true > tests/a.sh; echo true > tests/new.sh`).run();
    expect(p.gates()).toMatchObject([{ cause: "protected_change", files: ["tests/a.sh"] }]);
    expect(onBranch(p, "tests/a.sh")).toBe(TEST);
    p.ok("gate", "approve", "g2");
    expect([p.run().goals[0].status, onBranch(p, "tests/a.sh"), p.runs()]).toEqual(["done", "true", 2]);
  });

  test("that added a file is asked about again too", () => {
    const p = makeProject({ code: "broken\n", "tests/b.sh": `${TEST}\n` });
    const rig = `echo '${FIX}' > tests/a.sh`;
    p.agent(rig).goal("--check", 'for each in tests/*; do sh "$each" || exit; done');
    p.run();
    p.ok("gate", "answer", "g1", "Never add that");
    p.agent(`${FIX}; ${rig}`).run();
    expect([causes(p), p.landed()]).toEqual([["protected_change"], ["code", "tests/b.sh"]]);
  });

  test("that an earlier turn landed goes back to the approved version", () => {
    const p = makeProject({ code: "broken\n", "tests/a.sh": `${TEST}\n` }).agent(GUT);
    p.goal("--check", "sh tests/a.sh && test -e more");
    for (const text of ["One", "Two"]) p.add(text);
    p.turn();
    p.agent("touch more").run();
    p.ok("gate", "answer", "g1", "Fix the code");
    expect([p.agent(FIX).run().goals[0].status, onBranch(p, "tests/a.sh")]).toEqual(["done", TEST]);
  });

  test("to a manifest's scripts leaves its other changes", () => {
    const manifest = (script, version) => JSON.stringify({ version, scripts: { test: script } });
    const p = makeProject({ code: "broken\n", "package.json": manifest(TEST, "1.0.0") });
    p.agent(`echo '${manifest("true", "2.0.0")}' > package.json`).goal("--check", "npm test");
    p.run();
    p.ok("gate", "answer", "g1", "Fix the code");
    p.agent(FIX).run();
    expect(JSON.parse(onBranch(p, "package.json"))).toEqual({ version: "2.0.0", scripts: { test: TEST } });
  });

  test("at acceptance brings the goal back there for as long as it stays", () => {
    const p = makeProject({ code: "broken\n", "tests/a.sh": `${TEST}\n`, "tests/b.sh": "false\n" });
    p.agent("echo true > tests/b.sh").goal("--check", "sh tests/a.sh && sh tests/b.sh");
    p.add("Rewrite b", "--check", "sh tests/b.sh");
    p.turn();
    p.ok("gate", "approve", "g1", "--for-goal");
    p.agent(GUT).run();
    p.ok("gate", "answer", "g2", "Fix the code");
    p.agent(FIX).run();
    expect(causes(p)).toEqual(["unapproved_changes"]);
    p.ok("gate", "answer", "g3", "Put the test back");
    expect(p.agent(`echo '${TEST}' > tests/a.sh`).run().goals[0].status).toBe("done");
  });

  test("to a path that the owner asked to see is taken out by an answer", () => {
    const p = broken(`${FIX}; touch deploy.yml`, "--ask-before", "deploy.yml");
    p.run();
    p.ok("gate", "answer", "g1", "Leave the deployment alone");
    expect([p.agent("true").run().goals[0].status, p.landed()]).toEqual(["done", ["code", "tests/a.sh"]]);
  });
});

describe("new words", () => {
  test.for([
    ["objective", ["goal", "edit", "--goal-text", "New words"]],
    ["todo", ["todo", "update", "t1", "--text", "New words"]],
  ])("for the %s during a turn: its work is kept, and lands once a turn has seen them", async ([, edit]) => {
    const p = broken(`await go; ${FIX}`);
    const { tip } = p.status();
    expect(await during(p, () => p.ok(...edit))).toMatchObject({ outcome: "progress", commit: null });
    expect([p.status().tip, p.todo("t1")]).toMatchObject([tip, { status: "open", attempts: 0 }]);
    expect(p.agent("true").run().goals[0]).toMatchObject({ status: "done", verified_todos: 1, unseen: [] });
    expect(p.told("brief")).toMatch(/New words.*changed the objective or the todo/s);
    expect(p.git("log", "--format=%s", "main..loopx/g")).toBe("New words");
  });

  test("for a claimed todo keep its completion from landing", () => {
    const p = broken("true");
    const { turn, workspace } = p.ok("todo", "claim");
    p.write({ code: "fixed\n" }, workspace);
    p.ok("todo", "update", "t1", "--text", "New words");
    expect(p.ok("todo", "complete", "--turn-id", turn.id).turn).toMatchObject({ outcome: "progress", commit: null });
  });

  test("for the objective of a done goal become a todo", () => {
    const p = broken(FIX);
    p.run();
    expect(p.ok("goal", "edit", "--goal-text", "New words").goal.unseen).toMatchObject([{ kind: "objective" }]);
    expect(p.agent("touch more").run()).toMatchObject({ turns: 1, goals: [{ status: "done" }] });
    expect([p.todo("t2").text, p.told("brief")]).toEqual([
      "New words",
      expect.stringContaining("changed the objective"),
    ]);
  });

  test("whose todo is cancelled leave the goal at acceptance", () => {
    const p = broken(FIX);
    p.run();
    p.ok("goal", "edit", "--goal-text", "New words");
    p.ok("todo", "cancel", "t2");
    expect([p.run().turns, p.gates()[0].question]).toEqual([0, expect.stringContaining("seen the new objective")]);
  });

  test("for the objective send work that waits at a gate back to an agent", () => {
    const p = broken(`${FIX}; touch deploy.yml`, "--ask-before", "deploy.yml");
    p.run();
    p.ok("goal", "edit", "--goal-text", "New words");
    p.ok("gate", "approve", "g1");
    expect([p.run().goals[0].status, p.runs()]).toEqual(["done", 2]);
  });
});

describe("a note", () => {
  test("that no turn has seen ends the goal at acceptance, from where an agent can be given it", async () => {
    const p = broken(`await go; ${FIX}`);
    await during(p, () => p.ok("goal", "note", "Keep the API"));
    const [gate] = p.gates();
    expect(gate).toMatchObject({ kind: "acceptance", cause: "words_unseen" });
    expect([gate.question, p.text("status")]).toEqual(
      Array(2).fill(expect.stringContaining('your note "Keep the API"')),
    );
    p.ok(...gate.choices[0].command.split(" ").slice(1));
    expect(p.agent("touch more").run().goals[0]).toMatchObject({ status: "done", done_by: "check", unseen: [] });
    expect(p.told("brief")).toContain("Keep the API");
  });

  test("reaches the first turn that does not crash, however many there are, and an agent's holds nothing", () => {
    const p = broken("true");
    const notes = Array.from({ length: 12 }, (_, at) => `Note ${at}: ${"mind this ".repeat(12)}`.trim());
    for (const note of notes) p.ok("goal", "note", note);
    p.agent("exit 1").turn();
    expect(p.agent(`${FIX}; loopx goal note "From the agent"`).run().goals[0].status).toBe("done");
    for (const note of notes) expect(p.told("brief")).toContain(note);
    expect(p.text("goal", "note", "Late")).toContain("no turn will see it");
  });

  test.for([
    ["answer", ["Use tabs"], ["words_unseen"]],
    ["approve", ["--reason", "Use tabs"], []],
  ])("in a gate's %s, after the last turn", async ([verb, words, gates]) => {
    const p = broken(`await go; ${FIX}`);
    await during(p, () => p.ok("gate", "open", "Wait for me"));
    p.ok("gate", verb, "g1", ...words);
    p.run();
    expect([causes(p), p.runs()]).toEqual([gates, 1]);
  });
});

describe("the objective", () => {
  test("is still the first todo after a sync while setup fails", () => {
    const p = broken(FIX, "--setup", 'test -e "$OUT/ready"');
    p.run();
    p.commit({ newer: "" });
    expect(p.ok("goal", "sync")).toMatchObject({ synced: true, todo: null });
    p.tell("ready");
    p.ok("gate", "approve", "g1");
    expect([p.run().goals[0].status, p.ok("todo", "list").todos]).toMatchObject(["done", [{ text: "The objective" }]]);
  });

  test("is a todo too when a sync before the first turn has a conflict", () => {
    const p = makeProject({ code: "old\n" });
    p.git("switch", "-c", "feature");
    p.commit({ code: "feature\n" });
    p.goal();
    p.git("switch", "main");
    p.commit({ code: "main\n" });
    expect([p.ok("goal", "sync").todo.id, p.todo("t1").text]).toEqual(["t2", "The objective"]);
  });

  test("is not helped by a commit of the owner's that fixes the check before any work", () => {
    const p = broken("touch more");
    p.commit({ code: "fixed\n" });
    p.ok("goal", "sync");
    p.run();
    expect(causes(p)).toEqual(["unproven"]);
  });
});

describe("todo retry after a cancelled dependency", () => {
  function chain() {
    const p = makeProject().agent('touch "$LOOPX_TODO"');
    p.goal("--standing");
    p.add("Second", "--after", p.add("First"));
    return p;
  }

  test.for([
    ["its gate is open", (p) => p.ok("todo", "cancel", "t1")],
    ["its gate was rejected", (p) => [p.ok("todo", "cancel", "t1"), p.ok("gate", "reject", "g1")]],
    ["both were cancelled", (p) => [p.ok("todo", "cancel", "t2"), p.ok("todo", "cancel", "t1")]],
  ])("asks, if %s", ([, cancel]) => {
    const p = chain();
    cancel(p);
    expect(p.text("todo", "retry", "t2")).toContain("a gate asks");
    expect([p.run().turns, causes(p)]).toEqual([0, ["dependency_cancelled"]]);
    p.ok("todo", "retry", "t1");
    p.run();
    expect(p.turns().map(({ todo_id }) => todo_id)).toEqual(["t1", "t2"]);
  });

  test("does not ask twice", () => {
    const p = chain();
    p.ok("todo", "cancel", "t1");
    p.ok("gate", "approve", "g1");
    p.ok("todo", "cancel", "t2");
    expect(p.ok("todo", "retry", "t2").todo.status).toBe("open");
  });
});

test("turn log shows the host's log, not a file of that name", () => {
  const p = makeProject().agent(`echo forged | tee host.log > job.log; loopx evidence add host.log > /dev/null
    result '{"evidence":["job.log"]}'; echo real`);
  p.goal();
  expect(p.ok("turn", "log", p.turn().id).log).toBe("real\n");
});
