// The whole loop through the `loopx` command, with the pinned binaries on a scripted model.
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { makeProject, needs } from "../support/project.ts";
import { TOKENS_PER_ANSWER } from "./model-api.ts";
import { type PinnedHost, type PinnedOptions, pinnedEnvironment } from "./pinned.ts";
import { type Script, startModel } from "./scripted-model.ts";

const adder = (operator: string) => `module.exports = (a, b) => a ${operator} b;\n`;
const rewrite = (operator: string) => ({ run: `echo '${adder(operator).trim()}' > add.js` });
const CLAIM = { say: "All tests pass." };
const HOUR_MS = 3_600_000;

const FILES = {
  "package.json": '{ "private": true, "scripts": { "test": "node test.js" } }\n',
  "add.js": adder("-"),
  "test.js": `const sum = require("./add")(2, 3);
    if (sum !== 5) console.error("2 and 3 made " + sum);
    process.exitCode = sum === 5 ? 0 : 1;\n`,
};

async function startGoal(host: PinnedHost, script: Script, flags: string[] = [], options?: PinnedOptions) {
  const p = makeProject(FILES, { programs: flags.includes("--sandbox") ? ["bwrap"] : [] });
  const model = await startModel(script);
  onTestFinished(model.close);
  const pinned = pinnedEnvironment(host, model.url, join(p.root, "pinned"), options);
  Object.assign(p.env, pinned, { HOME: p.env.HOME, PATH: `${join(p.root, "pinned/bin")}:${p.env.PATH}` });
  if (host === "codex") p.env.CODEX_HOME = join(pinned.HOME, ".codex");
  p.ok("start-goal", "Get the tests passing", "--check", "npm test", "--agent", host, ...flags);

  // In the background, since the model answers from this process.
  async function run(...more: string[]) {
    const child = p.background("run", "--json", ...more);
    const exit = await child.done;
    return { ...JSON.parse(child.output), exit };
  }
  return { p, model, run };
}

/** Has the agent write its result where the brief says to. */
function answer(prompt: string, result: object) {
  const path = prompt.match(/write JSON to (.+), with only/)?.[1];
  return { run: `echo '${JSON.stringify(result)}' > "${path}"` };
}

const endings = (p) => p.turns().map(({ mode, outcome, reason }) => [mode, outcome, reason]);

describe.each(["claude", "codex"] as const)("%s", (host) => {
  test("a false claim is refused, the repair finishes the goal, and only the merge touches the checkout", async () => {
    const { p, model, run } = await startGoal(host, ({ prompt, toolOutputs }) => {
      if (toolOutputs.length > 0) return CLAIM;
      return rewrite(prompt.includes("2 and 3 made 6") ? "+" : "*");
    });
    const head = p.git("rev-parse", "HEAD");

    expect(await run()).toMatchObject({ exit: 0, turns: 2 });
    expect(endings(p)).toEqual([
      ["work", "failed", "check_failed"],
      ["repair", "done", null],
    ]);
    const prompts = model.requests.filter(({ toolOutputs }) => toolOutputs.length === 0).map(({ prompt }) => prompt);
    expect(prompts).toEqual([expect.stringContaining("2 and 3 made -1"), expect.stringContaining("2 and 3 made 6")]);
    expect(p.ok("todo", "list").todos).toMatchObject([{ status: "done", verified: true }]);

    const { input_tokens, output_tokens } = model.sent;
    const half = {
      input_tokens: input_tokens / 2,
      cached_tokens: 2 * TOKENS_PER_ANSWER.cacheRead,
      output_tokens: output_tokens / 2,
    };
    const cost_usd = host === "claude" ? 0.001716 : null;
    expect(p.turns().map(({ usage }) => usage)).toEqual(Array(2).fill({ ...half, cost_usd }));
    const spent = { turns: 2, tokens: input_tokens + output_tokens, usd: cost_usd && 2 * cost_usd };
    expect(p.status()).toMatchObject({ status: "done", gates: [], quota: { spent } });

    expect([p.git("rev-parse", "HEAD"), p.git("status", "--porcelain"), p.read("add.js")]).toEqual([
      head,
      "",
      adder("-"),
    ]);
    p.ok("goal", "merge");
    expect([p.git("branch", "--show-current"), p.git("status", "--porcelain")]).toEqual(["main", ""]);
    expect(p.git("diff", "--name-only", head, "HEAD")).toBe("add.js");
    expect(p.read("add.js")).toBe(adder("+"));
  });

  test("it finishes a goal under --sandbox, where its commands cannot read the owner's checkout", async (context) => {
    needs(context, "bwrap");
    const script: Script = ({ toolOutputs }) =>
      toolOutputs.length > 0 ? CLAIM : { run: `${rewrite("+").run}; cat "${p.dir}/add.js"` };
    const { p, model, run } = await startGoal(host, script, ["--sandbox"]);
    expect(await run("--until-idle")).toMatchObject({ exit: 0, turns: 1 });
    expect(model.requests.at(-1)?.toolOutputs).toEqual([expect.stringContaining("No such file")]);
    expect(p.ok("todo", "list").todos).toMatchObject([{ status: "done", verified: true }]);
  });

  test("a bad key opens one host gate, and charges nothing", async () => {
    const { p, model, run } = await startGoal(host, [{ refuse: "bad_key" }]);
    expect(await run("--until-idle")).toMatchObject({ exit: 3, scheduler_hint: { action: "ask" } });
    const asked = model.requests.length;
    expect(await run("--until-idle")).toMatchObject({ exit: 3, turns: 0 });

    expect(model.requests).toHaveLength(asked);
    expect(endings(p)).toEqual([["work", "interrupted", "host_unavailable"]]);
    expect(p.gates()).toMatchObject([{ kind: "host", question: expect.stringContaining("signed out") }]);
    expect(p.status().quota.spent).toMatchObject({ turns: 0, tokens: 0, usd: 0 });
    expect(p.ok("todo", "list").todos).toMatchObject([{ attempts: 0 }]);
  });

  test("a usage limit counts no attempt, and the goal wakes when it resets", async () => {
    const resetsAt = Math.floor(Date.now() / 60_000) * 60_000 + 3 * HOUR_MS;
    const script: Script = [rewrite("*"), { refuse: "usage_limit", resetsAt }];
    const { p, run } = await startGoal(host, script, [], { credentials: "subscription" });

    // Codex names only the minute, so the wait lasts to its end.
    const wake_at = new Date(resetsAt + (host === "codex" ? 60_000 : 0)).toISOString();
    expect(await run("--until-idle")).toMatchObject({ exit: 3, scheduler_hint: { action: "wait", wake_at } });
    expect(endings(p)).toEqual([["work", "interrupted", "rate_limited"]]);
    expect(p.ok("todo", "list").todos).toMatchObject([{ status: "open", attempts: 0 }]);
    expect(p.status()).toMatchObject({ state: "waiting", gates: [], quota: { spent: { turns: 1 } } });
  });

  test("a split and a question in the result file are honoured, and the file never lands", async () => {
    const { p, run } = await startGoal(host, ({ prompt, toolOutputs }) => {
      if (toolOutputs.length > 0) return CLAIM;
      if (prompt.includes("It was split")) return answer(prompt, { summary: "Nothing is left." });
      if (prompt.includes("Use a plus sign")) return rewrite("+");
      if (prompt.includes("Mend the adder")) return answer(prompt, { question: { text: "Which operator?" } });
      return answer(prompt, { todos: [{ text: "Mend the adder" }] });
    });

    expect(await run("--until-idle")).toMatchObject({ exit: 3, turns: 2 });
    const [parent, child] = p.ok("todo", "list").todos;
    expect(child).toMatchObject({ text: "Mend the adder", parent_id: parent.id, status: "blocked" });
    expect(p.gates()).toMatchObject([{ kind: "question", question: "Which operator?", blocks: [child.id] }]);

    p.ok("gate", "answer", p.gates()[0].id, "Use a plus sign");
    expect(await run("--until-idle")).toMatchObject({ exit: 0, turns: 2 });
    expect(p.turns().map(({ outcome }) => outcome)).toEqual(["progress", "blocked", "done", "done"]);
    expect(p.landed(p.status().id)).toEqual(Object.keys(FILES).sort());
  });
});

