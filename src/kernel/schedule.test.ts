import { expect, test } from "vitest";
import { nextRun } from "./schedule.ts";

async function runs(cron, from, count) {
  const found = [];
  for (let now = Date.parse(from); found.length < count; ) {
    now = nextRun({ cron, timezone: "America/New_York", every_ms: null }, now);
    found.push(new Date(now).toISOString().slice(5, 16));
  }
  return found;
}

test("a daily time stays that time by the clock across a change of daylight saving time", async () => {
  expect(await runs("0 9 * * *", "2027-03-13T00:00Z", 2)).toEqual(["03-13T14:00", "03-14T13:00"]);
});

test("a time that the clocks skip runs once that day, and so does one that they repeat", async () => {
  expect((await runs("30 2 * * *", "2027-03-13T00:00Z", 3)).map((time) => time.slice(0, 5))).toEqual([
    "03-13",
    "03-14",
    "03-15",
  ]);
  expect((await runs("30 1 * * *", "2027-11-06T00:00Z", 3)).map((time) => time.slice(0, 5))).toEqual([
    "11-06",
    "11-07",
    "11-08",
  ]);
});

test("within the repeated hour, the next run is never in the past", async () => {
  for (const from of ["2027-11-07T05:10Z", "2027-11-07T06:10Z"]) {
    const now = Date.parse(from);
    expect(nextRun({ cron: "*/20 * * * *", timezone: "America/New_York", every_ms: null }, now)).toBeGreaterThan(now);
  }
});
