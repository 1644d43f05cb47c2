// What a person sees and types, on a real terminal of 80 columns.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { CLI, isRunning, makeProject, needs, until } from "../support/project.ts";

beforeEach((context) => needs(context, "tmux"));

/** Runs `loopx` in a tmux server of its own, which keeps the last screen and the exit code. */
function onTerminal(p, ...args) {
  const options = { cwd: p.dir, env: { ...p.env, LANG: "C.UTF-8" }, encoding: "utf8" } as const;
  const server = ["-u", "-f", "/dev/null", "-S", join(p.root, "tmux")];
  const tmux = (...words) => execFileSync("tmux", [...server, ...words], options);
  const script = 'trap : INT; node "$@"; echo "[exit $?]"; exec cat';
  tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", script, "sh", CLI, ...args);
  onTestFinished(() => void spawnSync("tmux", [...server, "kill-server"], options));

  const terminal = {
    screen: () => tmux("capture-pane", "-p", "-S", "-").trimEnd(),
    press: (...keys) => tmux("send-keys", ...keys),
    type: (text) => tmux("send-keys", "-l", text),
    /** Returns the screen, once it has this on it. */
    shows(expected) {
      const matching = () => {
        const screen = terminal.screen();
        expect(screen).toMatch(expected);
        return screen;
      };
      return vi.waitFor(matching, { timeout: 30_000, interval: 50 });
    },
    async answer(question, text = null) {
      await terminal.shows(question);
      if (text !== null) terminal.press("C-u");
      if (text) terminal.type(text);
      terminal.press("Enter");
    },
    exit: async () => Number((await terminal.shows(/\[exit \d+\]/)).match(/\[exit (\d+)\]/)[1]),
  };
  return terminal;
}

const FAILING = { "package.json": '{ "scripts": { "test": "test -f fixed" } }\n' };
const project = (files = FAILING, options = {}) => makeProject(files, { programs: ["tmux"], ...options });

function withStandInClaude(p) {
  writeFileSync(join(p.env.PATH, "claude"), '#!/bin/sh\necho "$@" >> "$OUT/started"\n', { mode: 0o755 });
  return p;
}

test("the guide proposes the check, offers an agent without giving it work, and sums up before it starts", async () => {
  const p = withStandInClaude(project());
  const t = onTerminal(p, "start-goal", "--guided");
  await t.answer("What should be true", "Get the tests passing");
  await t.answer(/Which command proves it\?.*\n.*npm test/);
  await t.answer("a file that says what to build");
  await t.answer("claude (found on PATH)");
  await t.answer("how many turns", "12");
  await t.answer("how many dollars", "3");
  const summary = await t.shows("Start this goal?");
  expect(summary).toMatch(/Objective +Get the tests passing.*\n.*Check +npm test/);
  expect(summary).toMatch(/Agent +claude.*\n.*Budget +12 turns, \$3/);
  expect(p.has(".loopx")).toBe(false);
  t.press("Enter");
  await t.shows("Run it now?");
  t.press("n");

  expect(await t.exit()).toBe(0);
  const quota = { limits: { turns: 12, usd: 3 } };
  expect(p.status()).toMatchObject({ objective: "Get the tests passing", check: "npm test", quota });
  expect(p.ok("agent", "list").agents).toMatchObject([{ id: "claude", host: "claude" }]);
  expect(p.told("started")).toMatch(/^(.*auth status.*\n)+$/);
});

test("the guide asks again after a bad answer, and runs the goal when told to", async () => {
  const p = project();
  const t = onTerminal(p, "start-goal", "--guided");
  await t.answer("What should be true");
  await t.answer("▲", "Get the tests passing");
  await t.answer("Which command proves it?");
  await t.answer("a file that says what to build");
  await t.answer("no agent was found on PATH");
  await t.answer("on standard input", "touch fixed");
  await t.answer("how many turns", "plenty");
  await t.answer(/▲.*how many turns/, "5");
  await t.answer("Start this goal?");
  await t.answer("Run it now?");

  expect(await t.exit()).toBe(0);
  expect(p.status()).toMatchObject({ status: "done", quota: { limits: { turns: 5 }, spent: { turns: 1 } } });
});

test("the guide takes an empty check as none, offers a plan, and warns of it before it starts", async () => {
  const p = withStandInClaude(project());
  const t = onTerminal(p, "start-goal", "Mend it", "--guided", "--agent", "claude", "--max-turns", "5");
  await t.answer("Which command proves it?", "");
  await t.answer("a file that says what to build");
  await t.answer(/No check says what is to be built.*plan\s+first/s);
  await t.answer("how many dollars", "none");
  await t.answer(/nothing proves the work.*Start this goal/s);
  await t.shows("Run it now?");
  t.press("n");

  expect(await t.exit()).toBe(0);
  expect(p.status()).toMatchObject({ check: null, plan_stage: "drafting", quota: { limits: { usd: null } } });
});

