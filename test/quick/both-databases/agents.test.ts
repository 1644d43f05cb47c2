// Changing, pausing and pricing agents, and the limit on fresh tokens.
import { describe, expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";

const COUNTS = `touch "$LOOPX_TODO"; result '{"usage":{"input_tokens":1000000,"cached_tokens":900000,"output_tokens":10000}}'`;

function backlog(flags: string[], agentFlags: string[] = []) {
  const p = makeProject().agent(COUNTS, "a", ...agentFlags);
  p.goal(...flags);
  for (const text of ["One", "Two", "Three", "Four"]) p.add(text);
  return p;
}

describe("cached tokens", () => {
  test("count towards --max-tokens, and not towards --max-fresh-tokens", () => {
    const p = backlog(["--max-fresh-tokens", "200k"]);
    expect(p.run()).toMatchObject({ turns: 2 });
    expect(p.status()).toMatchObject({
      reason: expect.stringContaining("200k fresh tokens is spent"),
      quota: { spent: { tokens: 2_020_000, fresh_tokens: 220_000 }, cached_tokens: 1_800_000 },
    });
    expect(p.text("status")).toMatch("220k of 200k fresh tokens · 2.02M tokens (1.8M cached)");
    expect(p.text("status")).toMatch("Next: loopx quota set --max-fresh-tokens 440000");
    expect(p.text("turn", "show", p.turns()[0].id)).toMatch("1000000 in (900000 cached), 10000 out");

    p.ok("quota", "set", "--max-fresh-tokens", "none", "--max-tokens", "3M");
    expect(p.run()).toMatchObject({ turns: 1 });
    expect(p.ok("governance").ok).toBe(true);
  });

  test("an approved request raises the limit on fresh ones", () => {
    const p = backlog(["--max-fresh-tokens", "100k"]);
    p.ok("gate", "approve", p.ok("quota", "request", "--fresh-tokens", "50k").gate.id);
    expect(p.status().quota.limits.fresh_tokens).toBe(150_000);
  });
});

describe("a price", () => {
  test("makes a dollar limit hold for an agent that only counts tokens, and every view calls it an estimate", () => {
    const p = backlog(["--max-usd", "1"], ["--price", "3,0.30,15"]);
    expect(p.run()).toMatchObject({ turns: 2 });
    expect(p.turns()[0]).toMatchObject({ usage: { cost_usd: 0.72 }, cost_estimated: true });
    expect(p.status()).toMatchObject({ state: "throttled", gates: [], quota: { estimated_turns: 2 } });
    expect(p.text("status")).toMatch("$1.44 of $1.00 estimated");
    expect(p.text("turn", "list")).toMatch("$0.72 estimated");
    for (const view of [
      ["goal", "spend"],
      ["goal", "recap"],
      ["presentation", "report"],
    ])
      expect(p.text(...view)).toMatch(/\d estimated/);
  });

  test("lets Codex work under a dollar limit, and is refused for a host that counts nothing", () => {
    const p = makeProject();
    p.ok("agent", "add", "c", "--host", "codex");
    expect(p.refused("invalid_input", "start-goal", "Go", "--max-usd", "5").hint).toMatch("--price");
    expect(p.ok("agent", "update", "c", "--price", "1.25,0.125,10").agent).toMatchObject({
      reports_cost: true,
      price: { input: 1.25, cached: 0.125, output: 10 },
    });
    p.goal("--max-usd", "5");
    expect(p.ok("agent", "update", "c", "--price", "none").agent).toMatchObject({ reports_cost: false, price: null });
    expect(p.refused("invalid_input", "agent", "add", "d", "--host", "dsh", "--price", "1,1,1").message).toMatch(
      "no tokens",
    );
    expect(p.refused("invalid_input", "agent", "update", "c", "--price", "3,15").message).toMatch("three amounts");
  });
});

describe("agent update", () => {
  test("changes only what is given, and withdraws the gate that it answers", () => {
    const p = makeProject();
    p.ok("agent", "add", "a", "--host", "shell", "--command", "no-such-program", "--can", "gpu", "--", "made");
    p.goal();
    p.run();
    expect(p.gates()).toMatchObject([{ cause: "agent_command_missing" }]);

    const { agent } = p.ok("agent", "update", "a", "--command", "touch");
    expect(agent).toMatchObject({ command: "touch", can: ["gpu"], args: ["made"] });
    expect(p.gates()).toEqual([]);
    expect(p.turn().outcome).toBe("done");
    expect(p.landed()).toContain("made");
    expect(p.text("history")).toMatch("set agent a's command");
  });

  test("clears settings, and refuses what would leave the agent unable to start", () => {
    const p = makeProject();
    p.ok("agent", "add", "a", "--host", "shell", "--command", "true", "--model", "m", "--can", "gpu", "--", "-x");
    const cleared = p.ok("agent", "update", "a", "--model", "none", "--can", "none", "--no-args").agent;
    expect(cleared).toMatchObject({ model: null, can: [], args: [] });
    expect(p.ok("agent", "update", "a", "--", "-y", "z").agent.args).toEqual(["-y", "z"]);
    p.refused("invalid_input", "agent", "update", "a", "--command", "none");
    p.refused("invalid_input", "agent", "update", "a");
    p.refused("not_found", "agent", "update", "b", "--model", "m");
  });
});

describe("a paused agent", () => {
  test("is named by doctor, and by start-goal, which suggests a run only if another can work", () => {
    const p = makeProject().agent("true");
    p.ok("agent", "pause", "a");
    expect(p.text("doctor")).toMatch(/agent a +paused until loopx agent resume a/);
    expect(p.text("start-goal", "One")).toMatch(/a \(paused\).*No turn will start.*Next: loopx agent resume a/s);
    expect(p.agent("true", "b").text("start-goal", "Two")).toMatch(/a \(paused\), b\n.*Next: loopx run/s);
  });

  test("leaves its work to others and, with no other, the goal waits and says what to do", () => {
    const p = backlog([]).agent(COUNTS, "b");
    p.ok("agent", "pause", "a");
    expect(p.turn().agent_id).toBe("b");
    p.ok("agent", "pause", "b");
    expect(p.run().turns).toBe(0);
    expect(p.status()).toMatchObject({ phase: "agent_paused", next_step: "resume_agent", gates: [] });
    expect(p.text("status")).toMatch("Next: loopx agent resume a");
    expect(p.text("agent", "list")).toMatch(/a +shell +paused/);
    expect(p.refused("nothing_to_claim", "todo", "claim", "--agent-id", "a").message).toMatch("paused");

    p.ok("agent", "resume", "a");
    expect(p.turn().agent_id).toBe("a");
  });
});
