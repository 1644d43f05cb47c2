import { expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";

const ids = (records) => records.map(({ id }) => id);

test("the board is bounded, counts everything, and takes a search literally", () => {
  const p = makeProject();
  p.goal();
  const [, half, urgent] = [p.add("Lexer"), p.add("50% off"), p.add("Parser", "--priority", "0")];
  const open = (...flags) => p.ok("goal", "board", ...flags).columns[0];
  expect(open("--limit", "1")).toMatchObject({ status: "open", total: 3, todos: [{ id: urgent }] });
  expect(ids(open("--search", "%").todos)).toEqual([half]);
  expect(open("--search", "PARS").total).toBe(1);
});

test("the graph, the spend, the recap and the recent turns agree with what happened", () => {
  const p = makeProject().agent(
    `[ "$LOOPX_MODE" = repair ] && touch ok; touch work; result '{"usage": {"input_tokens": 5, "cost_usd": 0.25}}'`,
  );
  p.goal();
  const first = p.add("First", "--check", "test -f ok");
  const second = p.add("Second", "--after", first);
  p.add("Unrelated");
  const failed = p.turn();
  const seen = p.ok("goal", "recap").latest;
  const done = p.turn();

  const graph = p.ok("goal", "graph", "--around", second);
  expect([ids(graph.todos), ids(graph.turns), graph.total]).toEqual([[first, second], [failed.id, done.id], 3]);
  expect(graph.evidence.at(-1)).toMatchObject({ turn_id: done.id, passed: true });
  expect(ids(p.ok("goal", "graph", "--limit", "1").todos)).toEqual([first]);

  const { buckets, quota } = p.ok("goal", "spend");
  for (const key of ["turns", "tokens", "usd"])
    expect(buckets.reduce((sum, bucket) => sum + bucket[key], 0)).toBe(quota.spent[key]);

  expect(p.ok("goal", "recap").counts).toMatchObject({ turns: 2, turns_failed: 1, usd: 0.5 });
  expect(p.ok("goal", "recap", "--after", seen).counts).toMatchObject({ turns: 1, todos_verified: 1, usd: 0.25 });

  const page = p.ok("turn", "recent", "--limit", "1");
  expect(page).toMatchObject({ total: 2, turns: [{ id: done.id, todo_text: "First" }] });
  expect(ids(p.ok("turn", "recent", "--cursor", page.next_cursor).turns)).toEqual([failed.id]);

  for (const words of ["goal board", "goal graph", "goal spend", "goal recap", "turn recent"])
    expect(p.text(...words.split(" "))).toContain("Next:");
});
