// A pinned Pi or ACP agent that hangs is ended, and one that is only slow is not.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { replaceFile } from "../../src/process/files.ts";
import { agentsTitled, setUp } from "./more-agents.ts";
import { fakeClock } from "./suite.ts";

const DONE = { say: "Done." };
const [PI, OLD_PI, ACP_OPENCODE] = agentsTitled("pi", "old pi", "acp with opencode");
const longLimit = () => ({ refuse: "usage_limit", resetsAt: Date.now() + 3_600_000 }) as const;

test("an old Pi that waits out a long Retry-After in silence is ended", async (context) => {
  const { run, model } = await setUp(context, OLD_PI, [longLimit()], { retries: true });
  const skipAnHour = fakeClock(context);
  const running = run();
  await vi.waitUntil(() => model.requests.length > 0, 60_000);
  skipAnHour();
  const message = expect.stringContaining("no response");
  expect((await running).result).toEqual({ ending: "unreachable", message, worked: false });
});

test("Pi is ended when it announces too long a wait", async (context) => {
  const { run, model } = await setUp(context, PI, [longLimit()], { retries: true });
  expect((await run({ longestRetryDelayMs: 1000 })).result).toMatchObject({ ending: "rate_limited", worked: false });
  expect(model.requests).toHaveLength(1);
});

test("OpenCode over ACP is ended when it waits out a long Retry-After", async (context) => {
  const { run } = await setUp(context, ACP_OPENCODE, [longLimit()]);
  const skipAnHour = fakeClock(context);
  const { result } = await run({ onEvent: (event) => event.type === "action" && setImmediate(skipAnHour) });
  expect(result).toMatchObject({ ending: "rate_limited", worked: false });
});

test.for(agentsTitled("pi", "old pi", "acp with opencode", "acp with gemini"))(
  "$title may spend an hour on a tool",
  async (agent, context) => {
    const slow = { run: "touch started; until [ -e go ]; do sleep 0.05; done" };
    const { run, workspace } = await setUp(context, agent, [slow, DONE]);
    const skipAnHour = fakeClock(context);
    let isCalled = false;
    const running = run({ onEvent: (event) => (isCalled ||= event.type === "action") });
    await vi.waitUntil(() => isCalled && existsSync(join(workspace, "started")), 60_000);
    skipAnHour();
    writeFileSync(join(workspace, "go"), "");
    expect((await running).result.ending).toBe("finished");
  },
);

test("Pi's turn lasts until it has settled, and no longer", async (context) => {
  const { run, env, workspace } = await setUp(context, PI, [{ say: "First." }, DONE]);
  // This extension takes its time over the first answer, asks for another, and keeps Pi from ever exiting.
  const extension = `import { existsSync } from "node:fs";
    export default (pi) => {
      let hasAsked = false;
      setInterval(() => {}, 1000);
      pi.on("agent_end", async () => {
        while (!existsSync("go")) await new Promise((resolve) => setTimeout(resolve, 20));
        if (!hasAsked) pi.sendUserMessage("Go on.", { deliverAs: "followUp" });
        hasAsked = true;
      });
    };`;
  replaceFile(join(env.HOME, ".pi/agent/extensions/slow.js"), extension);
  fakeClock(context);
  const { result } = await run({
    onEvent(event) {
      if (event.type !== "action" || event.text !== "First.") return;
      setImmediate(() => {
        vi.advanceTimersByTime(60_000);
        writeFileSync(join(workspace, "go"), "");
      });
    },
  });
  expect(result).toEqual({ ending: "finished", message: DONE.say, worked: true });
});
