// The rules for every host. `npm test` holds stand-ins to them, and `npm run test:hosts` the pinned agents.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type TestContext, test, vi } from "vitest";
import type { Usage } from "../../src/kernel/records.ts";
import { type HostRun, processesMentioning, type RunOptions, readIn, type Scratch } from "./run-host.ts";

/** In `hang` the provider never answers, and in `linger` the agent runs `sh linger.sh`. Both then make `started`. */
export type Scene = "success" | "usage-limit" | "bad-key" | "server-error" | "context-full" | "hang" | "linger";

export interface Subject {
  /** What two answers of the scripted model come to. Undefined where nothing is reported. */
  usage: Usage | undefined;
  /** It gives no reason for a failure that LoopX can read. */
  isMute?: boolean;
  stage(context: TestContext, scene: Scene): Promise<Scratch & { run(options?: RunOptions): Promise<HostRun> }>;
}

export const TOKENS = { input_tokens: 300, cached_tokens: 80, output_tokens: 40, cost_micros: null };
export const PRICED = { ...TOKENS, cost_micros: 1284 };
/** Said by the model at the end of a success, and printed by its tool before. */
export const LAST_WORDS = "Wrote hello.txt about a 429 rate limit and an invalid API key.";

/** Returns a function that lets an hour pass for LoopX, but not for the agent. The test must not be concurrent. */
export function fakeClock({ onTestFinished }: TestContext): () => void {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  return () => void vi.advanceTimersByTime(3_600_000);
}

export function holdToTheRules({ usage, isMute, stage }: Subject): void {
  test("a success has its last words and its usage, and error words in the work mean nothing", async (context) => {
    const { result, log, actions, usages } = await (await stage(context, "success")).run();
    expect(result).toEqual({ ending: "finished", message: LAST_WORDS, worked: true });
    expect(usages.at(-1)).toEqual(usage);
    expect(log).toContain(`${LAST_WORDS}\n`);
    expect(log).not.toContain('"type"');
    expect(actions.at(-1)).toBe(LAST_WORDS);
  });

  test.for([
    ["usage-limit", "rate_limited"],
    ["bad-key", "signed_out"],
    ["server-error", "unreachable"],
  ] as const)(isMute ? "%s is only a failure" : "%s ends as %s, and is free", async ([scene, ending], context) => {
    const { result, usages } = await (await stage(context, scene)).run();
    expect(result).toEqual({
      ending: isMute ? "failed" : ending,
      worked: Boolean(isMute),
      message: expect.any(String),
    });
    expect(usages).toEqual([]);
  });

  test("a full context fails the turn", async (context) => {
    const { result } = await (await stage(context, "context-full")).run();
    expect(result).toEqual({ ending: "failed", worked: true, message: expect.stringMatching(/context|token/i) });
  });

  test("a hang can be ended, and is never a success", async (context) => {
    const { run, workspace, root } = await stage(context, "hang");
    expect((await run({ stopAt: "started" })).result.ending).toBe("failed");
    expect(readIn(workspace, "started")).toBe("");
    expect(processesMentioning(root)).toEqual([]);
  });

  test("a stop counts as work and leaves no process, not even a detached one", async (context) => {
    const { run, workspace, root } = await stage(context, "linger");
    const detach = 'require("child_process").spawn("sh", process.argv.slice(1), { detached: true })';
    const line = `node -e '${detach}' -- -c 'touch started; sleep 600; :' '${root}'`;
    writeFileSync(join(workspace, "linger.sh"), line);
    expect((await run({ stopAt: "started" })).result).toMatchObject({ ending: "failed", worked: true });
    expect(readIn(workspace, "started")).toBe("");
    expect(processesMentioning(root)).toEqual([]);
  });
}
