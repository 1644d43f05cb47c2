// The pinned OpenCode, Gemini CLI, Pi and dsh against a scripted model, by their own hosts and over ACP.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, type TestContext, test } from "vitest";
import { loadHosts } from "../../src/hosts/load.ts";
import { makeProject, needs } from "../support/project.ts";
import { needsPinned, type PinnedHost, type PinnedOptions, pinnedEnvironment } from "./pinned.ts";
import { makeScratch, type RunOptions, readIn, runHost } from "./run-host.ts";
import { type Script, startModel } from "./scripted-model.ts";
import { holdToTheRules, LAST_WORDS, PRICED, type Scene, type Subject, TOKENS } from "./suite.ts";

const HOSTS = await loadHosts();

interface Pinned extends Pick<Subject, "usage"> {
  title: string;
  program: PinnedHost;
  /** For the ACP host. */
  command?: string;
  model?: string;
}

const COST_ONLY = { ...PRICED, input_tokens: null, output_tokens: null };
const AGENTS: Pinned[] = [
  { title: "opencode", program: "opencode", usage: PRICED, model: "scripted/chosen-model" },
  { title: "gemini", program: "gemini", usage: TOKENS },
  { title: "pi", program: "pi", usage: PRICED },
  { title: "dsh", program: "dsh", usage: undefined },
  {
    title: "acp with opencode",
    program: "opencode",
    command: "opencode acp",
    usage: COST_ONLY,
    model: "scripted/chosen-model",
  },
  { title: "acp with gemini", program: "gemini", command: "gemini --acp --skip-trust", usage: TOKENS },
];

const DONE = { say: LAST_WORDS };
const SCRIPTS: Record<Exclude<Scene, "hang" | "context-full">, Script> = {
  success: [{ say: "I will write the file.", run: `echo "${LAST_WORDS}" | tee hello.txt` }, DONE],
  "usage-limit": [{ refuse: "too_many_requests" }],
  "bad-key": [{ refuse: "bad_key" }],
  "server-error": [{ refuse: "server_error" }],
  linger: [{ run: "sh linger.sh" }, DONE],
};

async function setUp(context: TestContext, { program, command }: Pinned, script: Script, options?: PinnedOptions) {
  needsPinned(context, program);
  const scratch = makeScratch(context);
  const model = await startModel(script);
  context.onTestFinished(model.close);
  const env = pinnedEnvironment(program, model.url, scratch.root, {
    retries: false,
    compileCache: true,
    launcher: false,
    ...options,
  });
  const host = HOSTS.find(({ name }) => name === (command ? "acp" : program));
  const run = (more: RunOptions = {}) => runHost(host, scratch, env, { ...more, agent: { command, ...more.agent } });
  return { ...scratch, model, run };
}

// These run one at a time, so they come first, while other files keep the other cores busy.
describe.each(AGENTS)("$title in the loop", (agent) => {
  test("a whole goal is finished through the command, in the sandbox, with the chosen model", async (context) => {
    needs(context, "bwrap");
    needsPinned(context, agent.program);
    const p = makeProject({ "check.sh": "grep -q 42 answer.txt\n" }, { programs: ["bwrap"] });
    const work = `cat "$LOOPX_PROJECT/check.sh" 2>&1; echo 42 > answer.txt; cat "$(dirname "$LOOPX_RESULT")/brief.md"`;
    const model = await startModel([{ run: work }, DONE]);
    context.onTestFinished(model.close);
    const pinned = pinnedEnvironment(agent.program, model.url, join(p.root, "pinned"));
    Object.assign(p.env, pinned, { PATH: `${join(p.root, "pinned/bin")}:${p.env.PATH}` });
    const host = agent.command ? ["acp", "--command", agent.command] : [agent.program];

    p.ok("agent", "add", "a", "--model", agent.model ?? "chosen-model", "--host", ...host);
    p.ok("start-goal", "Find the answer", "--goal-id", "g", "--check", "sh check.sh", "--sandbox");
    // In the background, since the model answers from this process.
    const run = p.background("run", "--until-idle");
    expect(await run.done, run.output).toBe(0);

    expect(model.requests.map((request) => request.model)).toEqual(["chosen-model", "chosen-model"]);
    const { prompt, toolOutputs } = model.requests[1];
    expect(agent.program === "dsh" ? toolOutputs[0] : prompt).toContain("Find the answer");
    expect(toolOutputs[0]).toMatch(/check.sh.*: No such file/);
    // That model has no price.
    const { input_tokens = null, output_tokens = null } = agent.usage ?? {};
    const usage = { input_tokens, output_tokens, cost_usd: null };
    expect(p.ok("turn", "list").turns).toMatchObject([{ outcome: "done", summary: LAST_WORDS, usage }]);
    expect(p.ok("todo", "list").todos).toMatchObject([{ status: "done", verified: true }]);
    expect(p.landed()).toEqual(["answer.txt", "check.sh"]);

    if (agent.command) return;
    const { tested } = HOSTS.find(({ name }) => name === agent.program);
    // On a busy machine an agent can take longer to start than doctor waits for it.
    await expect
      .poll(() => p.ok("doctor").checks.at(-1).detail, { timeout: 60_000 })
      .toContain(`version ${tested} (tested with ${tested})`);
  });
});

describe.concurrent.each(AGENTS)("$title", (agent) => {
  holdToTheRules({
    usage: agent.usage,
    async stage(context, scene) {
      const hang = () => new Promise<never>(() => writeFileSync(join(staged.workspace, "started"), ""));
      // Over ACP, OpenCode gives no sign of an overflow, and compacts for as long as compacting succeeds.
      const scripts = {
        ...SCRIPTS,
        hang,
        "context-full": [{ refuse: "context_full", forGood: Boolean(agent.command) } as const],
      };
      // Signals and the exit code pass through a launcher, so the scenes that depend on them keep it.
      const staged = await setUp(context, agent, scripts[scene], {
        launcher: ["hang", "linger", "bad-key"].includes(scene),
      });
      return staged;
    },
  });

  // OpenCode sends its request without a key, which is then the provider's to refuse.
  if (agent.program !== "opencode") {
    test("no credentials at all is signed out", async (context) => {
      const { run } = await setUp(context, agent, [DONE], { credentials: "none" });
      expect((await run()).result).toMatchObject({ ending: "signed_out", worked: false });
    });
  }

  if (!agent.command) {
    test("it may write to the artifacts folder, and an empty account after that work is charged", async (context) => {
      const staged = await setUp(context, agent, ({ toolOutputs }) =>
        toolOutputs.length > 0
          ? { refuse: "no_credit" }
          : { say: "Saving.", run: `cd '${staged.artifacts}' && echo big > data` },
      );
      expect((await staged.run()).result).toMatchObject({ ending: "signed_out", worked: true });
      expect(readIn(staged.artifacts, "data")).toBe("big\n");
    });
  }
});
