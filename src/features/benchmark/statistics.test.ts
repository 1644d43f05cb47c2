// The expected values are SciPy's (t.ppf, ttest_1samp, ttest_rel), or the textbook formulas for proportions.
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Interval, meanInterval, meanOf, paired, passAtK, studentT } from "./statistics.ts";

const times = <T>(count: number, make: (at: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));
const passing = (passes: number, tasks: number): number[][] => times(tasks, (at) => [Number(at < passes)]);
const near = (low: number, high: number) => ({ low: expect.closeTo(low, 8), high: expect.closeTo(high, 8) });
const holds = (interval: Interval | null, value: number): boolean =>
  interval !== null && interval.low <= value + 1e-12 && value - 1e-12 <= interval.high;

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test.each([
  [1, 12.706204736],
  [2, 4.30265273],
  [3, 3.182446305],
  [4, 2.776445105],
  [9, 2.262157163],
  [30, 2.042272456],
  [199, 1.971956544],
])("Student's t with %i degrees of freedom is %f", (df, value) => {
  expect(studentT(df)).toBeCloseTo(value, 8);
});

test("one attempt at each task gives the Agresti-Coull interval, which a clean sweep does not close", () => {
  expect(meanInterval(passing(5, 5))).toMatchObject(near(0.5109451404, 1));
  expect(meanInterval(passing(7, 20))).toMatchObject(near(0.1799263614, 0.568411186));
  expect(meanInterval(passing(0, 10))).toMatchObject(near(0, 0.3208873058));
});

test("attempts that only repeat a task's result narrow nothing", () => {
  const repeated = passing(7, 20).map(([reward = 0]) => times(50, () => reward));
  expect(meanInterval(repeated)).toMatchObject(near(0.1799263614, 0.568411186));
});

test("there is no interval for one task, or for equal rewards of unknown range", () => {
  for (const tasks of [[], [[1, 1, 0, 1], []], [[7], [7], [7]]]) expect(meanInterval(tasks)).toBeNull();
});

test("rewards outside 0 to 1 get Student's interval", () => {
  expect(meanInterval([[3], [7], [4], [12]])).toEqual({ ...near(0.0691481914, 12.9308518086), method: "student-t" });
  const pairs = [
    [3, 5],
    [7, 9],
    [4, 4],
    [12, 20],
  ].map(([a = 0, b = 0]): [number[], number[]] => [[a], [b]]);
  expect(paired(pairs).interval).toMatchObject(near(-2.5121586931, 8.5121586931));
});

test("a pair is judged by task, and rounding makes no win", () => {
  const tasks = times(10, (at): [number[], number[]] => (at < 6 ? [[0], [1]] : at < 9 ? [[1], [1, 1]] : [[1], [0]]));
  expect(paired(tasks)).toMatchObject({
    wins: 6,
    ties: 3,
    losses: 1,
    difference: 0.5,
    interval: near(-0.0644013618, 0.7868685619),
  });
  expect(
    paired([
      [
        [0.1, 0.2, 0.3],
        [0.3, 0.2, 0.1],
      ],
    ]),
  ).toMatchObject({ ties: 1, interval: null });
});

test("pass@k is the share of all sets of k attempts that hold a pass", () => {
  const agrees = (rewards: number[]): void => {
    const sets = times(2 ** rewards.length, (mask) => rewards.filter((_, at) => mask & (1 << at)));
    for (const { k, value } of passAtK([rewards]) ?? [{ k: 0, value: -1 }]) {
      const hits = sets.filter(({ length }) => length === k).map((set) => Number(set.includes(1)));
      expect(value).toBeCloseTo(meanOf(hits) ?? Number.NaN, 12);
    }
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(0, 1), { minLength: 1, maxLength: 9 }), agrees), { seed: 1 });
  expect(passAtK([[1, 0], [0], []])).toEqual([
    { k: 1, value: 0.25, tasks: 2 },
    { k: 2, value: 1, tasks: 1 },
  ]);
  expect(passAtK([[1, 0.5]])).toBeNull();
});

test("an interval has width, stays in range and holds its mean", () => {
  const rewards = fc.array(fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true })), {
    minLength: 1,
  });
  const isSound = (tasks: number[][]): boolean => {
    const interval = meanInterval(tasks);
    const { low = 0, high = 0 } = interval ?? {};
    return holds(interval, meanOf(tasks.flat()) ?? -1) && low >= 0 && low < high && high <= 1;
  };
  fc.assert(fc.property(fc.array(rewards, { minLength: 2 }), isSound), { seed: 1, numRuns: 500 });
});

const RUNS = 2000;
/** A task's chance of a pass is u to the power, so the true mean is 1 / (power + 1). */
const WORLDS = [5, 20, 89].flatMap((tasks) =>
  [1, 5].flatMap((attempts) => [0.1, 1, 6].map((power) => ({ tasks, attempts, power }))),
);

test.each(WORLDS)(
  "intervals hold the truth: $tasks tasks, $attempts attempts, power $power",
  ({ tasks, attempts, power }) => {
    const random = seeded(20_240_607);
    // Errors take some attempts away, so the tasks are uneven.
    const tried = (chance: number): number[] => times(Math.ceil(random() * attempts), () => Number(random() < chance));
    const hits = times(RUNS, () => {
      const pairs = times(tasks, random).map((u): [number[], number[]] => [tried(u ** power), tried(u ** (power / 2))]);
      const [first, second] = [1 / (power + 1), 1 / (power / 2 + 1)];
      return [holds(meanInterval(pairs.map(([a]) => a)), first), holds(paired(pairs).interval, second - first)];
    });
    for (const at of [0, 1]) expect(hits.filter((hit) => hit[at]).length / RUNS).toBeGreaterThan(0.93);
  },
);
