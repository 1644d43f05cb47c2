// The context folder is ignored by git, and some agents' tools pass over such files.
import { join } from "node:path";
import { describe, expect, type TestContext, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { AGENTS, agentsTitled, type Pinned } from "./more-agents.ts";
import { needsPinned, pinnedEnvironment } from "./pinned.ts";
import { startModel } from "./scripted-model.ts";

const SPEC = "The answer is forty-two.";
const READ = {
  opencode: (filePath) => ({ tool: "read", input: { filePath } }),
  gemini: (file_path) => ({ tool: "read_file", input: { file_path } }),
  pi: (path) => ({ tool: "read", input: { path } }),
  dsh: (file_path) => ({ tool: "read", input: { file_path } }),
};

/** Runs a turn that reads the spec, and then `others` in the start directory. Returns what the model got of each. */
async function readInTurn(context: TestContext, agent: Pinned, p, flags: string[] = [], others: string[] = []) {
  needsPinned(context, agent.program);
  p.write({ "answer.md": `${SPEC}\n` }, p.out);
  const model = await startModel(({ toolOutputs: [folders, ...read] }) => {
    if (folders === undefined) return { run: 'echo "<$LOOPX_CONTEXT|$PWD>"; touch answer.txt; git status --short' };
    const [, folder, start] = /<(\/.+?)\|(.+?)>/.exec(folders) ?? [];
    const path = [`${folder}/spec/answer.md`, ...others.map((name) => `${start}/${name}`)][read.length];
    return path ? { call: READ[agent.program](path) } : { say: "I read it." };
  });
  context.onTestFinished(model.close);
  const pinned = pinnedEnvironment(agent.program, model.url, join(p.root, "pinned"), { quickStart: true });
  Object.assign(p.env, pinned, { PATH: `${join(p.root, "pinned/bin")}:${p.env.PATH}` });
  p.ok("agent", "add", "a", "--host", ...(agent.command ? ["acp", "--command", agent.command] : [agent.program]));
  p.goal("--spec", join(p.out, "answer.md"), ...flags);

  // In the background, since the model answers from this process.
  const run = p.background("turn", "run-once");
  expect(await run.done, run.output).toBe(0);
  const [status, ...outputs] = model.requests.at(-1)?.toolOutputs ?? [];
  expect(status?.match(/\?\? [\w.]+/g)).toEqual(["?? answer.txt"]);
  return outputs;
}

describe.each(AGENTS.filter(({ program }) => program !== "old-pi"))("$title", (agent) => {
  test.for([
    ["the root", [], "answer.txt"],
    ["a package", ["--dir", "package"], "package/answer.txt"],
  ] as const)("reads the context folder with its own tool, from %s", async ([, flags, made], context) => {
    const p = makeProject({ "package/a.txt": "A\n" });
    expect(await readInTurn(context, agent, p, [...flags])).toEqual([expect.stringContaining(SPEC)]);
    expect(p.turns()).toMatchObject([{ files: [made] }]);
  });
});

test.for(["committed", "uncommitted"])("Gemini CLI still obeys the owner's %s .geminiignore", async (how, context) => {
  const ignore = { ".geminiignore": "hidden.txt" };
  const p = makeProject({ ".gitignore": ".loopx/\n", "hidden.txt": "Private\n", ...(how === "committed" && ignore) });
  p.write(ignore);
  const outputs = await readInTurn(context, agentsTitled("gemini")[0], p, [], ["hidden.txt"]);
  expect(outputs).toEqual([expect.stringContaining(SPEC), expect.stringContaining("is ignored")]);
  expect(p.turns()).toMatchObject([{ files: ["answer.txt"] }]);
});
