// Spend is bounded, also by turns side by side and by agents that say little.
import { describe, expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";

function backlog(script, todos, ...flags) {
  const p = makeProject().agent(`touch "$LOOPX_TODO"; ${script}`);
  p.goal("--standing", ...flags);
  for (let at = 0; at < todos; at++) p.add(`Task ${at}`);
  return p;
}

const usage = (fields) => `result '${JSON.stringify({ usage: fields })}'`;

describe("parallel turns", () => {
  test.for([
    ["--max-usd", "1", { cost_usd: 0.9 }, { usd: 1.8 }],
    ["--max-tokens", "1000", { input_tokens: 900 }, { tokens: 1800 }],
  ])("pass %s by one turn at most", ([flag, limit, used, spent]) => {
    const p = backlog(usage(used), 8, flag, limit);
    expect(p.run("--parallel", "6").goals[0].quota.spent).toMatchObject({ turns: 2, ...spent });
  });

  test("start together after the first, as far as their reservations fit", () => {
    const p = backlog(usage({ cost_usd: 1 }), 6, "--max-usd", "3.5");
    const first = p.ok("todo", "claim");
    expect(p.refused("nothing_to_claim", "todo", "claim").message).toContain("$3.50 is reserved");
    p.write({ ".loopx/result.json": '{"summary":"Done","usage":{"cost_usd":1}}' }, first.workspace);
    p.ok("todo", "complete", "--turn-id", first.turn.id);
    for (let claims = 0; claims < 3; claims++) p.ok("todo", "claim");
    p.refused("nothing_to_claim", "todo", "claim");
  });
});

describe("under a dollar limit", () => {
  const held = (p) => p.gates().map(({ cause, agent_id }) => `${cause} ${agent_id}`);

  test("an agent that reports no cost is held, whatever others have reported", () => {
    const p = backlog(usage({ cost_usd: 0.01 }), 4, "--max-usd", "1");
    p.turn();
    p.agent('touch "$LOOPX_TODO"', "b");
    expect([p.run("--agent-id", "b").turns, held(p)]).toEqual([1, ["cost_unreported b"]]);
  });

  test("one that crashes with no cost is held the second time in a row", () => {
    const p = backlog("exit 1", 3, "--max-usd", "1");
    expect([p.run().turns, held(p)]).toEqual([2, ["cost_unreported a"]]);
  });

  test("a fault in one field of usage hides no other", () => {
    const p = backlog(usage({ input_tokens: 1.5, output_tokens: 7, cost_usd: 2 }), 2, "--max-usd", "1");
    expect(p.run().turns).toBe(1);
    expect(p.turns()[0]).toMatchObject({
      reason: "bad_result",
      usage: { input_tokens: null, output_tokens: 7, cost_usd: 2 },
    });
  });
});
