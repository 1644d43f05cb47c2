import { writeFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { CLI, makeProject } from "../support/project.ts";

async function connected() {
  const p = makeProject();
  p.goal("--check", "test -e fixed");
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], cwd: p.dir, env: p.env }),
  );
  onTestFinished(() => client.close());
  const call = async (name, input) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return `${isError ? "ERROR " : ""}${content[0].text}`;
  };
  return { p, client, call };
}

test("it lists at most ten tools in under 6 KB", async () => {
  const listing = await (await connected()).client.listTools();
  expect([listing.tools.length <= 10, Buffer.byteLength(JSON.stringify(listing)) < 6000]).toEqual([true, true]);
  expect(listing.tools.find(({ name }) => name === "todo_add").inputSchema).toMatchObject({
    required: ["text"],
    properties: { after: { type: "array" } },
  });
});

test("an agent claims, is refused a false claim, repairs, and is told each time what to do next", async () => {
  const { p, call } = await connected();
  const claim = async () =>
    /Workspace: (?<workspace>.*)\nNext: .* turn_id (?<turn_id>\w+)/.exec(await call("todo_claim", { todo: null }))
      .groups;
  expect(await call("status")).toMatch(/eligible.*Next: todo_claim/s);
  const first = await claim();
  p.write({ wrong: "" }, first.workspace);
  expect(await call("todo_complete", { turn_id: first.turn_id })).toMatch(
    /failed \(check_failed\).*Next: todo_claim with todo t1/s,
  );
  const second = await claim();
  p.write({ fixed: "" }, second.workspace);
  expect(await call("todo_complete", { turn_id: second.turn_id, summary: "Fixed" })).toContain(": done.");
  expect([await call("status"), p.status().quota.spent.turns]).toEqual([expect.stringContaining("Next: stop"), 2]);
});

test("an agent plans through it, and then reads the plan", async () => {
  const { p, call } = await connected();
  p.ok("goal", "edit", "--plan");
  const brief = await call("todo_claim");
  const plan = {
    plan: { approach: "Use a table", criteria: ["It is fast"] },
    todos: [{ text: "Build it", criteria: [0] }],
  };
  writeFileSync(/Write JSON to (.+), with only/.exec(brief)[1], JSON.stringify(plan));
  expect(await call("todo_complete", { turn_id: /turn_id (\w+)/.exec(brief)[1] })).toContain("It planned 1 todo.");
  expect(await call("status", { plan: true })).toMatch(/Approve this plan.*Use a table.*c1: It is fast.*t2: Build it/s);
  expect(await call("status")).not.toContain("Use a table");
});

test("it has nothing of the owner's, and a refusal names a tool as its next step", async () => {
  const { p, call } = await connected();
  await call("todo_add", { text: "Mine", check: "true" });
  await call("quota_request", { turns: 5 });
  expect(await call("gate_approve", { gate: "g1" })).toMatch(/^ERROR invalid_input/);
  expect([p.todo("t1").check_by_owner, p.gates().length]).toEqual([false, 1]);
  await call("todo_claim", { todo: "t1" });
  expect(await call("todo_claim", { todo: "t1" })).toMatch(/^ERROR already_claimed.*: todo_claim$/s);
  expect(await call("todo_complete", {})).toContain("turn_id is missing");
});
