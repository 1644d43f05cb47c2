// The pinned agents in their own chat, taking todos through MCP, the skill and the stop hook.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLI, makeProject, until } from "../support/project.ts";
import { pinnedEnvironment } from "./pinned.ts";
import { startModel } from "./scripted-model.ts";

const SERVER = { command: process.execPath, args: [CLI, "mcp"] };

const CHATS = {
  claude: {
    args: (p) => ["-p", "--allowedTools", "Bash,Skill,mcp__loopx", "--add-dir", p.env.XDG_STATE_HOME],
    mcp: () => ["--mcp-config", JSON.stringify({ mcpServers: { loopx: SERVER } })],
    skill: "/loopx",
  },
  codex: {
    args: (p) => [
      "exec",
      "-s",
      "workspace-write",
      "--add-dir",
      p.env.XDG_STATE_HOME,
      "--dangerously-bypass-hook-trust",
    ],
    // Unless a server is required, Codex begins without it when it is slow to start.
    mcp: () =>
      Object.entries({
        ...SERVER,
        required: true,
        env_vars: ["XDG_STATE_HOME"],
        default_tools_approval_mode: "approve",
      }).flatMap(([key, value]) => ["-c", `mcp_servers.loopx.${key}=${JSON.stringify(value)}`]),
    skill: "$loopx",
  },
};

const LOOPX = `'${process.execPath}' '${CLI}' --as-agent`;
const TAKE_ONE = `claim=$(${LOOPX} todo claim); turn=$(echo "$claim" | sed -n 's/^  Turn  *//p')
  touch "$(echo "$claim" | sed -n 's/^  Workspace  *//p')/$turn"; ${LOOPX} todo complete --turn-id $turn`;

/** Takes one todo each time that it is sent on, and otherwise stops. */
const obedient = ({ prompt, toolOutputs }) =>
  toolOutputs.length < prompt.split("LoopX has more work").length - 1 ? { run: TAKE_ONE } : { say: "Stopping." };

async function chatting(host, script) {
  const p = makeProject();
  const model = await startModel(script);
  onTestFinished(model.close);
  const pinned = pinnedEnvironment(host, model.url, join(p.root, "pinned"));
  Object.assign(p.env, pinned, { PATH: `${join(p.root, "pinned/bin")}:${p.env.PATH}` });
  const say = (prompt, ...more) =>
    new Promise((resolve, reject) => {
      const args = [...CHATS[host].args(p), ...more];
      execFile(host, args, { cwd: p.dir, env: p.env }, (error, stdout) =>
        error ? reject(error) : resolve(stdout),
      ).stdin.end(prompt);
    });
  return { p, model, say };
}

describe.each(["claude", "codex"])("%s", (host) => {
  test("claims and completes a todo through MCP", async () => {
    const tool = (name, input = {}) => ({
      call: host === "codex" ? { namespace: "mcp__loopx", tool: name, input } : { tool: `mcp__loopx__${name}`, input },
    });
    const { p, model, say } = await chatting(host, ({ toolOutputs: [claimed, ...later] }) => {
      if (claimed === undefined) return tool("todo_claim");
      const [, workspace, turn_id] = /Workspace: (.*?)(?:\n|\\n)Next: .* turn_id (\w+)/.exec(claimed) ?? [];
      return (
        [{ run: `touch '${workspace}/fixed'` }, tool("todo_complete", { turn_id })][later.length] ?? { say: "Done." }
      );
    });
    p.goal("--check", "test -e fixed");
    await say("Take the next todo.", ...CHATS[host].mcp());
    expect(model.requests.at(-1).toolOutputs.at(-1)).toContain(": done.");
    expect(p.status()).toMatchObject({ status: "done", verified_todos: 1, quota: { spent: { turns: 1 } } });
  });

  test("loads the skill, and is kept working by the hook until a gate", async () => {
    const { p, model, say } = await chatting(host, obedient);
    p.goal();
    for (const text of "ab") p.add(text);
    p.ok("workflow-skills", "--install", "--hook", "--host", host, "--global");
    await say(`${CHATS[host].skill} show the status`);
    expect(model.requests[0].prompt).toContain("This is the one command that you run without --as-agent");
    expect(p.status(), model.requests.at(-1).toolOutputs.join("\n")).toMatchObject({
      todo_counts: { done: 2 },
      gates: [{ kind: "acceptance" }],
    });
  });
});

test("OpenCode's plugin keeps a session working as it was until a gate, but not in Plan mode", async () => {
  const { p, model } = await chatting("opencode", obedient);
  p.goal();
  for (const text of "ab") p.add(text);
  p.ok("workflow-skills", "--install", "--hook", "--host", "opencode");
  p.write({ ".opencode/opencode.json": JSON.stringify({ agent: { careful: { mode: "primary" } } }) });
  const env = { ...p.env, PWD: p.dir, OPENCODE_PERMISSION: '{"*":"allow"}' };
  const server = spawn("opencode", ["serve", "--hostname", "127.0.0.1", "--port", "0"], { cwd: p.dir, env });
  onTestFinished(() => server.kill("SIGKILL") && once(server, "close"));
  let said = "";
  server.stdout.on("data", (text) => (said += text));
  const [url] = await until(() => /http:\/\/127\.0\.0\.1:\d+/.exec(said), 60_000);
  const post = (path, body) =>
    fetch(url + path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  async function chat(choices) {
    const { id } = await (await post("/session", {})).json();
    await post(`/session/${id}/message`, { ...choices, parts: [{ type: "text", text: "Hello" }] });
    return async () => {
      const messages = await (await fetch(`${url}/session/${id}/message`)).json();
      return messages.filter(({ info }) => info.role === "user").map(({ info }) => info.agent);
    };
  }
  const planners = await chat({ agent: "plan" });
  const workers = await chat({ agent: "careful", model: { providerID: "scripted", modelID: "chosen-model" } });
  await vi.waitUntil(() => p.gates().length > 0, { timeout: 90_000, interval: 1000 });
  expect(p.status()).toMatchObject({ todo_counts: { done: 2 }, gates: [{ kind: "acceptance" }] });
  expect([await planners(), await workers()]).toEqual([["plan"], ["careful", "careful", "careful"]]);
  expect(model.requests.at(-1).model).toBe("chosen-model");
});
