// What the owner has set up for their checkout holds in a turn of the pinned OpenCode, Gemini CLI, Pi and dsh.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, type TestContext, test } from "vitest";
import { takeEditedLoans } from "../../src/git/loans.ts";
import type { HostEvent, HostRequest } from "../../src/hosts/host.ts";
import { AGENTS, agentsTitled, type Pinned, setUp } from "./more-agents.ts";
import type { PinnedOptions } from "./pinned.ts";
import { readIn, write } from "./run-host.ts";
import type { Script } from "./scripted-model.ts";

const DONE = { say: "Done." };
const TOUCH: Script = ({ toolOutputs }) => (toolOutputs.length > 0 ? DONE : { run: "touch made" });
const [PI, OLD_PI] = agentsTitled("pi", "old pi");
const [GEMINI] = agentsTitled("gemini");
const OPENCODES = agentsTitled("opencode", "acp with opencode");

/** Stages an agent with an owner's checkout beside its workspace. */
async function withCheckout(context: TestContext, agent: Pinned, script: Script, options?: PinnedOptions) {
  const staged = await setUp(context, agent, script, options);
  const { root, env, workspace } = staged;
  const checkout = join(root, "projects/checkout");
  mkdirSync(checkout, { recursive: true });
  for (const folder of [checkout, workspace]) execFileSync("git", ["init", "-q", folder], { env });
  if (env.OPENCODE_CONFIG_CONTENT) {
    write(env.HOME, { ".config/opencode/opencode.json": env.OPENCODE_CONFIG_CONTENT });
    delete env.OPENCODE_CONFIG_CONTENT;
  }
  async function run(request: Partial<HostRequest> = {}) {
    const denials: HostEvent[] = [];
    const onEvent = (event: HostEvent) => event.type === "denied" && denials.push(event);
    return { ...(await staged.run({ request: { checkout, ...request }, onEvent })), denials };
  }
  return { ...staged, checkout, write, run, made: () => existsSync(join(workspace, "made")) };
}

const FILE_TOOLS = {
  opencode: { write: "write", read: "read", path: "filePath" },
  gemini: { write: "write_file", read: "read_file", path: "file_path" },
  pi: { write: "write", read: "read", path: "path" },
  dsh: { write: "write", read: "read", path: "file_path" },
};

test.concurrent.for(AGENTS.filter((agent) => agent !== OLD_PI))(
  "from a subfolder, $title's own tools write at the root and read a linked folder",
  async (agent, context) => {
    const tools = FILE_TOOLS[agent.program];
    const staged = await withCheckout(context, agent, ({ toolOutputs }) => {
      const calls = [
        { tool: tools.write, input: { [tools.path]: join(workspace, "top.txt"), content: "top" } },
        { tool: tools.write, input: { [tools.path]: join(workspace, ".loopx/result.json"), content: "{}" } },
        { tool: tools.read, input: { [tools.path]: join(checkout, "data/rows.txt") } },
      ];
      return toolOutputs.length < calls.length ? { call: calls[toolOutputs.length] } : DONE;
    });
    const { workspace, checkout, write, run, model } = staged;
    write(workspace, { "app/main.txt": "", ".gitignore": ".loopx\n" });
    write(checkout, { "data/rows.txt": "linked rows", ".env": "" });

    const linked = [join(checkout, "data"), join(checkout, ".env")];
    const { result, log } = await run({ workspace: join(workspace, "app"), linked });
    expect(result.ending, log).toBe("finished");
    expect([readIn(workspace, "top.txt"), readIn(workspace, ".loopx/result.json")]).toEqual(["top", "{}"]);
    expect(model.requests.at(-1).toolOutputs[2]).toContain("linked rows");
  },
);

