// A project whose test fails, and a goal for a pinned Claude Code or Codex to mend it, on a scripted model.
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { makeProject } from "../support/project.ts";
import { type PinnedHost, type PinnedOptions, pinnedEnvironment } from "./pinned.ts";
import { type Script, startModel } from "./scripted-model.ts";

export const adder = (operator: string) => `module.exports = (a, b) => a ${operator} b;\n`;
export const rewrite = (operator: string) => ({ run: `echo '${adder(operator).trim()}' > add.js` });
export const CLAIM = { say: "All tests pass." };

export const FILES = {
  "package.json": '{ "private": true, "scripts": { "test": "node test.js" } }\n',
  "add.js": adder("-"),
  "test.js": `const sum = require("./add")(2, 3);
    if (sum !== 5) console.error("2 and 3 made " + sum);
    process.exitCode = sum === 5 ? 0 : 1;\n`,
};

export async function startGoal(host: PinnedHost, script: Script, flags: string[] = [], options?: PinnedOptions) {
  const p = makeProject(FILES, { programs: flags.includes("--sandbox") ? ["bwrap"] : [] });
  const model = await startModel(script);
  onTestFinished(model.close);
  const pinned = pinnedEnvironment(host, model.url, join(p.root, "pinned"), options);
  Object.assign(p.env, pinned, { HOME: p.env.HOME, PATH: `${join(p.root, "pinned/bin")}:${p.env.PATH}` });
  if (host === "codex") p.env.CODEX_HOME = join(pinned.HOME, ".codex");
  const { notices } = p.ok("start-goal", "Get the tests passing", "--check", "npm test", "--agent", host, ...flags);

  // In the background, since the model answers from this process.
  async function run(...more: string[]) {
    const child = p.background("run", "--json", ...more);
    const exit = await child.done;
    return { ...JSON.parse(child.output), exit };
  }
  return { p, model, run, notices };
}

/** The last path in the brief that ends with this name. The project's own path has spaces in it. */
export function pathIn(prompt: string, name: string): string | undefined {
  return [...prompt.matchAll(/(?<= )\/[^\n]*?\/\.loopx\/[\w./-]*\w/g)].findLast(([path]) => path.endsWith(name))?.[0];
}

/** Has the agent write its result where the brief says to. */
export function answer(prompt: string, result: object) {
  return { run: `echo '${JSON.stringify(result)}' > "${pathIn(prompt, "result.json")}"` };
}

export const endings = (p) => p.turns().map(({ mode, outcome, reason }) => [mode, outcome, reason]);
