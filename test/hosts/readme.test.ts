import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { FAILING_PROJECT, FIX, putLoopxIn, readmeScript } from "../support/manual.ts";
import { makeProject } from "../support/project.ts";
import { pinnedEnvironment } from "./pinned.ts";
import { startModel } from "./scripted-model.ts";

test("the README's commands take failing tests to a merge, with Claude Code", async () => {
  const p = makeProject(FAILING_PROJECT);
  const model = await startModel([{ run: FIX }, { say: "Fixed." }]);
  onTestFinished(model.close);
  putLoopxIn(p.env.PATH);
  const pinned = pinnedEnvironment("claude", model.url, join(p.root, "pinned"));
  const env = { ...p.env, ...pinned, HOME: p.env.HOME, PATH: `${join(p.root, "pinned/bin")}:${p.env.PATH}` };
  const run = (script: string) => promisify(execFile)("sh", ["-ec", script], { cwd: p.dir, env });

  await expect(run("npm test")).rejects.toThrow("AssertionError");
  await run(readmeScript());
  await run("npm test");
  expect(p.ok("agent", "list").agents).toMatchObject([{ host: "claude" }]);
  expect(p.git("status", "--porcelain")).toBe("");
});