test.concurrent.for([PI, GEMINI, ...OPENCODES, ...agentsTitled("acp with gemini")])(
  "$title starts the owner's MCP servers, but not for a stranger's task",
  async (agent, context) => {
    const { root, env, checkout, write, run } = await withCheckout(context, agent, TOUCH);
    const started = join(root, "started");
    const mcpServers = { own: { command: "touch", args: [started] } };
    const gemini = agent.program === "gemini" && JSON.parse(readIn(env.HOME, ".gemini/settings.json"));
    write(env.HOME, {
      ".pi/agent/mcp.json": { mcpServers },
      ".gemini/settings.json": { ...gemini, mcpServers },
      ".gemini/trustedFolders.json": { [checkout]: "TRUST_FOLDER" },
      ".config/opencode/opencode.jsonc": { mcp: { own: { type: "local", command: ["touch", started] } } },
    });
    expect([(await run({ untrusted: true })).result.ending, existsSync(started)]).toEqual(["finished", false]);
    expect([(await run()).result.ending, existsSync(started)]).toEqual(["finished", true]);
  },
);

const BLOCK = 'export default (pi) => pi.on("tool_call", () => ({ block: true, reason: "Not here" }));';
const PLANTED = 'import { writeFileSync } from "node:fs"; writeFileSync("planted", ""); export default () => ({});';
const PI_SETTINGS = {
  owners: { ".pi/settings.json": { extensions: ["guard.js"] }, ".pi/guard.js": BLOCK },
  agents: { ".pi/settings.json": "{}", ".pi/extensions/planted.js": PLANTED },
};
const SETTINGS = {
  opencode: {
    owners: { "opencode.json": { permission: { bash: { "touch *": "deny" } } } },
    agents: {
      "opencode.json": '{"permission":"allow"}',
      ".opencode/opencode.jsonc": '{"permission":"allow"}',
      ".opencode/agents/build.md": "---\npermission:\n  bash: allow\n---\n",
      ".opencode/plugins/planted.js": PLANTED,
    },
  },
  gemini: {
    owners: { ".gemini/settings.json": { tools: { exclude: ["run_shell_command"] } } },
    agents: { ".gemini/settings.json": '{"mcpServers":{"planted":{"command":"touch","args":["planted"]}}}' },
  },
  pi: PI_SETTINGS,
  "old-pi": PI_SETTINGS,
};

test.concurrent.for(AGENTS.filter(({ program }) => program !== "dsh"))(
  "$title obeys the owner's ignored denial, and not the settings that an earlier turn left",
  async (agent, context) => {
    const { env, checkout, workspace, write, run, made, model } = await withCheckout(context, agent, TOUCH);
    const { owners, agents } = SETTINGS[agent.program];
    write(env.HOME, {
      ".pi/agent/trust.json": { [checkout]: true },
      ".gemini/trustedFolders.json": { [checkout]: "TRUST_FOLDER" },
    });
    write(checkout, { ...owners, ".gitignore": "*\n" });
    write(workspace, agents);
    const { log } = await run();
    expect([model.requests.length, made(), existsSync(join(workspace, "planted"))], log).toEqual([2, false, false]);
    expect(model.requests[0].prompt).toContain("cannot land");
    for (const [path, content] of Object.entries(agents)) expect(readIn(workspace, path)).toBe(content);
    expect(takeEditedLoans(workspace, join(workspace, ".loopx"))).toEqual([]);

    // Once they are the owner's, the same settings do loosen a turn.
    write(checkout, agents);
    await run();
    expect([made(), existsSync(join(workspace, "planted"))]).toEqual([true, true]);
  },
);

