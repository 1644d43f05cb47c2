// The pinned OpenCode, Gemini CLI, Pi and dsh against a scripted model, by their own hosts and over ACP.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, type TestContext, test } from "vitest";
import { loadHosts } from "../../src/hosts/load.ts";
import { AGENTS, type Pinned } from "./more-agents.ts";
import { needsPinned, type PinnedOptions, pinnedEnvironment } from "./pinned.ts";
import { makeScratch, type RunOptions, readIn, runHost } from "./run-host.ts";
import { type Script, startModel } from "./scripted-model.ts";
import { holdToTheRules, LAST_WORDS, type Scene } from "./suite.ts";

const HOSTS = await loadHosts();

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
    quickStart: true,
    launcher: false,
    ...options,
  });
  const host = HOSTS.find(({ name }) => name === (command ? "acp" : program));
  const run = (more: RunOptions = {}) => runHost(host, scratch, env, { ...more, agent: { command, ...more.agent } });
  return { ...scratch, model, run };
}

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
