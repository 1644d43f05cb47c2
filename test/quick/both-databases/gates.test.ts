import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeProject, until } from "../../support/project.ts";

describe("gates", () => {
  test("a question holds only its todo; the answer reaches its next brief, with the kept work", () => {
    const p = makeProject().agent(`touch "$LOOPX_TODO"
      [ "$LOOPX_TODO" = t2 ] || grep -q '→ drop' "$OUT/brief" || result '{"question":{"text":"Keep v1?","options":["keep","drop"]}}'`);
    p.goal();
    p.add("Asks");
    p.add("Goes on");
    expect(p.run().turns).toBe(2);
    expect(p.gates()).toMatchObject([
      { kind: "question", question: "Keep v1?", options: ["keep", "drop"], blocks: ["t1"] },
    ]);
    expect(p.landed()).toEqual(["README.md", "t2"]);
    expect(p.ok("quota", "should-run")).toMatchObject({
      should_run: false,
      state: "operator_gate",
      selected_todo: null,
    });
    expect(p.text("status")).toMatch(/^Needs you\n.*g1 question[\s\S]*loopx gate answer g1 keep/);

    expect(p.ok("gate", "answer", "g1", "drop").gate).toMatchObject({ status: "answered", answer: "drop" });
    p.refused("already_decided", "gate", "approve", "g1");
    expect(p.turn().outcome).toBe("done");
    expect(p.told("brief")).toContain("earlier work on this todo");
  });

  test("a rejected gate never releases its todo", () => {
    const p = makeProject().agent("touch a");
    p.goal();
    const id = p.add("Risky");
    p.ok("gate", "open", "May it?", "--blocks", id, "--kind", "safety");
    p.refused("wrong_state", "todo", "retry", id);
    p.ok("gate", "reject", "g1");
    expect(p.run()).toMatchObject({ turns: 0, exit: 3 });
    expect(p.text("status")).toContain("Next: loopx todo retry t1");
    p.refused("nothing_to_claim", "todo", "claim", id);
    expect(p.ok("todo", "retry", id).todo.status).toBe("open");
    expect(p.run().turns).toBe(1);
  });

  test("a gate on the whole goal holds everything, and rejecting it pauses the goal", () => {
    const p = makeProject().agent("touch a");
    p.goal();
    p.ok("gate", "open", "Go ahead?");
    expect(p.turn()).toBeNull();
    p.ok("gate", "reject", "g1");
    expect(p.status()).toMatchObject({ status: "paused", state: "paused" });
    expect(p.ok("run")).toMatchObject({ exit: 3, turns: 0 });
    p.ok("goal", "resume");
    expect(p.turn().outcome).toBe("done");
  });

  test("a gate that opens mid-turn holds the work back; approval lands it with no host, even out of quota", async () => {
    const p = makeProject().agent("touch work; await go");
    p.goal("--max-turns", 1);
    const id = p.add("Slow", "--check", "test -f work");
    const runner = p.background("turn");
    await until(p.runs);
    p.ok("gate", "open", "Wait for me", "--blocks", id);
    p.tell("go");
    await runner.done;
    expect(p.turns()).toMatchObject([{ outcome: "blocked", commit: null }]);
    expect(p.landed()).toEqual(["README.md"]);

    p.ok("gate", "approve", "g1");
    expect(p.run().exit).toBe(0);
    expect([p.runs(), p.status().quota.spent.turns, p.todo(id).verified]).toEqual([1, 1, true]);
  });

  test("an agent that asks by command is blocked, and runs again with the answer", () => {
    const p = makeProject().agent('loopx gate open "Which port?" --blocks "$LOOPX_TODO"');
    p.goal();
    expect(p.turn().outcome).toBe("blocked");
    p.ok("gate", "answer", "g1", "8080");
    expect(p.agent("touch a").turn()).toMatchObject({ outcome: "done", charged: true });
    expect(p.told("brief")).toContain("Which port? → 8080");
  });

  test("a cancelled dependency asks the owner, and a cancelled todo withdraws its gate", () => {
    const p = makeProject();
    p.goal();
    const first = p.add("First");
    const second = p.add("Second", "--after", first);
    p.add("Piece", "--parent", first);
    p.ok("gate", "open", "Moot soon", "--blocks", first);
    p.ok("todo", "cancel", first);
    expect(p.ok("todo", "list").todos.map((todo) => todo.status)).toEqual(["cancelled", "blocked", "cancelled"]);
    expect(p.ok("gate", "list", "--all").gates).toMatchObject([
      { status: "withdrawn" },
      { kind: "stuck", blocks: [second] },
    ]);
    p.ok("gate", "approve", "g2");
    expect(p.ok("quota", "should-run").selected_todo.id).toBe(second);
  });
});

