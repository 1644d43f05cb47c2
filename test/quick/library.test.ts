import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { OPERATIONS } from "../../src/app/operations.ts";
import { makeProject, until } from "../support/project.ts";

const { open, normalizeTurnInstanceId, projectState } = createRequire(import.meta.url)("../../dist/index.cjs");

async function opened(options) {
  const p = makeProject();
  const loopx = await open({ project: p.dir, env: p.env, ...options });
  onTestFinished(() => loopx.close());
  return { p, loopx };
}

test("every operation is a method, with a dry run, and a refusal has its code", async () => {
  const { p, loopx } = await opened();
  const count = (group) =>
    Object.values(group).reduce((sum, each) => sum + (typeof each === "function" ? 1 : count(each)), 0);
  expect(count(loopx.dryRun)).toBe(OPERATIONS.length);
  await loopx.startGoal({ text: "The objective" });
  expect(await loopx.dryRun.todo.add({ text: "Not yet" })).toMatchObject({ events: [{ type: "todo_added" }] });
  expect((await loopx.quota.shouldRun()).should_run).toBe(true);
  await expect(loopx.todo.show({ todo: "t1" })).rejects.toMatchObject({ code: "not_found", hint: expect.any(String) });
  const agent = await open({ project: p.dir, env: p.env, asAgent: true });
  await expect(agent.goal.cancel()).rejects.toMatchObject({ code: "forbidden" });
});

test("events come from other processes too, and end when it is closed", async () => {
  const { p, loopx } = await opened();
  p.goal();
  const events = loopx.events();
  await loopx.status();
  p.add("From a terminal");
  expect((await events.next()).value).toMatchObject({ type: "todo_added", text: "From a terminal" });
  const last = events.next();
  await loopx.close();
  expect((await last).done).toBe(true);
  await expect(loopx.status()).rejects.toMatchObject({ name: "AbortError" });
});

test("a signal stops a function's turn with its work kept, and one that ignores it loses its workspace", async () => {
  const places = [];
  const deaf = ({ workspace }) => {
    places.push(workspace);
    writeFileSync(join(workspace, `work${places.length}`), "");
    return places.length === 1 ? new Promise(() => {}) : undefined;
  };
  const { p, loopx } = await opened({ hosts: { deaf } });
  await loopx.startGoal({ text: "The objective", goal_id: "g", agent: ["deaf"] });
  const stop = new AbortController();
  const first = loopx.turn.runOnce({}, { signal: stop.signal });
  await until(() => places.length > 0);
  stop.abort();
  expect((await first).turn.reason).toBe("stopped");
  p.refused("no_agent", "turn", "run-once");
  expect((await loopx.turn.runOnce()).turn.outcome).toBe("done");
  expect([new Set(places).size, p.landed()]).toEqual([2, ["README.md", "work1", "work2"]]);
});

test("a function that throws, or returns nonsense, fails its turn", async () => {
  const answers = [() => Promise.reject(new Error("No model")), () => ({ outcome: "great" })];
  const { loopx } = await opened({ hosts: { mine: () => answers.shift()() } });
  await loopx.startGoal({ text: "The objective", agent: ["mine"] });
  expect((await loopx.turn.runOnce()).turn).toMatchObject({
    reason: "host_error",
    detail: expect.stringContaining("No model"),
  });
  expect((await loopx.turn.runOnce()).turn.reason).toBe("bad_result");
});

test("an instance id is trimmed, may be absent, and is otherwise held to its form", () => {
  expect([" a:1 ", "", undefined, null].map(normalizeTurnInstanceId)).toEqual(["a:1", null, null, null]);
  for (const id of ["-a", "a b", "a".repeat(129), 7])
    expect(() => normalizeTurnInstanceId(id)).toThrow("An instance id");
});

test("the projection has no path of the machine, from an open project or a closed one", async () => {
  const { p, loopx } = await opened();
  await loopx.startGoal({ text: `Mend ${p.dir}/README.md`, goal_id: "g" });
  for (const source of [loopx, { project: p.dir, env: p.env }]) {
    expect((await projectState(source)).goals).toMatchObject([{ id: "g", objective: "Mend [project]/README.md" }]);
  }
});
