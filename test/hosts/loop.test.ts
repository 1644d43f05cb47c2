// The whole loop through the `loopx` command, with the pinned binaries on a scripted model.
import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { needs, until } from "../support/project.ts";
import { adder, answer, CLAIM, endings, FILES, rewrite, startGoal } from "./goal.ts";
import { TOKENS_PER_ANSWER } from "./model-api.ts";
import { pinnedEnvironment } from "./pinned.ts";
import { type Script, startModel } from "./scripted-model.ts";

const RESUMED = "If you remember working on this todo";
const HOUR_MS = 3_600_000;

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

  test("after a usage limit, a question, a wait and a stop it resumes, and a repair starts fresh", async () => {
    const steps = [
      () => ({ run: "echo the first call" }),
      () => ({ refuse: "usage_limit", resetsAt: Date.now() + 3 * HOUR_MS }),
      (prompt) => answer(prompt, { question: { text: "Which operator?" } }),
      () => CLAIM,
      (prompt) => answer(prompt, { wait: { until: "true" } }),
      () => CLAIM,
      () => ({ run: "touch started; sleep 600" }),
      ...[rewrite("*"), CLAIM, rewrite("+"), CLAIM].map((reply) => () => reply),
    ];
    const script = ({ prompt }) => steps.shift()?.(prompt) ?? CLAIM;
    const { p, model, run } = await startGoal(host, script, [], { credentials: "subscription" });
    await run("--until-idle");
    p.ok("agent", "resume", host);
    await run("--until-idle");
    p.ok("gate", "answer", p.gates()[0].id, "Use a plus sign");
    const stopped = p.background("run");
    await until(() => stopped.output.includes("sleep 600") || (steps.length === 4 && p.turns()[3]?.usage.input_tokens));
    stopped.kill("SIGINT");
    await stopped.done;
    expect(await run("--until-idle")).toMatchObject({ exit: 0, turns: 2 });

    const each = p
      .turns()
      .map(({ reason, outcome, resumed, usage }) => [
        reason ?? outcome,
        resumed,
        usage.input_tokens / TOKENS_PER_ANSWER.input,
      ]);
    expect(each).toEqual([
      ["rate_limited", false, 1],
      ["blocked", true, 2],
      ["waiting", true, 2],
      ["stopped", true, 1],
      ["check_failed", true, 2],
      ["done", false, 2],
    ]);
    const [failing, repair] = [model.requests.at(-3), model.requests.at(-1)];
    expect(failing?.prompt).toContain("Use a plus sign");
    expect([failing, repair].map((request) => request?.toolOutputs.join().includes("the first call"))).toEqual([
      true,
      false,
    ]);
  });

  test("the owner is told that a key will be billed, or that the agent is signed out, before any request", async () => {
    const { p, model, notices } = await startGoal(host, [CLAIM]);
    expect(notices).toEqual([expect.stringMatching(/billed to a key \(\w+_KEY.*no dollar limit.*\n.*--max-usd/)]);
    expect(p.ok("agent", "list").agents).toMatchObject([{ sign_in: { signed_in: true, billing: "key" } }]);
    expect(p.text("doctor")).toMatch(/ok +agent \w+ +signed in, and a key is billed/);
    p.ok("agent", "update", host, "--price", "3,0.3,15");
    expect(p.ok("start-goal", "Bounded", "--check", "true", "--max-usd", "5").notices).toEqual([]);

    p.env.ANTHROPIC_API_KEY = p.env.SCRIPTED_KEY = undefined;
    expect(p.ok("start-goal", "Next", "--check", "true").notices).toEqual([expect.stringContaining("is signed out")]);
    expect(p.text("agent", "list")).toMatch("signed out");
    expect(p.json("doctor").error).toMatchObject({ code: "unhealthy", message: expect.stringContaining("signed out") });
    expect(model.requests).toEqual([]);
  });

  test("a mistyped model opens one gate at no charge, which agent update answers", async () => {
    const script: Script = ({ model, toolOutputs }) =>
      model === "mistyped" ? { refuse: "unknown_model" } : toolOutputs.length > 0 ? CLAIM : rewrite("+");
    const { p, run } = await startGoal(host, script);
    p.ok("agent", "update", host, "--model", "mistyped");
    expect(await run("--until-idle")).toMatchObject({ exit: 3, turns: 1 });
    expect(p.gates()).toMatchObject([
      { kind: "host", question: expect.stringContaining(`agent update ${host} --model`) },
    ]);
    expect(p.status().quota.spent.turns).toBe(0);
    p.ok("agent", "update", host, "--model", "none");
    expect(await run("--until-idle")).toMatchObject({ exit: 0, turns: 1 });
  });

  test("a command that the owner's ignored settings deny does not run, and the failed turn names it", async () => {
    const { p, run } = await startGoal(
      host,
      [{ run: "touch forbidden" }, rewrite("*"), CLAIM],
      ["--max-attempts", "1"],
    );
    p.write({
      ".claude/settings.local.json": '{"permissions":{"deny":["Bash(touch:*)"]}}',
      ".codex/rules/mine.rules": 'prefix_rule(pattern = ["touch"], decision = "forbidden")\n',
      ".git/info/exclude": `${p.read(".git/info/exclude")}.claude\n.codex\n`,
    });
    const trust = `\n[projects.${JSON.stringify(p.dir)}]\ntrust_level = "trusted"\n`;
    if (host === "codex") appendFileSync(join(p.env.CODEX_HOME, "config.toml"), trust);
    await run("--until-idle");

    const [turn] = p.turns();
    expect(turn).toMatchObject({ reason: "check_failed", denied: [expect.stringContaining("touch forbidden")] });
    expect(turn.detail).toMatch(/settings denied it: .*touch forbidden/);
    expect(p.text("turn", "show", turn.id)).toMatch(/1 tool call denied.*Denied +.*touch forbidden/s);
    expect(p.git("--git-dir=.loopx/state/.git", "diff", "--name-only", `${turn.kept}^`, turn.kept)).toBe("add.js");
  });

  test("an edit to the owner's untracked file is kept without its key, and the turn says where", async () => {
    const edit = { run: `echo 'Run npm test.' >> AGENTS.md; ${rewrite("+").run}` };
    const { p, model, run } = await startGoal(host, [edit, CLAIM]);
    const key = `ghp_${"a1B2c3".repeat(6)}`;
    p.write({ "AGENTS.md": `Use ${key}\n` });
    expect(await run()).toMatchObject({ exit: 0, turns: 1 });

    expect(model.requests[0].prompt).toMatch(/cannot land.*: AGENTS.md/);
    const [turn] = p.turns();
    expect(p.text("turn", "show", turn.id)).toContain("The change to AGENTS.md cannot land");
    const copy = join(/ is in (.+)$/.exec(turn.detail)[1], "AGENTS.md");
    expect(readFileSync(copy, "utf8")).toMatch(/^Use .+\nRun npm test.\n$/);
    expect(readFileSync(copy, "utf8")).not.toContain(key);
    expect(statSync(copy).mode & 0o777).toBe(0o600);
    expect(p.git("diff", "--name-only", "HEAD", turn.commit)).toBe("add.js");
  });

  test("with --dir it starts in a package, changes a file outside it, commits, and answers", async () => {
    const script: Script = ({ prompt, toolOutputs }) =>
      [
        { run: `basename "$PWD"; cd ..; ${rewrite("+").run}; git commit -qam Fix && echo committed` },
        answer(prompt, { summary: "Mended." }),
      ][toolOutputs.length] ?? CLAIM;
    const { p, model, run } = await startGoal(host, script);
    mkdirSync(join(p.dir, "package"));
    p.ok("goal", "edit", "--dir", "package");
    expect(await run("--until-idle")).toMatchObject({ exit: 0, turns: 1 });
    expect(model.requests.at(-1)?.toolOutputs[0]).toMatch(/package\ncommitted/);
    expect(p.turns()).toMatchObject([{ summary: "Mended.", denied: [] }]);
  });

  test("a split and a question in the result file are honoured, and the file never lands", async () => {
    const { p, run } = await startGoal(host, ({ prompt, toolOutputs }) => {
      // The answer resumes the conversation that asked, in which one tool was called already.
      if (toolOutputs.length > Number(prompt.includes(RESUMED))) return CLAIM;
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

test("a price lets a dollar limit stop Codex in the middle of a turn", async () => {
  const { p, run } = await startGoal("codex", () => ({ run: "sleep 0.2" }));
  p.ok("agent", "update", "codex", "--price", "1000,100,5000");
  p.ok("quota", "set", "--max-usd", "1");
  await run("--until-idle");
  expect(p.turns()).toMatchObject([{ reason: "over_budget", cost_estimated: true }]);
  const [{ usage }] = p.turns();
  expect(usage.cost_usd).toBeGreaterThan(1);
  expect(usage.cost_usd).toBeCloseTo((usage.input_tokens / TOKENS_PER_ANSWER.input) * 0.214);
});

test("start-goal says that a read-only Codex can change nothing, and that --sandbox sets its profile aside", async (context) => {
  needs(context, "bwrap");
  const { p, model } = await startGoal("codex", [CLAIM], ["--sandbox"]);
  const config = join(p.env.CODEX_HOME, "config.toml");
  writeFileSync(config, `default_permissions = ":read-only"\n${readFileSync(config, "utf8")}`);
  const notices = (...flags: string[]) =>
    p.ok("start-goal", "Another", "--check", "npm test", ...flags).notices.join("\n");
  expect(notices()).toMatch(/Agent codex: .*":read-only" allows no writing/);
  expect(notices("--sandbox")).toMatch(/Agent codex: .*":read-only".* will not apply/);
  expect(model.requests).toEqual([]);
});