test("the guide takes a spec, asks again for one that is missing, and offers a plan once the check is seen green", async () => {
  const p = project({ ...FAILING, fixed: "", "my spec.md": "Build it" }).agent("true");
  const t = onTerminal(p, "start-goal", "Build", "--guided", "--check", "npm test", "--max-turns", "5", "--agent", "a");
  await t.answer("a file that says what to build", "spce.md");
  await t.answer("There is no file", "my\\ spec.md ");
  await t.answer(/Spec +my spec\.md.*Start this goal/s);
  await t.answer("The check passes already");
  await t.shows("Run it now?");
  t.press("n");

  expect(await t.exit()).toBe(0);
  expect(p.status()).toMatchObject({
    plan_stage: "drafting",
    specs: [{ name: "my spec.md" }],
    quota: { spent: { turns: 0 } },
  });
});

test.for(["C-c", "n"])("leaving the guide with %s changes nothing", async (key) => {
  const p = withStandInClaude(project());
  const t = onTerminal(p, "start-goal", "Mend it", "--guided", "--check", "npm test", "--max-turns", "5");
  await t.answer("a file that says what to build");
  await t.shows("Who does the work?");
  t.press("Down", "Enter");
  await t.answer("on standard input", "touch fixed");
  await t.shows("Start this goal?");
  t.press(key);

  expect(await t.exit()).toBe(1);
  expect(t.screen()).toContain("nothing has changed");
  expect([p.has(".loopx"), p.git("branch", "--list", "loopx/*"), p.told("started")]).toEqual([false, "", ""]);
});

test("a run shows the todo, the latest action and the time, and leaves the outcome and spend", async () => {
  const p = project();
  p.goal("--check", "npm test");
  const id = p.add("Mend the lexer, which drops the last token of any file that does not end with a line break");
  p.agent(`echo "Reading the lexer"; await read; echo "Editing the lexer $(seq -s ' ' 50)"; await edited; touch fixed
    result '{"summary": "The lexer now flushes its buffer at the end of the input, so that the last token is kept.",
      "usage": {"input_tokens": 400, "output_tokens": 100, "cost_usd": 0.25}}'`);
  const t = onTerminal(p, "run");
  expect(await t.shows(/\ds .*Reading the lexer/)).toContain(`${id} Mend the lexer`);
  p.tell("read");
  expect(await t.shows("Editing the lexer")).not.toContain("Reading the lexer");
  p.tell("edited");

  expect(await t.exit()).toBe(0);
  expect(t.screen()).toMatch(new RegExp(`✓ ${id} done +The lexer now flushes`));
  expect(t.screen()).toMatch(/the\s+last\s+token\s+is\s+kept/);
  expect(t.screen()).toContain("500 tokens · $0.25");
  expect(t.screen()).toContain("1 of 50 turns");
  expect(t.screen()).not.toMatch(/Editing the lexer|check: npm test/);
});

test("a waiting run says what for, and wakes on an answer from outside", async () => {
  const p = project();
  p.goal("--check", "npm test");
  p.agent(`if grep -q "→ drop" "$OUT/brief"; then touch fixed
    else result '{"question": {"text": "Keep the v1 API?", "options": ["keep", "drop"]}}'; fi`);
  const t = onTerminal(p, "run");
  const screen = await t.shows(/Waiting for you.*Keep the v1 API\?.*drop/s);
  const [{ id }] = p.gates();
  expect(screen).toContain(`loopx gate answer ${id} drop`);
  p.ok("gate", "answer", id, "drop");

  expect(await t.exit()).toBe(0);
  expect(p.turns().map(({ outcome }) => outcome)).toEqual(["blocked", "done"]);
  expect(t.screen().match(/Waiting for you/g)).toHaveLength(1);
});

test("Ctrl-C ends the host, keeps its work, and exits cleanly", async () => {
  const p = project();
  p.goal("--check", "npm test");
  p.agent('echo half > draft.txt; echo $$ > "$OUT/pid"; echo Thinking; await never');
  const t = onTerminal(p, "run");
  await t.shows("Thinking");
  t.press("C-c");

  expect(await t.exit()).toBe(3);
  expect(t.screen()).toContain("interrupted: stopped");
  expect(t.screen()).not.toMatch(/Error|Thinking/);
  await until(() => !isRunning(p.told("pid")));
  p.agent("mv draft.txt fixed");
  expect(p.turn().outcome).toBe("done");
  expect(p.git("show", "loopx/g:fixed")).toBe("half");
});

test("the demo puts its question to the person, and follows the answer", async () => {
  const p = project({}, { git: false });
  const t = onTerminal(p, "demo", "--project", p.dir);
  await t.shows(/● dollars\n.*○ euros/);
  t.press("Down", "Enter");

  expect(await t.exit()).toBe(0);
  expect(p.git("show", "loopx/receipt:format.js")).toContain("€");
});
