import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { COMMANDS } from "../../src/cli/catalogue.ts";
import { commandIn, readCommandLine } from "../../src/cli/commands.ts";
import { helpOn } from "../../src/cli/help.ts";
import { render } from "../../src/cli/renderers.ts";
import { callsIn, faultOf } from "../support/manual.ts";
import { makeProject } from "../support/project.ts";

const NAMES = COMMANDS.map(({ name }) => name);
const FIRST_WORDS = [...new Set(NAMES.map((name) => name.split(" ")[0]))];
const GROUP_NAMES = FIRST_WORDS.filter((word) => !NAMES.includes(word));
const tooWide = (text: string): string[] => text.split("\n").filter((line) => line.length > 80);

test("the first help fits a screen, with room for the prompt, and names every command under one task", () => {
  const { stdout, status } = makeProject().cli("--help");
  expect([status, tooWide(stdout)]).toEqual([0, []]);
  expect(stdout.split("\n").length).toBeLessThanOrEqual(24);
  const grouped = /Usage:.*?\n\n/s.exec(stdout)[0].split(/[\s,]+/);
  expect(FIRST_WORDS.filter((word) => grouped.filter((each) => each === word).length !== 1)).toEqual([]);
});

test("an operation needs nothing but its declaration to have help and output", () => {
  const commands = [...COMMANDS, { name: "tea brew", summary: "Brew a pot", fields: {} }];
  expect(helpOn(commands, "")).toMatch(/Other +tea\n/);
  expect(helpOn(commands, "tea")).toContain("Brew a pot.");
  expect(render({ name: "tea brew" }, { leaf: "green", cups: 2 }, false)).toBe("  leaf  green\n  cups  2\n");
});

test("every help fits the width, and has examples of its own command that parse", () => {
  for (const topic of ["", ...GROUP_NAMES, ...NAMES]) {
    const help = helpOn(COMMANDS, topic);
    const examples = callsIn(/\nExample:\n(.*?)\n\n/s.exec(help)?.[1] ?? "");
    expect([topic, tooWide(help), examples.length > 0]).toEqual([topic, [], true]);
    for (const argv of examples) {
      expect(faultOf(argv)).toBeNull();
      expect(commandIn(COMMANDS, argv).name).toMatch(new RegExp(`^${topic}`));
    }
  }
});

test.each([
  ["", ""],
  ["help", ""],
  ["todo --help", "todo"],
  ["todo help", "todo"],
  ["turn -h", "turn"],
  ["help todo add", "todo add"],
  ["agent add x --nope --help", "agent add"],
  ["help flags", "flags"],
])("loopx %s is help on '%s'", (line, topic) => {
  expect(readCommandLine(COMMANDS, line.split(" ").filter(Boolean))).toEqual({ wants: "help", topic });
});

test("--version prints the version alone", () => {
  expect(makeProject().cli("--version").stdout).toBe(`${manifest.version}\n`);
});

describe("a mistake", () => {
  test.each([
    ["stauts", "loopx status"],
    ["todo lst", "loopx todo list"],
    ["tood add x", "loopx todo add"],
    ["merge", "loopx goal merge"],
    ["approve g1", "loopx gate approve"],
    ["aprove g1", "loopx gate approve"],
    ["show t1", "loopx todo show"],
    ["todo t1", "loopx todo show"],
    ["todos", "loopx todo list"],
    ["list gates", "loopx gate list"],
    ["todo-add", "loopx todo add"],
    ["todo rm t1", "loopx todo cancel"],
    ["turn lst", "loopx turn list"],
    ["init", "loopx start-goal or loopx connect"],
    ["goal new x", "loopx start-goal"],
    ["help stauts", "loopx status"],
    ["todo add x --chek y", "--check"],
    ["status --jsno", "--json"],
    ["status --goal=g", "--goal-id"],
    ["quota set --turns 3", "--max-turns"],
    ["goal merge -y", "--yes"],
  ])("such as loopx %s suggests %s", (line, meant) => {
    expect(faultOf(line.split(" "))).toContain(`Did you mean ${meant}?`);
  });

  test.each([
    ["xyzzy", /no command "xyzzy"\.$/],
    ["--json", /A command is missing/],
    ["todo add Fix it", /quotes/],
    ["todo show --todo-id t1", /by position/],
    ["agent add a", /--host HOST is missing/],
    ["benchmark report", /DIR\.\.\. is missing/],
    ["status --json=1", /takes no value/],
    ["status --project", /needs a value/],
    ["start-goal x --check --dry-run", /--check needs a value/],
    ["gate reject g1 --reason -V", /--reason needs a value/],
    ["start-goal x --check test --check lint", /--check takes one value/],
    ["goal cancel a --goal-id b", /--goal-id takes one value/],
  ])("such as loopx %s is explained", (line, words) => {
    expect(faultOf(line.split(" "))).toMatch(words);
  });

  test("never repeats a password", () => {
    const url = ["postgres://me", "hunter2@db.example.com/x"].join(":");
    for (const args of [[url], ["store", url], ["connect", url], ["connect", `--databse=${url}`]]) {
      const { stderr, status } = makeProject().cli(...args);
      expect([status, stderr.includes("hunter2")]).toEqual([2, false]);
    }
  });
});