test.each([
  ["--max-usd", "usd", 0.002],
  ["--max-tokens", "tokens", 400],
])("%s stops a turn of Claude's midway", async (flag, unit, limit) => {
  // This model never ends its turn, so only the limit can.
  const { p, run } = await startGoal("claude", [rewrite("*")], [flag, String(limit)]);
  expect(await run("--until-idle")).toMatchObject({ exit: 3, turns: 1 });

  expect(endings(p)).toEqual([["work", "interrupted", "over_budget"]]);
  expect(p.ok("todo", "list").todos).toMatchObject([{ status: "open", attempts: 0 }]);
  const { state, quota } = p.status();
  expect(state).toBe("throttled");
  expect(quota.spent[unit]).toBeGreaterThanOrEqual(limit);
});

test("when Codex hits its usage limit, Claude Code goes on from its work, and Codex rests on every goal", async () => {
  const limited: Script = [
    { run: "echo from codex > notes.txt" },
    { refuse: "usage_limit", resetsAt: Date.now() + 3 * HOUR_MS },
  ];
  const { p, run } = await startGoal("codex", limited, [], { credentials: "subscription" });
  const second = await startModel(({ toolOutputs }) =>
    toolOutputs.length > 0 ? CLAIM : { run: `${rewrite("+").run}; cat notes.txt` },
  );
  onTestFinished(second.close);
  const pinned = pinnedEnvironment("claude", second.url, join(p.root, "second"));
  Object.assign(p.env, pinned, { HOME: p.env.HOME, PATH: `${join(p.root, "second/bin")}:${p.env.PATH}` });
  p.ok("agent", "add", "claude", "--host", "claude");

  expect(await run()).toMatchObject({ exit: 0, turns: 2 });
  expect(p.turns()).toMatchObject([
    { agent_id: "codex", reason: "rate_limited" },
    { agent_id: "claude", mode: "work", outcome: "done" },
  ]);
  expect(second.requests.at(-1)?.toolOutputs).toEqual([expect.stringContaining("from codex")]);
  expect(p.landed(p.status().id)).toContain("notes.txt");

  p.ok("start-goal", "Another", "--agent", "codex");
  expect(await run("--until-idle", "--agent-id", "codex")).toMatchObject({
    turns: 0,
    scheduler_hint: { action: "wait" },
  });
});
