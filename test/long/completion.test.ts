import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COMMANDS } from "../../src/cli/catalogue.ts";
import { lookupFor } from "../../src/cli/completion/ids.ts";
import { positionIn } from "../../src/cli/completion/position.ts";
import { wordsOf } from "../../src/cli/completion/words.ts";
import { MOST_IDS } from "../../src/store/completion.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { putLoopxIn } from "../support/manual.ts";
import { makeProject, needs } from "../support/project.ts";

function tab(p, line: string, options = {}): string[] {
  const { stdout, stderr, status } = p.cli("tab-complete", { ...options, env: { LOOPX_LINE: `loopx ${line}` } });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout.match(/^[^\t\n]+/gm) ?? [];
}

test.each([
  ["", "start-goal"],
  ["--project x todo ", "handoff"],
  ["help gate ", "approve"],
  ["turn ", "undo"],
  ["turn --", "--instance-id"],
  ["todo add 'a --b' --", "--check"],
  ["todo add x --after t1 --", "--after"],
  ["todo list --status ", "blocked"],
  ["todo list --status=", "blocked"],
  ["check --format ", "json"],
  ["completion ", "fish"],
])("after loopx %s may come %s", (line, word) => {
  expect(positionIn(COMMANDS, wordsOf(line, {})).candidates.map(([value]) => value)).toContain(word);
});

test("a line is split as a shell would, and nothing in it is run", () => {
  const line = `a\\ b '$X' "$X y" ~/c $(d) "open `;
  expect(wordsOf(line, { X: "x", HOME: "/h" })).toEqual(["a b", "$X", "x y", "/h/c", "$(d)", "open "]);
});

test("the ids are those that fit the command, the goal and the project", () => {
  const p = makeProject();
  expect([tab(p, "gate approve "), p.has(".loopx")]).toEqual([[], false]);
  p.goal();
  p.ok("todo", "cancel", [p.add("One"), p.add("Two")][0]);
  p.ok("gate", "open", "Decided?");
  p.ok("gate", "approve", "g1");
  p.ok("start-goal", "Other", "--goal-id", "other");
  p.add("Three", "--goal-id", "other");
  p.ok("gate", "open", "Open?", "--goal-id", "other");
  p.ok("goal", "pause", "other");

  for (const [line, ids] of Object.entries({
    "gate approve ": ["g2"],
    "gate show ": ["g1", "g2"],
    "todo cancel ": ["t2", "t3"],
    "todo retry t": ["t1"],
    "todo add x --goal-id other --after ": ["t3"],
    "goal resume ": ["other"],
    "status --goal-id=o": ["--goal-id=other"],
    "start-goal x --goal-id ": [],
    "start-goal x --agent c": ["claude", "codex", "cursor"],
  })) {
    expect([line, tab(p, line)]).toEqual([line, ids]);
  }
  expect(tab(p, `--project '${p.dir}' gate approve `, { cwd: p.out })).toEqual(["g2"]);
});

test("of many todos only a few are offered, from both ends, and any can be reached by its digits", () => {
  const p = makeProject({ "plan.md": Array.from({ length: 1300 }, (_, at) => `- [ ] Task ${at}\n`).join("") });
  p.goal();
  p.ok("todo", "import", "plan.md");
  const offered = tab(p, "todo show ");
  expect([offered.length, offered[0], offered.at(-1)]).toEqual([MOST_IDS, "t1", "t1300"]);
  expect(tab(p, "todo show t130")).toEqual(["t130", "t1300"]);
});

test.each([undefined, "g"])("unfinished todos are found without reading the finished, in goal %s", async (goalId) => {
  const db = await openSqlite(":memory:", { backups: "" });
  onTestFinished(() => db.close());
  const steps: string[] = [];
  await db.read((sql) => {
    const query = async (text: string, ...params) => {
      steps.push(...(await sql.query(`EXPLAIN QUERY PLAN ${text}`, ...params)).map(({ detail }) => detail));
      return [];
    };
    return lookupFor("todo cancel", "todo")({ query }, "", goalId);
  });
  expect(steps.find((step) => step.includes(" todos "))).toContain("goal_id=? AND status=? AND number>?");
});

const SHELLS = {
  bash: ["bash --norc", 'eval "$(loopx completion bash)"'],
  zsh: ["zsh -f", 'autoload compinit; compinit -uD; eval "$(loopx completion zsh)"'],
  fish: ["fish --no-config", "loopx completion fish | source"],
};

test.for(Object.keys(SHELLS))(
  "in %s, Tab completes, and shows a todo's text without running it",
  async (shell, context) => {
    needs(context, shell, "tmux");
    const p = makeProject({ "plan.md": "" }, { programs: [shell, "tmux", "uname"] });
    putLoopxIn(p.env.PATH);
    p.goal();
    p.add("$(touch ran) `touch ran` (touch ran)");
    p.add("a:b '; touch ran; \"\nt9\t*");
    const env = { ...p.env, LANG: "C.UTF-8", SHELL: "/bin/sh" };
    const tmux = (...args: string[]): string =>
      execFileSync("tmux", ["-S", join(p.root, "tmux"), "-f", "/dev/null", ...args], {
        cwd: p.dir,
        env,
        encoding: "utf8",
      });
    tmux("new-session", "-d", "-x", "200", "-y", "40", SHELLS[shell][0]);
    onTestFinished(() => void tmux("kill-server"));
    const shows = (text: string) => expect.poll(() => tmux("capture-pane", "-p"), { timeout: 20_000 }).toContain(text);
    tmux("send-keys", `${SHELLS[shell][1]}; echo is''ready`, "Enter");
    await shows("isready");

    for (const [keys, line] of [
      ["loopx to\tli\t--sta\tbl\t", "loopx todo list --status blocked"],
      ["loopx todo list --status=ru\t", "loopx todo list --status=running"],
      ["loopx todo import pl\t", "loopx todo import plan.md"],
      ["loopx todo export --output=pl\t", "loopx todo export --output=plan.md"],
      [`loopx --project "${p.dir}" todo show t\t\t`, "$(touch ran) `touch ran` (touch ran)"],
    ]) {
      tmux("send-keys", "C-u");
      tmux("send-keys", "-l", keys);
      await shows(line);
    }
    await shows(`a:b '; touch ran; " t9 *`);
    // A third Tab may choose one, and must put only its id on the line.
    tmux("send-keys", "Tab", "Space", "; echo is''over", "Enter");
    await shows("isover");
    expect(p.has("ran")).toBe(false);
  },
);