describe("no loop escapes", () => {
  test("failure climbs from work to repair to replan to a gate, and an answer starts afresh", () => {
    const p = makeProject().agent("date +%N > try");
    p.goal("--check", "false");
    expect(p.run()).toMatchObject({ exit: 3, turns: 3 });
    expect(p.turns().map((turn) => turn.mode)).toEqual(["work", "repair", "replan"]);
    expect(p.todo("t1")).toMatchObject({ status: "blocked", attempts: 3 });
    expect(p.gates()).toMatchObject([{ kind: "stuck", blocks: ["t1"] }]);
    p.ok("gate", "answer", "g1", "Look at the lock order");
    expect(p.todo("t1")).toMatchObject({ status: "open", attempts: 0 });
    expect(p.turn().mode).toBe("work");
    expect(p.told("brief")).toContain("Look at the lock order");
  });

  test("ten turns of progress on one todo open a gate", () => {
    const p = makeProject().agent(`echo more >> file; result '{"outcome":"progress"}'`);
    p.goal();
    expect(p.run().turns).toBe(10);
    expect(p.gates()).toMatchObject([{ kind: "stuck", blocks: ["t1"] }]);
  });

  test("empty todos that an agent gives itself do not keep a goal alive past twenty turns", () => {
    const p = makeProject().agent(`
      if [ "$LOOPX_TODO" = t1 ]; then result '{"todos":["a","b","c","d","e"]}'; else result '{"summary":"Nothing to do"}'; fi`);
    p.goal();
    expect(p.run().turns).toBe(20);
    expect(p.gates()).toMatchObject([{ kind: "stuck", blocks: [] }]);
  });
});

describe("quota", () => {
  test("is on by default, and an unknown cost is null", () => {
    const p = makeProject().agent("touch a");
    p.goal();
    expect(p.turn().usage).toEqual({ input_tokens: null, cached_tokens: null, output_tokens: null, cost_usd: null });
    expect(p.ok("quota", "show").quota).toMatchObject({
      limits: { turns: 50, tokens: null, usd: null, minutes: null },
      spent: { turns: 1, usd: null },
      turn_timeout_ms: 1_800_000,
    });
  });

  test("spent quota throttles with no gate; a request holds nothing, and approval grants it", () => {
    const p = makeProject().agent("exit 1");
    p.goal("--max-turns", 2, "--max-attempts", 9);
    expect(p.ok("run")).toMatchObject({ exit: 3, turns: 2, scheduler_hint: { action: "stop" } });
    expect(p.status()).toMatchObject({ state: "throttled", gates: [] });
    p.refused("quota_exhausted", "todo", "claim");

    expect(p.ok("quota", "request", "--turns", 1, "--reason", "Nearly there").gate).toMatchObject({
      kind: "quota",
      blocks: [],
    });
    p.ok("gate", "reject", "g1");
    expect(p.status()).toMatchObject({ status: "active", state: "throttled" });
    p.ok("quota", "request", "--turns", 3);
    p.ok("gate", "approve", "g2");
    expect(p.run().turns).toBe(3);
  });

  test.each([
    ["--max-tokens", "1.5k", { tokens: 2000 }],
    ["--max-usd", "$0.15", { usd: 0.2 }],
  ])("%s counts failed turns too", (flag, limit, spent) => {
    const p = makeProject().agent(`result '{"usage":{"input_tokens":900,"output_tokens":100,"cost_usd":0.1}}'; exit 1`);
    p.goal(flag, limit);
    expect(p.run().turns).toBe(2);
    expect(p.status()).toMatchObject({ state: "throttled", quota: { spent } });
  });

  test("a limit on minutes stops a turn midway, and counts no attempt", () => {
    const p = makeProject().agent("sleep 100");
    p.goal("--max-minutes", "1s");
    expect(p.turn()).toMatchObject({ outcome: "interrupted", reason: "over_budget" });
    expect([p.status().state, p.todo("t1").attempts]).toEqual(["throttled", 0]);
  });

  test("a window says when it frees up, and run waits for that", () => {
    const p = makeProject().agent('touch "$LOOPX_TODO_TEXT"');
    p.goal("--max-turns", 1, "--window", "1h");
    for (const name of ["one", "two"]) p.add(name, "--check", `test -f ${name}`);
    const turn = p.turn();
    const wake_at = new Date(Date.parse(turn.started_at) + 3_600_000).toISOString();
    expect(p.ok("quota", "should-run")).toMatchObject({
      state: "throttled",
      scheduler_hint: { action: "wait", wake_at },
    });
    p.ok("quota", "set", "--window", "3s");
    expect(p.ok("run")).toMatchObject({ exit: 0, turns: 1 });
  });

  test("a dollar limit is refused for an agent whose cost cannot be known", () => {
    const p = makeProject();
    p.goal("--max-usd", 5);
    p.ok("agent", "add", "codex", "--host", "codex");
    expect(p.refused("invalid_input", "quota", "set", "--max-usd", 6).message).toContain("codex");
    p.refused("invalid_input", "start-goal", "Another", "--agent", "codex", "--max-usd", 5);
    p.refused("invalid_input", "run", "--agent-id", "codex");
    expect(p.run().turns).toBe(0);
    expect(p.gates()).toMatchObject([{ kind: "stuck" }]);
    expect(p.agent("touch a").turn().agent_id).toBe("a");
  });
});

