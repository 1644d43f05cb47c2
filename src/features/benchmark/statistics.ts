// The arithmetic of a report. Attempts at one task are not independent, so the task is the unit of every interval.

export interface Interval {
  low: number;
  high: number;
  method: "agresti-coull" | "student-t";
}

type Range = readonly [least: number, most: number];

interface Point {
  value: number;
  weight: number;
}

const Z = 1.959963984540054;
/** Means that are equal may differ by this much, from the order in which they were added. */
const NOISE = 1e-12;

export const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0);
export const meanOf = (values: number[]): number | null => (values.length > 0 ? sum(values) / values.length : null);

const isUnit = (reward: number): boolean => reward >= 0 && reward <= 1;

/** Computes P(|T| < √df · tan θ) by the finite series for whole degrees of freedom. */
function centralMass(theta: number, df: number): number {
  const isOdd = df % 2 === 1;
  let [series, term] = [0, isOdd ? Math.cos(theta) : 1];
  for (let power = df % 2; power <= df - 2; power += 2) {
    series += term;
    term *= (Math.cos(theta) ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (theta + Math.sin(theta) * series) : Math.sin(theta) * series;
}

/** The multiplier of a two-sided 95% interval. */
export function studentT(df: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (centralMass(middle, df) < 0.95) low = middle;
    else high = middle;
  }
  return Math.sqrt(df) * Math.tan(low);
}

function momentsOf(points: Point[]) {
  const total = sum(points.map(({ weight }) => weight));
  return { total, mean: sum(points.map(({ value, weight }) => value * weight)) / total };
}

const squaresAbout = (centre: number, points: Point[]): number =>
  sum(points.map(({ value, weight }) => (weight * (value - centre)) ** 2));

/** Adds imaginary tasks at each end of the range, so that even a perfect score has an interval of some width. */
function agrestiCoull(given: Point[], [least, most]: Range): Interval {
  const { total, mean } = momentsOf(given);
  // The weights are scaled to add up to Kish's effective sample size, which is smaller when they are uneven.
  const scale = total / sum(given.map(({ weight }) => weight ** 2));
  const points = given.map(({ value, weight }) => ({ value, weight: weight * scale }));
  const [seen, added] = [total * scale, Z ** 2 / 2];
  const size = seen + 2 * added;
  const centre = (seen * mean + added * (least + most)) / size;
  const squares = squaresAbout(centre, points) + added * ((least - centre) ** 2 + (most - centre) ** 2);
  const half = (Z * Math.sqrt(squares)) / size;
  return { low: Math.max(least, centre - half), high: Math.min(most, centre + half), method: "agresti-coull" };
}

/** Returns null if all tasks agree, since with no known range that says nothing about the spread. */
function student(points: Point[]): Interval | null {
  const { total, mean } = momentsOf(points);
  const df = points.length - 1;
  const half = (studentT(df) * Math.sqrt((squaresAbout(mean, points) * points.length) / df)) / total;
  const isUsable = Number.isFinite(half) && half > NOISE * Math.max(1, Math.abs(mean));
  return isUsable ? { low: mean - half, high: mean + half, method: "student-t" } : null;
}

function intervalOf(points: Point[], range: Range | null): Interval | null {
  if (points.length < 2) return null;
  return range ? agrestiCoull(points, range) : student(points);
}

/** Returns the 95% interval of the mean over all trials. Each list holds one task's rewards. */
export function meanInterval(tasks: number[][]): Interval | null {
  const points = tasks.flatMap((rewards) =>
    rewards.length > 0 ? { value: sum(rewards) / rewards.length, weight: rewards.length } : [],
  );
  return intervalOf(points, tasks.flat().every(isUnit) ? [0, 1] : null);
}

/** Computes 1 − C(n−c, k) / C(n, k) as a product, since the coefficients would overflow. */
function chanceOfPass(rewards: number[], k: number): number {
  const failures = rewards.length - sum(rewards);
  let allFail = 1;
  for (let drawn = 0; drawn < k; drawn++) allFail *= Math.max(0, failures - drawn) / (rewards.length - drawn);
  return 1 - allFail;
}

/** For each k, uses the tasks with at least k rewards. Returns null unless every reward is 0 or 1. */
export function passAtK(tasks: number[][]): { k: number; value: number; tasks: number }[] | null {
  const all = tasks.flat();
  if (all.length === 0 || all.some((reward) => reward !== 0 && reward !== 1)) return null;
  const most = tasks.reduce((longest, { length }) => Math.max(longest, length), 0);
  return [...[1, 2, 3, 5, 10, 20, 50, 100].filter((k) => k < most), most].map((k) => {
    const chances = tasks.filter(({ length }) => length >= k).map((rewards) => chanceOfPass(rewards, k));
    return { k, value: sum(chances) / chances.length, tasks: chances.length };
  });
}

/** Returns the second list's mean minus the first's. Neither list may be empty. */
export function differenceOf(first: number[], second: number[]): number {
  const [a, b] = [sum(first) / first.length, sum(second) / second.length];
  return Math.abs(b - a) <= NOISE * Math.max(Math.abs(a), Math.abs(b)) ? 0 : b - a;
}

/** A win is a task on which the second job did better. Each task counts once, however many attempts it had. */
export function paired(tasks: [first: number[], second: number[]][]) {
  const differences = tasks.map(([first, second]) => differenceOf(first, second));
  const count = (sign: number): number => differences.filter((each) => Math.sign(each) === sign).length;
  const points = differences.map((value) => ({ value, weight: 1 }));
  return {
    wins: count(1),
    ties: count(0),
    losses: count(-1),
    difference: meanOf(differences),
    interval: intervalOf(points, tasks.flat(2).every(isUnit) ? [-1, 1] : null),
  };
}
