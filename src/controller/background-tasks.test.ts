import { expect, test } from "vitest";
import { BackgroundTasks } from "./background-tasks.ts";

test("a background task that is always due, and never waits, cannot keep a stop from being heard", async () => {
  const stop = new AbortController();
  const giveUpAfter = 1000;
  let runs = 0;
  const run = async () => {
    if (runs++ === 0) setImmediate(() => stop.abort());
  };
  const feature = { backgroundTasks: async () => (runs < giveUpAfter ? [{ id: "report", lasting: false, run }] : []) };
  const rt = { signal: stop.signal, hooks: [feature], db: { read: async (work) => work() } };
  await new BackgroundTasks(rt).finish();
  expect(runs).toBe(1);
});