describe("finished work that was held back", () => {
  const heldAtGate = () => {
    const p = makeProject().agent('touch work "$OUT/began"; await go');
    p.goal("--check", "true");
    const [first, second] = [p.add("First"), p.add("Second")];
    return { p, first, second, turn: p.background("turn", "run-once") };
  };

  test("does not land when its gate on the whole goal is rejected and the goal resumed", async () => {
    const { p, turn } = heldAtGate();
    await until(() => existsSync(join(p.out, "began")));
    const { gate } = p.ok("gate", "open", "Go on?");
    p.tell("go");
    await turn.done;
    p.ok("gate", "reject", gate.id);
    p.ok("goal", "resume");
    p.agent("exit 1");
    expect(p.turn()).toMatchObject({ outcome: "failed", charged: true });
    expect(p.landed()).toEqual(["README.md"]);
  });

  test("waits for an edited check to be tried, and is then held to its ratchet", async () => {
    const { p, second, turn } = heldAtGate();
    await until(() => existsSync(join(p.out, "began")));
    const { gate } = p.ok("gate", "open", "Go on?");
    p.tell("go");
    await turn.done;
    p.ok("goal", "edit", "--check", "test ! -e work");
    p.ok("gate", "approve", gate.id);
    expect(p.ok("todo", "claim", second).turn.todo_id).toBe(second);
    expect(p.turn()).toMatchObject({ outcome: "failed", reason: "check_failed", charged: false });
  });
});

test("an agent that reports no cost under a dollar limit is held until the limit is lifted", () => {
  const p = makeProject().agent('touch "$LOOPX_TODO"');
  p.goal("--max-usd", "5");
  for (const text of ["One", "Two"]) p.add(text);
  expect(p.run().turns).toBe(1);
  expect(p.gates()).toMatchObject([{ kind: "host", question: expect.stringContaining("reported no cost") }]);
  p.ok("quota", "set", "--max-usd", "none");
  expect(p.run().turns).toBe(1);
});

test("changing the check that a todo is stuck on withdraws its gate", () => {
  const p = makeProject().agent("touch fixed");
  p.goal("--check", "test -e typo", "--max-attempts", "1");
  p.run();
  expect(p.gates()).toMatchObject([{ kind: "stuck" }]);
  p.ok("goal", "edit", "--check", "test -e fixed");
  expect(p.run().goals[0].status).toBe("done");
});

test("a gate's words never decide its choices, or what withdraws it", () => {
  const p = makeProject().agent("true");
  p.goal("--max-usd", "5");
  const question = "No registered agent has the key. Use mine, or lift the limit with loopx quota set --max-usd none.";
  const { gate } = p.ok("gate", "open", question, "--option", "yes", "--option", "no");
  const commands = ["answer g1 yes", "answer g1 no", 'answer g1 "…"', "reject g1"].map(
    (words) => `loopx gate ${words}`,
  );
  expect([gate.cause, gate.choices.map(({ command }) => command)]).toEqual(["asked", commands]);
  for (const { stdout } of [p.cli("gate", "show", "g1"), p.cli("status")])
    expect(stdout.match(/(?<=^ +)loopx (gate|agent) .*/gm)).toEqual(commands);
  p.ok("quota", "set", "--max-usd", "none");
  p.agent("true", "b");
  expect(p.gates()).toMatchObject([{ id: "g1", status: "open" }]);
});

test("a missing script suggests a sync only where there is a branch, and the sync then suggests the approval", () => {
  const p = makeProject();
  p.ok("agent", "add", "a", "--host", "shell", "--command", "./agent.sh");
  p.goal();
  p.ok("start-goal", "In the folder", "--goal-id", "here", "--in-place");
  for (const id of ["g", "here"]) p.turn("--goal-id", id);
  expect(p.gates().map(({ choices }) => choices[0].command)).toEqual(["loopx goal sync g", "loopx gate approve g2"]);
  p.commit({ "agent.sh": "true\n" });
  expect(p.cli("goal", "sync", "g").stdout).toContain("Next: loopx gate approve g1");
});
