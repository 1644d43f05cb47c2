// The owner's hold on long jobs.
import { describe, expect, onTestFinished, test } from "vitest";
import { isRunning, makeProject, until } from "../../support/project.ts";

const JOB = 'touch model; echo $$ > "$OUT/pid"; while [ -d "$OUT" ]; do sleep 0.05; done';

function training(before, ...flags) {
  const p = makeProject().agent(`${before}; [ -e model ] || cp "$OUT/wait" "$LOOPX_RESULT"`);
  p.write({ wait: JSON.stringify({ wait: { run: JOB, timeout: "36500d" } }) }, p.out);
  p.goal(...flags);
  onTestFinished(() => void p.text("goal", "cancel"));
  return p;
}

const jobOf = async (p) => Number(await until(() => p.told("pid")));
const daysLeft = (p) => Math.round((Date.parse(p.status().waits[0].deadline) - Date.now()) / 86_400_000);

describe("--max-wait", () => {
  test.for([
    [[], 7],
    [["--max-wait", "30d"], 30],
    [["--max-wait", "none"], 36500],
  ])("%j shortens a timeout of a century to %i days", ([flags, days]) => {
    const p = training("true", ...flags);
    const { outcome, detail } = p.turn();
    expect([outcome, daysLeft(p), detail?.includes("--max-wait") ?? false]).toEqual(["waiting", days, days < 36500]);
  });

  test("ends a job with no runner there, though the quota is spent", async () => {
    const p = training("true", "--max-wait", "1s", "--max-turns", "1");
    p.turn();
    const pid = await jobOf(p);
    await until(() => !isRunning(pid));
  });

  test("applies to a job that is running when it is lowered, even in a pause", async () => {
    const p = training("true");
    p.turn();
    const pid = await jobOf(p);
    p.ok("goal", "pause");
    p.ok("quota", "set", "--max-wait", "1ms");
    expect([isRunning(pid), p.gates()[0].cause]).toEqual([false, "wait_expired"]);
  });
});

describe("goal pause", () => {
  test("names the jobs that go on, and with --stop-jobs ends them and keeps their files", async () => {
    const p = training("true");
    p.turn();
    const pid = await jobOf(p);
    expect(p.ok("goal", "pause")).toMatchObject({ jobs: [{ todo_id: "t1", run: JOB }], stopped_jobs: [] });
    for (const words of [["goal", "pause"], ["status"]])
      expect(p.text(...words)).toMatch(/t1 runs touch model.*--stop-jobs/s);
    p.ok("goal", "pause", "--stop-jobs", "--dry-run");
    expect(isRunning(pid)).toBe(true);

    expect(p.ok("goal", "pause", "--stop-jobs")).toMatchObject({ jobs: [], stopped_jobs: [{ todo_id: "t1" }] });
    expect([isRunning(pid), p.gates(), p.status().waits]).toEqual([false, [], []]);
    p.ok("goal", "resume");
    expect([p.turn().outcome, p.landed()]).toEqual(["done", ["README.md", "model"]]);
    expect(p.told("brief")).toContain("was stopped by the owner");
  });

  test("puts off the job that a live turn then asks for", async () => {
    const p = training("await go");
    const runner = p.background("turn", "run-once");
    await until(() => p.runs() > 0);
    p.ok("goal", "pause", "--stop-jobs");
    p.tell("go");
    await runner.done;
    p.ok("monitor", "poll");
    expect(p.status().waits).toMatchObject([{ job_pid: null }]);
    p.ok("goal", "resume");
    p.ok("monitor", "poll");
    expect(isRunning(await jobOf(p))).toBe(true);
  });
});