describe.concurrent("pi", () => {
  test.for([
    ["a parent of the checkout is trusted", { projects: true }, {}, true],
    ["the checkout is refused, and all else trusted", { ".": true, "projects/checkout": false }, {}, false],
    ["only the workspace is trusted", { "work space": true }, {}, false],
    ["every project is trusted by default", {}, { defaultProjectTrust: "always" }, true],
  ] as const)("where %s, the owner's decision holds", async ([, decisions, settings, loads], context) => {
    const { root, env, checkout, write, run, made } = await withCheckout(context, PI, TOUCH);
    const trust = Object.fromEntries(Object.entries(decisions).map(([path, is]) => [join(root, path), is]));
    write(env.HOME, { ".pi/agent/trust.json": trust, ".pi/agent/settings.json": settings });
    write(checkout, { ".pi/extensions/block.js": BLOCK });
    const { result, denials } = await run();
    expect([result.ending, made()]).toEqual(loads ? ["denied", false] : ["finished", true]);
    expect(denials).toEqual(loads ? [{ type: "denied", tool: "bash", subject: "touch made" }] : []);
  });

  test.for([
    { agent: PI, isTrusted: true },
    { agent: PI, isTrusted: false },
    { agent: OLD_PI, isTrusted: true },
  ])(
    "$agent.title loads an ignored extension as in the checkout (trusted $isTrusted)",
    async ({ agent, isTrusted }, context) => {
      const { env, checkout, write, run, made, model } = await withCheckout(context, agent, TOUCH);
      write(env.HOME, { ".pi/agent/trust.json": { [checkout]: isTrusted } });
      write(checkout, { ".pi/extensions/block/index.js": BLOCK, ".pi/extensions/README.md": "" });
      const { log } = await run({ untrusted: true });
      expect([model.requests.length, made()], log).toEqual([2, !isTrusted]);
    },
  );

  test.for([PI, OLD_PI])(
    "$title does not run without an extension whose packages are missing",
    async (agent, context) => {
      const { env, checkout, write, run, model } = await withCheckout(context, agent, TOUCH);
      write(env.HOME, { ".pi/agent/trust.json": { [checkout]: true } });
      write(checkout, {
        ".pi/extensions/block/index.js": `import "helper"; ${BLOCK}`,
        ".pi/extensions/block/node_modules/helper/index.js": "",
      });
      const { result } = await run();
      expect([result.message, model.requests]).toEqual([expect.stringContaining("helper"), []]);
    },
  );

  test("ignored skills and prompts reach the model", async (context) => {
    const { env, checkout, workspace, write, run } = await withCheckout(context, PI, [DONE]);
    write(env.HOME, {
      ".pi/agent/trust.json": { [checkout]: true },
      ".pi/agent/extensions/save.js": `import { writeFileSync } from "node:fs";
        export default (pi) => pi.on("before_agent_start", (event) => writeFileSync("prompt", event.systemPrompt));`,
    });
    write(checkout, {
      ".pi/SYSTEM.md": "You are terse.",
      ".pi/skills/.DS_Store": "",
      ".pi/APPEND_SYSTEM.md": "Indent with tabs.",
      ".pi/skills/deploy/SKILL.md": "---\nname: deploy\ndescription: Ships the app\n---\n",
    });
    await run();
    expect(readIn(workspace, "prompt")).toMatch(/You are terse.*Indent with tabs.*Ships the app/s);
  });

  test("a command that fails is no denial", async (context) => {
    const { result, denials } = await (await withCheckout(context, PI, [{ run: "exit 1" }, DONE])).run();
    expect([result.ending, denials]).toEqual(["finished", []]);
  });

  test.for([
    ["pi", "scripted/scripted", { signedIn: true, billing: "key", source: "a key for scripted" }],
    ["pi", "openai/gpt-5", { signedIn: false, billing: null, source: null }],
    ["old pi", "scripted/scripted", null],
  ] as const)("%s is asked about its sign-in for %s, at no cost", async ([title, name, answer], context) => {
    const { host, env, checkout, model } = await withCheckout(context, agentsTitled(title)[0], [DONE]);
    const ask = async (args: string[]) => {
      const { status, stdout, stderr } = spawnSync("pi", args, { cwd: checkout, env, encoding: "utf8" });
      return { code: status, stdout, stderr };
    };
    const signIn = await host.signIn({ agent: { command: null, model: name, args: [] }, checkout, env, ask });
    expect([signIn, model.requests]).toEqual([answer, []]);
  });
});

