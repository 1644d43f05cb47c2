import { describe, expect, test } from "vitest";
import { makeProject, until } from "../../support/project.ts";

const json = (child) => child.done.then(() => JSON.parse(child.output));

describe("many at once", () => {
  test("--parallel runs turns of one agent side by side, each in its own workspace, and lands them in a line", () => {
    const p = makeProject().agent(`pwd >> "$OUT/places"; touch "$LOOPX_TODO"
      until [ "$(wc -l < "$OUT/places")" -ge 4 ]; do sleep 0.02; done`);
    p.goal("--check", "true");
    for (const text of "abcd") p.add(text);
    expect(p.run("--parallel", "4").turns).toBe(4);
    expect(new Set(p.told("places").trim().split("\n")).size).toBe(4);
    expect([p.landed().length, p.git("rev-list", "--count", "--max-parents=1", "main..loopx/g")]).toEqual([5, "4"]);
    expect(p.status().branch_lag).toBeNull();
  });

  test("of 24 writers none fails, each todo has one winner, and together they keep to the limit on turns", async () => {
    const p = makeProject().agent('touch "$LOOPX_TODO"');
    p.goal("--max-turns", "5");
    const [first] = [..."abcdefg"].map((text) => p.add(text));
    const start = (count, ...args) => Array.from({ length: count }, () => json(p.background(...args, "--json")));
    const claims = await Promise.all(start(6, "todo", "claim", first));
    expect(claims.map(({ error }) => error?.code).sort()).toEqual([...Array(5).fill("already_claimed"), undefined]);

    const results = await Promise.all([...start(12, "turn", "run-once"), ...start(12, "todo", "add", "More")]);
    expect(results.filter(({ ok }) => !ok)).toEqual([]);
    const turns = p.turns();
    expect([turns.length, new Set(turns.map(({ todo_id }) => todo_id)).size, p.runs()]).toEqual([5, 5, 4]);
    expect([p.ok("todo", "list").total, p.landed().length]).toEqual([19, 5]);
  });

  test("two changes that pass alone and fail together never both land", () => {
    const p = makeProject().agent('touch "$LOOPX_TODO" "$OUT/$LOOPX_TODO"; await t1; await t2');
    p.goal("--check", "test ! -e t1 || test ! -e t2", "--max-attempts", "1");
    for (const text of "ab") p.add(text);
    p.run("--parallel", "2");
    expect([
      p
        .turns()
        .map(({ outcome }) => outcome)
        .sort(),
      p.landed().length,
    ]).toEqual([["done", "failed"], 2]);
  });

  test("todos that all change one file all land, and none loses more than one conflict", () => {
    const p = makeProject({
      list: "",
    }).agent(`sed -i '/^[<=>]\\{7\\}/d' list; grep -qx "$LOOPX_TODO" list || echo "$LOOPX_TODO" >> list
      if [ "$LOOPX_MODE" = repair ]; then sleep 0.5; fi`);
    p.goal("--max-attempts", "2");
    const ids = [..."abcdefgh"].map((text) => p.add(text));
    p.run("--parallel", "3");
    expect(p.git("show", "loopx/g:list").split("\n").sort()).toEqual(ids);
    expect(p.turns().filter(({ reason }) => reason === "conflict").length).toBeGreaterThan(0);
  });
});

describe("capabilities", () => {
  test("a todo goes to an agent that has what it needs, and holds up no other", () => {
    const p = makeProject().agent('touch "$LOOPX_TODO"', "plain").agent('touch "$LOOPX_TODO"', "big", "--can", "GPU");
    p.goal();
    p.add("Train", "--needs", "gpu", "--priority", "0");
    p.add("Write");
    expect(p.refused("nothing_to_claim", "todo", "claim", "t1", "--agent-id", "plain").message).toContain("lacks gpu");
    expect(p.ok("quota", "should-run", "--agent-id", "plain").selected_todo.id).toBe("t2");
    expect(p.run("--agent-id", "plain")).toMatchObject({ turns: 1, scheduler_hint: { action: "wait" } });
    expect(p.turn()).toMatchObject({ todo_id: "t1", agent_id: "big" });
  });

  test("work that nobody can take opens one gate, which adding an agent withdraws", () => {
    const p = makeProject().agent('touch "$LOOPX_TODO"');
    p.goal();
    for (const flags of [["--needs", "gpu"], ["--needs", "gpu"], []]) p.add("Work", ...flags);
    expect(p.run().turns).toBe(1);
    expect(p.gates()).toMatchObject([
      { kind: "stuck", blocks: ["t1", "t2"], question: expect.stringContaining("--can gpu") },
    ]);
    expect(p.agent('touch "$LOOPX_TODO"', "big", "--can", "gpu").run().turns).toBe(2);
  });
});

