// A pinned Claude Code or Codex with a scripted model, an owner's checkout and a workspace.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "vitest";
import { claude } from "../../src/hosts/known/claude.ts";
import { codex } from "../../src/hosts/known/codex.ts";
import type { Usage } from "../../src/kernel/records.ts";
import { replaceFile } from "../../src/process/files.ts";
import { platform } from "../../src/process/platform/index.ts";
import { baseMounts, type Mount } from "../../src/process/sandbox.ts";
import { TOKENS_PER_ANSWER } from "./model-api.ts";
import { type PinnedOptions, pinnedEnvironment } from "./pinned.ts";
import { makeScratch, type RunOptions, runHost, write } from "./run-host.ts";
import { type Reply, type Script, startModel } from "./scripted-model.ts";

export type Name = "claude" | "codex";

export const WRITE = { say: "I will write the file.", run: "echo hello > hello.txt && cat hello.txt" };
export const DONE = { say: "Wrote hello.txt." };
const CLAUDES_MICROS_PER_ANSWER = 858;

export function usageOfAnswers(name: Name, answers: number): Usage {
  const { input, cacheRead, output } = TOKENS_PER_ANSWER;
  return {
    input_tokens: answers * input,
    cached_tokens: answers * cacheRead,
    output_tokens: answers * output,
    cost_micros: name === "claude" ? answers * CLAUDES_MICROS_PER_ANSWER : null,
  };
}

export async function setUp(context: TestContext, name: Name, script: Script = [DONE], options?: PinnedOptions) {
  // Both agents may write anywhere in /tmp, which would hide what they are refused.
  const scratch = makeScratch(context, "/var/tmp");
  const { root, workspace } = scratch;
  const [checkout, home] = [join(root, 'check.out "é"'), join(root, "home")];
  let played = 0;
  const model = await startModel((request) =>
    Array.isArray(script) ? (script[played++] ?? script.at(-1) ?? {}) : script(request),
  );
  context.onTestFinished(model.close);
  const env = pinnedEnvironment(name, model.url, root, options);
  Object.assign(env, { ARTIFACTS: scratch.artifacts, MODEL_URL: model.url, TZ: process.env.TZ });

  const git = (cwd: string, ...args: string[]): string => execFileSync("git", args, { cwd, env, encoding: "utf8" });
  write(home, { ".gitconfig": "[user]\nname = Owner\nemail = owner@example.com\n[init]\ndefaultBranch = main\n" });
  write(workspace, { ".loopx/.gitignore": "*\n" });
  mkdirSync(checkout);
  for (const folder of [checkout, workspace]) git(folder, "init", "--quiet");

  const host = { claude, codex }[name];
  const run = (options: RunOptions = {}) =>
    runHost(host, scratch, env, { ...options, request: { checkout, ...options.request } });

  /** Runs a turn in which the model makes these calls. `outputs` are what it got back. */
  async function play(calls: Reply[], options?: RunOptions) {
    [script, played] = [[...calls, DONE], 0];
    const turn = await run(options);
    const last = model.requests.at(-1);
    return { ...turn, prompt: last?.prompt ?? "", outputs: last?.toolOutputs.slice(-calls.length) ?? [] };
  }

  /** Adds to Codex's config.toml. Top-level keys must come before its tables. */
  function configure(keys: string, tables = ""): void {
    const file = join(home, ".codex/config.toml");
    replaceFile(file, `${keys}\n${readFileSync(file, "utf8")}\n${tables}\n`);
  }

  /** What LoopX's sandbox shows to this agent, which leaves out the checkout. */
  function sandboxMounts(): Mount[] {
    const own = host.sandboxAccess?.(env, home).paths ?? [];
    const writable = [...own, workspace, scratch.artifacts, `${env.TMPDIR}`];
    return [
      ...baseMounts(platform.sandbox, `${env.PATH}`, home),
      ...writable.map((path): Mount => ({ path, as: "write" })),
    ];
  }

  return { ...scratch, sandboxMounts, checkout, home, env, host, model, git, write, configure, run, play };
}
