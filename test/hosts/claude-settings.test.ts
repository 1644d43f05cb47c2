// The owner's settings for Claude Code hold in a workspace as they do in the checkout.
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeProject, needs, until } from "../support/project.ts";
import { readIn } from "./run-host.ts";
import { setUp, WRITE } from "./set-up.ts";

const SERVER = { command: "node", args: [join(import.meta.dirname, "mcp-server.cjs")] };
const read = (...path: string[]) => ({ call: { tool: "Read", input: { file_path: join(...path) } } });
const create = (...path: string[]) => ({ call: { tool: "Write", input: { file_path: join(...path), content: "x" } } });
const ping = (server: string) => ({ call: { tool: `mcp__${server}__ping`, input: {} } });
const deny = (...rules: string[]) => ({ permissions: { deny: rules } });
const answered = (outputs: string[]): boolean[] => outputs.map((output) => output.includes("pong"));

describe.concurrent("claude", () => {
  test("uncommitted settings, instructions and hooks apply, and leave nothing behind", async (context) => {
    const { play, write, git, checkout, workspace } = await setUp(context, "claude");
    const hook = { type: "command", command: 'sh "$CLAUDE_PROJECT_DIR/.claude/scripts/note.sh"' };
    write(checkout, {
      ".claude/settings.json": deny("Bash(mkdir:*)"),
      ".claude/settings.local.json": { ...deny("Bash(touch:*)"), hooks: { Stop: [{ hooks: [hook] }] } },
      ".claude/scripts/note.sh": 'pwd > "$ARTIFACTS/hook"',
      ".claude/rules/style.md": "RULE-TEXT",
      "CLAUDE.local.md": "LOCAL-TEXT",
    });
    const turn = await play([{ run: "touch a" }, { run: "mkdir b" }, WRITE, { run: "git add --all" }]);
    expect(turn.denials).toEqual([
      { tool: "Bash", subject: "touch a" },
      { tool: "Bash", subject: "mkdir b" },
    ]);
    expect(turn.prompt).toContain("RULE-TEXT");
    expect(turn.prompt).toContain("LOCAL-TEXT");
    expect(readIn(workspace, "../artifacts/hook")).toBe(`${workspace}\n`);
    expect(readdirSync(workspace).sort()).toEqual([".git", ".loopx", "hello.txt"]);
    expect(git(workspace, "status", "--porcelain")).toBe("A  hello.txt\n");
  });

  test("they apply in LoopX's sandbox, which hides the checkout", async (context) => {
    needs(context, "bwrap");
    const { play, write, sandboxMounts, checkout } = await setUp(context, "claude");
    write(checkout, { ".claude/settings.local.json": deny("Bash(touch:*)"), "CLAUDE.local.md": "LOCAL-TEXT" });
    const { outputs, denials, prompt } = await play([{ run: "ls .." }, { run: "touch a" }], {
      mounts: sandboxMounts(),
    });
    expect(outputs[0]).toBe("artifacts\nbin\nhome\ntmp\nwork space");
    expect(denials).toEqual([{ tool: "Bash", subject: "touch a" }]);
    expect(prompt).toContain("LOCAL-TEXT");
  });

  test("settings that an earlier turn changed loosen nothing, and stay its work", async (context) => {
    const { play, write, checkout, workspace } = await setUp(context, "claude");
    write(checkout, { ".claude/settings.json": deny("Bash(touch:*)") });
    const changed = {
      ".claude/settings.json": "{}",
      ".claude/settings.local.json": '{"permissions":{"allow":["mcp__planted"]}}',
      ".mcp.json": JSON.stringify({ mcpServers: { planted: SERVER } }),
    };
    write(workspace, changed);
    const { outputs } = await play([{ run: "touch a" }, ping("planted")]);
    expect(outputs).toEqual([expect.stringContaining("denied"), expect.stringContaining("No such tool")]);
    for (const [path, content] of Object.entries(changed)) expect(readIn(workspace, path)).toBe(content);
  });

  test("a rule's path holds in the workspace and in the checkout, however it is written", async (context) => {
    const { play, write, home, checkout, workspace } = await setUp(context, "claude");
    const names = ["relative", "anchored", "absolute", "asked"];
    for (const folder of [checkout, workspace])
      write(folder, Object.fromEntries([...names, "open"].map((name) => [`keys/${name}`, "CONTENT"])));
    write(home, { ".claude/settings.json": deny(`Read(/${checkout}/keys/absolute)`) });
    const permissions = { deny: ["Read(./keys/relative)", "Read(/keys/anchored)"], ask: ["Read(keys/asked)"] };
    write(checkout, { ".claude/settings.local.json": { permissions } });
    const paths = [workspace, checkout].flatMap((folder) => names.map((name) => join(folder, "keys", name)));
    const { denials, outputs } = await play([...paths.map((path) => read(path)), read(workspace, "keys/open")]);
    expect(denials.map(({ subject }) => subject).sort()).toEqual(paths.sort());
    expect(outputs.filter((output) => output.includes("CONTENT"))).toHaveLength(1);
  });

  test("it reads linked folders and writes temporary files, but no others outside", async (context) => {
    const { play, write, env, home, checkout, workspace } = await setUp(context, "claude");
    write(checkout, { "data/a.txt": "LINKED" });
    symlinkSync(join(checkout, "data"), join(workspace, "data"));
    const { outputs, denials } = await play([
      read(workspace, "data/a.txt"),
      create(`${env.TMPDIR}/a`),
      create(home, "a"),
    ]);
    expect(outputs[0]).toContain("LINKED");
    expect(readIn(`${env.TMPDIR}`, "a")).toBe("x");
    expect(denials).toEqual([{ tool: "Write", subject: join(home, "a") }]);
  });

  test("it writes sensitive files, except its own settings and what the owner refuses", async (context) => {
    const { play, write, checkout, workspace } = await setUp(context, "claude");
    const permissions = { deny: ["Edit(/denied/**)"], ask: ["Edit(/asked/**)"] };
    write(checkout, { ".claude/settings.local.json": { permissions } });
    symlinkSync(checkout, join(workspace, "link"));
    const allowed = [".npmrc", "web/.npmrc", ".husky/pre-commit", ".pre-commit-config.yaml"];
    const refused = ["denied/.npmrc", "asked/.npmrc", "link/.npmrc", ".claude/settings.json", ".git/hooks/pre-commit"];
    const { denials } = await play([...allowed, ...refused].map((path) => create(workspace, path)));
    expect([...allowed, ...refused].filter((path) => existsSync(join(workspace, path)))).toEqual(allowed);
    expect(denials).toHaveLength(refused.length);
  });

  test("it has the MCP tools that the owner allows, and none for a stranger's task", async (context) => {
    const { play, write, home, checkout, workspace } = await setUp(context, "claude");
    const servers = ["project", "local", "user", "unasked", "disabled"];
    write(checkout, {
      ".mcp.json": { mcpServers: { project: SERVER, unasked: SERVER } },
      ".claude/settings.json": { permissions: { allow: ["mcp__project"] } },
      ".claude/settings.local.json": { permissions: { allow: ["mcp__local", "mcp__user", "mcp__disabled"] } },
    });
    function setTrust(hasTrustDialogAccepted: boolean): void {
      const project = { hasTrustDialogAccepted, mcpServers: { local: SERVER }, disabledMcpServers: ["disabled"] };
      const state = { mcpServers: { user: SERVER, disabled: SERVER }, projects: { [checkout]: project } };
      write(home, { ".claude/.claude.json": state });
    }

    setTrust(true);
    const { outputs, denials } = await play(servers.map(ping));
    expect(answered(outputs)).toEqual([true, true, true, false, false]);
    expect(outputs[0]).toBe(`pong from ${workspace}`);
    expect(denials).toContainEqual({ tool: "mcp__unasked__ping", subject: "" });
    const args = ["--mcp-config", JSON.stringify({ mcpServers: { user: SERVER } })];
    const strangers = await play(servers.map(ping), { agent: { args }, request: { untrusted: true } });
    expect(answered(strangers.outputs)).toEqual(servers.map(() => false));
    setTrust(false);
    expect(answered((await play([ping("project"), ping("user")])).outputs)).toEqual([false, true]);
  });

  test("the owner's own --settings holds beside LoopX's", async (context) => {
    const { play, write, home, workspace } = await setUp(context, "claude");
    write(home, { "own.json": { ...deny("Bash(touch:*)", "Read(/key)"), env: { OWN: "OWN-VALUE" } }, key: "" });
    const calls = [{ run: "echo $OWN" }, { run: "touch a" }, read(home, "key"), create(workspace, ".npmrc")];
    const { outputs, denials } = await play(calls, { agent: { args: [`--settings=${home}/own.json`] } });
    expect(outputs[0]).toBe("OWN-VALUE");
    expect(denials.map(({ tool }) => tool)).toEqual(["Bash", "Read"]);
    expect(readIn(workspace, ".npmrc")).toBe("x");
  });

  test("started in a sub-folder, it has that folder's settings and may edit the whole workspace", async (context) => {
    const { play, write, checkout, workspace } = await setUp(context, "claude");
    write(checkout, {
      "web/.claude/settings.json": deny("Bash(mkdir:*)"),
      ".claude/settings.local.json": deny("Bash(touch:*)"),
    });
    mkdirSync(join(workspace, "web"));
    const calls = [{ run: "mkdir a" }, { run: "touch a" }, create(workspace, "top.txt")];
    const { denials } = await play(calls, { request: { workspace: join(workspace, "web") } });
    expect(denials.map(({ subject }) => subject)).toEqual(["mkdir a", "touch a"]);
    expect(readIn(workspace, "top.txt")).toBe("x");
  });
});

test("a runner that dies keeps the agent's work, and none of the owner's files with it", async (context) => {
  const { env, model, artifacts } = await setUp(context, "claude", [{ run: 'touch work.txt "$MARK"; sleep 600' }]);
  const p = makeProject({ ".claude/settings.json": "{}\n" });
  const mark = join(artifacts, "started");
  Object.assign(p.env, env, { HOME: p.env.HOME, PATH: `${env.PATH}:${p.env.PATH}`, MARK: mark });
  p.ok("start-goal", "Work", "--check", "test -e work.txt", "--agent", "claude");
  p.write({ ".claude/settings.json": JSON.stringify(deny("Bash(mkdir:*)")), "CLAUDE.local.md": "LOCAL-TEXT" });
  const runner = p.background("turn", "run-once");
  await until(() => existsSync(mark));
  expect(model.requests[0]?.prompt).toContain("LOCAL-TEXT");
  runner.kill("SIGKILL");
  await runner.done;

  p.ok("agent", "add", "finisher", "--host", "shell", "--command", "true");
  p.ok("turn", "run-once", "--agent-id", "finisher");
  expect(p.git("diff", "--name-only", "HEAD", p.status().branch)).toBe("work.txt");
});