describe("a handoff", () => {
  const handTo = (to) => `echo half > work; result '{"handoff":{"to":"${to}","note":"Mind the lock order"}}'`;

  test.each([
    ["from a result file", handTo("b")],
    [
      "by the agent's own command",
      'echo half > work; loopx todo handoff "$LOOPX_TODO" --to b --note "Mind the lock order"',
    ],
  ])("%s carries the note and the kept work, and shows while it is pending", (_, script) => {
    const p = makeProject().agent(script).agent("echo rest >> work", "b");
    p.goal();
    expect([p.turn(), p.landed()]).toMatchObject([{ outcome: "progress", commit: null }, ["README.md"]]);
    expect(p.status().handoffs).toEqual([{ todo_id: "t1", from: "a", to: "b", note: "Mind the lock order" }]);
    expect(p.turn().agent_id).toBe("b");
    expect(p.told("brief")).toContain("Handoff from a\nMind the lock order");
    expect([p.git("show", "loopx/g:work"), p.status().handoffs]).toEqual(["half\nrest", []]);
  });

  test("to the owner opens a gate, and the owner may take the work up themselves", () => {
    const p = makeProject().agent(handTo("owner"));
    p.goal();
    expect(p.run().turns).toBe(1);
    expect(p.gates()).toMatchObject([{ blocks: ["t1"], question: expect.stringContaining("lock order") }]);
    const { turn } = p.ok("todo", "claim", "t1");
    expect([p.ok("todo", "complete", "--turn-id", turn.id).turn.outcome, p.landed()]).toEqual([
      "done",
      ["README.md", "work"],
    ]);
  });

  test("by the owner takes a todo from a live turn or a claim, and loses nothing", async () => {
    const p = makeProject().agent('echo one > work; echo > "$OUT/began"; await never').agent("echo three >> work", "b");
    p.ok("agent", "add", "me", "--host", "manual");
    p.goal();
    const runner = p.background("turn", "run-once");
    await until(() => p.told("began"));
    p.ok("todo", "handoff", "t1", "--to", "me", "--note", "Yours");
    await runner.done;
    p.write({ two: "" }, p.ok("todo", "claim", "--agent-id", "me").workspace);
    p.ok("todo", "handoff", "t1", "--to", "b", "--note", "Yours now");
    p.turn();
    expect([p.git("show", "loopx/g:work"), p.landed()]).toEqual(["one\nthree", ["README.md", "two", "work"]]);
  });

  test("to an unknown agent is refused by name", () => {
    const p = makeProject().agent(handTo("nobody"));
    p.goal();
    expect(p.turn()).toMatchObject({ reason: "bad_result", detail: expect.stringContaining('no agent "nobody"') });
    expect(p.refused("not_found", "todo", "handoff", "t1", "--to", "ghost", "--note", "x").message).toContain("ghost");
  });

  test("back and forth is stopped", () => {
    const p = makeProject().agent(handTo("b")).agent(handTo("a"), "b");
    p.goal();
    expect([p.run().turns, p.gates()]).toMatchObject([
      6,
      [{ kind: "stuck", question: expect.stringContaining("handed off 6 times") }],
    ]);
  });
});

describe("a review", () => {
  const APPROVE = `result '{"review":{"approve":true}}'`;
  function reviewed(reviewer, ...flags) {
    const p = makeProject().agent(reviewer, "judge").agent('echo "$LOOPX_MODE" >> work');
    p.goal("--check", "test -e work", "--review", "judge", ...flags);
    return p;
  }

  test("sends work back with its reasons, then lands it as it was, whatever the reviewer changed", () => {
    const p = reviewed(`cp "$OUT/brief" "$OUT/review"; touch own
      if grep -q repair work; then echo spoilt > work; ${APPROVE}; else result '{"review":{"approve":false,"reasons":["Name it better"]}}'; fi`);
    p.turn();
    expect([p.landed(), p.turn().reason, p.todo("t1").attempts]).toEqual([["README.md"], "review_rejected", 1]);
    expect(p.told("review")).toContain("+work");
    p.turn();
    expect(p.told("brief")).toContain("Name it better");
    expect(p.run().goals[0]).toMatchObject({ status: "done", verified_todos: 1, quota: { spent: { turns: 4 } } });
    expect(p.turns().map(({ agent_id, mode }) => `${agent_id} ${mode}`)).toEqual([
      "a work",
      "judge review",
      "a repair",
      "judge review",
    ]);
    expect([p.landed(), p.git("show", "loopx/g:work"), p.git("log", "-1", "--format=%an", "loopx/g")]).toEqual([
      ["README.md", "work"],
      "work\nrepair",
      "a (LoopX)",
    ]);
  });

  test("with no verdict lands nothing, and is asked of the reviewer again", () => {
    const p = reviewed("true");
    p.run();
    expect(p.turns().map(({ mode, reason }) => `${mode} ${reason}`)).toEqual([
      "work null",
      ...Array(3).fill("review bad_result"),
    ]);
    expect([p.landed(), p.gates()[0].kind]).toEqual([["README.md"], "stuck"]);
  });

  test("that approves does not spare the work its checks on the tip", () => {
    const p = reviewed(APPROVE);
    p.turn();
    p.ok("goal", "edit", "--check", "test -e other");
    expect([p.turn(), p.landed()]).toMatchObject([{ mode: "review", reason: "check_failed" }, ["README.md"]]);
    expect(p.turn().agent_id).toBe("a");
  });

  test("is not repeated for work that a gate then holds", () => {
    const p = reviewed(APPROVE, "--ask-before", "work");
    p.run();
    p.ok("gate", "approve", "g1");
    expect([p.run().goals[0].status, p.runs()]).toEqual(["done", 2]);
  });

  test("is never of the reviewer's own work", () => {
    const p = reviewed(APPROVE);
    p.refused("invalid_input", "goal", "edit", "--agent", "judge");
    p.turn();
    p.ok("goal", "edit", "--review", "a");
    expect([p.run().turns, p.gates()[0].question]).toEqual([0, expect.stringContaining("may not review its own work")]);
  });
});
