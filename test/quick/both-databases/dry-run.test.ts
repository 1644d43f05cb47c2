import { expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";

test.each([[[]], [["--in-place"]]])("a dry run of the loop plans a turn for each goal %j", (flags) => {
  const p = makeProject().agent("true");
  for (const id of ["one", "two"]) p.ok("start-goal", "x", "--goal-id", id, ...flags);
  expect(p.ok("run", "--detach", "--dry-run").plan.join("\n")).toMatch(
    /^Start a worker.*Claim todo \w+ of one.*Claim todo \w+ of two/s,
  );
  expect([p.turns(), p.ok("worker", "list").workers]).toEqual([[], []]);
});

test("a dry run of a worker refuses what the real one does, and says when none would start", () => {
  const p = makeProject();
  p.goal();
  p.ok("goal", "cancel");
  p.refused("no_agent", "run", "--detach", "--dry-run");
  p.agent("true");
  expect(p.ok("run", "--detach", "--dry-run").plan[0]).toMatch(/^Start no worker/);
  expect(p.ok("run", "--detach").worker).toBeNull();
});

test("others can write while a dry run waits for its input", async () => {
  const p = makeProject();
  p.goal();
  const child = p.background("todo", "import", "-", "--dry-run", "--json");
  // This is more than a pipe holds, so the write ends only once the command is reading.
  await new Promise((resolve) => child.stdin.write(`${" ".repeat(2 ** 21)}\n`, resolve));
  p.agent("true").add("Meanwhile");
  child.stdin.end("- [ ] Imported\n");
  await child.done;
  expect(JSON.parse(child.output).events).toMatchObject([{ type: "todo_added", todo_id: "t2" }]);
  expect(p.ok("todo", "list").total).toBe(1);
});

test("a dry run of start-goal shows the setup, the check and the notices", () => {
  const p = makeProject({ "package.json": '{"scripts":{"prepare":"tsc"}}', "package-lock.json": "{}" });
  expect(p.text("start-goal", "Go", "--check", "npm test", "--dry-run")).toMatch(
    /setup before any turn: npm ci\n.*check: npm test\n.*`tsc` may read any file.*This was a dry run/s,
  );
  expect(p.has(".loopx")).toBe(false);
});
