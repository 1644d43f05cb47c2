import { expect, test } from "vitest";
import { plotOf } from "./plot.ts";

const plot = (baseline, experiments, target = null) =>
  plotOf({
    ...{ direction: "maximize", baseline, best: baseline, target },
    experiments: experiments.map(([value, result = "no_gain", parent_id = null, todo_id], at) => {
      return { value, result, parent_id, todo_id: todo_id ?? `t${at + 1}` };
    }),
  });

test.each([
  [0, [0, 0]],
  [-3, [-3]],
  [0.3, [0.1 + 0.2]],
  [-120, [-80, 15]],
  [1e-9, [3e-9]],
  [1e300, [-1e300]],
  [0.912345, [0.912346]],
  [5, []],
])("from %s, %j lie between ticks that differ", (baseline, values) => {
  const { ticks, points, origin } = plot(
    baseline,
    values.map((value) => [value]),
  );
  expect(new Set(ticks.map(({ label }) => label)).size).toBe(ticks.length);
  expect(ticks.length).toBeGreaterThan(1);
  for (const { y } of [origin, ...points]) expect(y <= ticks[0].y && y >= ticks.at(-1).y).toBe(true);
});

test("an experiment with no value lies off the scale, and does not pull it to zero", () => {
  const { ticks, points, apart } = plot(50, [[null, "no_metric"], [60]]);
  expect([ticks[0].label, points[0].y, points[0].from]).toEqual(["50", apart, undefined]);
  expect(apart).toBeGreaterThan(ticks[0].y);
});

test("each point is joined to the best that it was built on, even one that was promoted twice", () => {
  const { points, origin } = plot(1, [
    [9, "promoted"],
    [5, "promoted", null, "t1"],
    [2, "no_gain", "t1"],
  ]);
  const [child, first, again] = points;
  expect([first.from, again.from, child.from]).toEqual([origin, origin, { x: again.x, y: again.y }]);
});