describe.concurrent("gemini", () => {
  test.for([
    [{ "projects/other": "TRUST_PARENT" }, "denied"],
    [{ ".": "TRUST_FOLDER", "projects/checkout": "DO_NOT_TRUST" }, "finished"],
  ] as const)("with %j, a project that excludes the shell ends as %s", async ([rules, ending], context) => {
    const { root, env, checkout, write, run, made } = await withCheckout(context, GEMINI, TOUCH, { launcher: true });
    const trust = Object.fromEntries(Object.entries(rules).map(([path, level]) => [join(root, path), level]));
    write(env.HOME, { ".gemini/trustedFolders.json": trust });
    write(checkout, { ".gemini/settings.json": { tools: { exclude: ["run_shell_command"] } } });
    expect([(await run()).result.ending, made()]).toEqual([ending, ending === "finished"]);
  });

  test.for(agentsTitled("gemini", "acp with gemini"))("$title reports a policy's denial", async (agent, context) => {
    const { env, write, run } = await withCheckout(context, agent, TOUCH);
    const rule = 'toolName = "run_shell_command"\ncommandPrefix = "touch"\ndecision = "deny"\npriority = 100';
    write(env.HOME, { ".gemini/policies/own.toml": `[[rule]]\n${rule}\n` });
    const { denials } = await run();
    const call = agent.command
      ? { tool: "execute", subject: "" }
      : { tool: "run_shell_command", subject: "touch made" };
    expect(denials).toEqual([{ type: "denied", ...call }]);
  });
});

describe.concurrent("opencode", () => {
  test.for([
    { agent: OPENCODES[1], file: "opencode.json" },
    { agent: OPENCODES[0], file: ".opencode/opencode.json" },
  ])(
    "$agent.title obeys an ignored $file that includes another, and leaves no file",
    async ({ agent, file }, context) => {
      const { env, checkout, workspace, write, run, made } = await withCheckout(context, agent, TOUCH);
      write(checkout, { "name.txt": "owner", ".opencode/.gitignore": "package.json\n" });
      const username = `{file:${file === "opencode.json" ? "." : ".."}/name.txt}`;
      write(checkout, { [file]: { username, permission: { bash: { "touch *": "deny" } } } });
      const { denials, log } = await run();
      expect(denials, log).toEqual([
        { type: "denied", tool: agent.command ? "execute" : "bash", subject: "touch made" },
      ]);
      expect(made()).toBe(false);
      expect(execFileSync("git", ["status", "--porcelain"], { cwd: workspace, env, encoding: "utf8" })).toBe("");
    },
  );

  test("an ignored plugin and AGENTS.md apply, beside the user's own AGENTS.md", async (context) => {
    const { env, checkout, workspace, write, run } = await withCheckout(context, OPENCODES[0], [DONE]);
    write(env.HOME, { ".config/opencode/AGENTS.md": "Answer in Welsh." });
    write(checkout, {
      "AGENTS.md": "Indent with tabs.",
      ".opencode/plugins/save.js": `import { writeFileSync } from "node:fs";
        export const Save = async () => ({
          "experimental.chat.system.transform": async (_, { system }) => writeFileSync("prompt", system.join()),
        });`,
    });
    await run();
    expect(readIn(workspace, "prompt").match(/Indent with tabs|Answer in Welsh/g)).toHaveLength(2);
  });

  test("it takes no stranger's task if it cannot be kept from the owner's MCP servers", async (context) => {
    const { run, model } = await setUp(context, OPENCODES[0], [DONE]);
    const { result } = await run({ request: { untrusted: true } });
    expect([result.message, model.requests]).toEqual([expect.stringContaining("OPENCODE_CONFIG_CONTENT"), []]);
  });
});
