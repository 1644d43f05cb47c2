import { describe, expect, test } from "vitest";
import { isRunning, makeProject, until } from "../../support/project.ts";

const WORKS_FOREVER = 'touch half; echo "Editing half"; sleep 100 & echo $! > "$OUT/pid"; wait';

async function working() {
  const p = makeProject().agent(WORKS_FOREVER);
  p.goal("--check", "test -f fixed");
  const runner = p.background("run");
  await until(() => p.told("pid"));
  return { p, runner, turn: p.turns()[0] };
}

describe("run", () => {
  test("says what it waits for, and goes on when another terminal answers", async () => {
    const p = makeProject().agent(`grep -q → "$OUT/brief" && touch fixed || result '{"question":"Which one?"}'`);
    p.goal("--check", "test -f fixed");
    const runner = p.background("run");
    await until(() => runner.output.includes("loopx gate answer g1"));
    expect(p.status()).toMatchObject({ runner_alive: true, runner_pids: [runner.pid] });
    const events = p.ok("history").total;
    expect(p.ok("quota", "should-run").should_run).toBe(false);
    expect(p.ok("history").total).toBe(events);

    p.ok("gate", "answer", "g1", "That one");
    expect(await runner.done).toBe(0);
    expect(runner.output).toMatch(/t1 blocked[\s\S]*Which one\?[\s\S]*t1 done[\s\S]*Next: loopx goal merge\n$/);
    expect(runner.output).not.toContain("\x1b");
    expect(p.status().runner_alive).toBe(false);
  });

  test("Ctrl-C ends the host, keeps its work, and counts no attempt", async () => {
    const { p, runner } = await working();
    process.kill(-runner.pid, "SIGINT");
    expect(await runner.done).toBe(3);
    expect(isRunning(p.told("pid"))).toBe(false);
    expect(p.turns()).toMatchObject([{ outcome: "interrupted", reason: "stopped", charged: true }]);
    expect(p.agent("touch fixed").turn()).toMatchObject({ outcome: "done", mode: "work" });
    expect(p.landed()).toContain("half");
  });

  test("a turn can be followed and stopped from another terminal", async () => {
    const { p, turn } = await working();
    const follower = p.background("turn", "log", turn.id, "--follow");
    await until(() => follower.output);
    p.ok("goal", "pause");
    expect(p.ok("turn", "stop", turn.id).turn).toMatchObject({ outcome: "interrupted", reason: "stopped" });
    expect([await follower.done, follower.output]).toEqual([0, "Editing half\n"]);
    p.refused("wrong_state", "turn", "stop", turn.id);
  });

  test("cancelling the goal ends its turn, and nothing lands", async () => {
    const { p, runner } = await working();
    p.ok("goal", "cancel");
    expect(await runner.done).toBe(3);
    expect([isRunning(p.told("pid")), p.landed()]).toEqual([false, ["README.md"]]);
    p.refused("wrong_state", "todo", "add", "More");
  });

  test("a killed runner's processes end, reads answer as if it were settled, and its work goes on", async () => {
    const { p, runner, turn } = await working();
    await until(() => p.ok("turn", "log", turn.id).log);
    runner.kill("SIGKILL");
    await until(() => !isRunning(p.told("pid")));
    const events = p.ok("history").total;
    expect(p.ok("quota", "should-run")).toMatchObject({ should_run: true, selected_todo: { id: "t1" } });
    expect(p.status()).toMatchObject({ runner_alive: false, todo_counts: { running: 0 } });
    expect(p.ok("history").total).toBe(events);

    expect(p.agent("touch fixed").run().exit).toBe(0);
    expect(p.turns().map((each) => each.reason ?? each.outcome)).toEqual(["runner_lost", "done"]);
    expect(p.landed()).toContain("half");
    expect([p.ok("turn", "log", turn.id).log, p.status().quota.spent.turns]).toEqual(["Editing half\n", 2]);
  });

  test("takes every active goal in turn, and a command that could mean several asks which", () => {
    const p = makeProject().agent('touch "$LOOPX_TODO_TEXT"');
    for (const goal of ["x", "y"]) {
      p.ok("start-goal", goal);
      for (const name of ["one", "two"]) p.add(name, "--goal-id", goal, "--check", `test -f ${name}`);
    }
    expect(p.refused("invalid_input", "todo", "add", "Where?").message).toContain("x, y");
    expect(p.run()).toMatchObject({ exit: 0, turns: 4 });
    expect(p.turns().map((turn) => turn.goal_id)).toEqual(["x", "y", "x", "y"]);
  });

  test("takes todos by priority, then by age, once their dependencies are done", () => {
    const p = makeProject().agent('touch "$LOOPX_TODO"');
    p.goal();
    p.add("Last", "--priority", 4);
    p.add("Older");
    p.add("Urgent, but after", "--priority", 0, "--after", "t2");
    p.add("Newer");
    p.run();
    expect(p.turns().map((turn) => turn.todo_id)).toEqual(["t2", "t3", "t4", "t1"]);
  });
});
