// Runs a host the way a turn does, with real processes in a scratch folder.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "vitest";
import type { Host, HostEvent, HostRequest, HostResult } from "../../src/hosts/host.ts";
import type { Conversation, Usage } from "../../src/kernel/records.ts";
import { removeFolder, replaceFile } from "../../src/process/files.ts";
import { launch } from "../../src/process/launch.ts";
import type { Mount } from "../../src/process/sandbox.ts";

export interface Scratch {
  root: string;
  workspace: string;
  artifacts: string;
}

export interface RunOptions {
  agent?: Partial<HostRequest["agent"]>;
  brief?: string;
  request?: Partial<HostRequest>;
  /** Runs the agent in a sandbox that shows only these paths. */
  mounts?: Mount[];
  budgetMicros?: number;
  longestRetryDelayMs?: number;
  /** Stops the turn once this file exists in the workspace. */
  stopAt?: string;
  /** Stops the turn at the first event for which this is true. */
  stopOn?(event: HostEvent): boolean;
  onEvent?(event: HostEvent): void;
}

export interface HostRun {
  result: HostResult;
  log: string;
  actions: string[];
  usages: Usage[];
  denials: { tool: string; subject: string }[];
  /** The last one that was reported. */
  conversation: Conversation | null;
}

/** Writes files under a folder. Anything but a string is written as JSON. */
export function write(folder: string, files: Record<string, string | object>): void {
  for (const [path, content] of Object.entries(files))
    replaceFile(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
}

/** Folders that are removed when the test ends. */
export function makeScratch({ onTestFinished }: TestContext, parent = tmpdir()): Scratch {
  const root = realpathSync(mkdtempSync(join(parent, "loopx-host-")));
  onTestFinished(() => removeFolder(root));
  const scratch = { root, workspace: join(root, "work space"), artifacts: join(root, "artifacts") };
  mkdirSync(join(scratch.workspace, ".loopx"), { recursive: true });
  mkdirSync(scratch.artifacts);
  return scratch;
}

/** `env` is the whole environment: nothing is inherited. */
export async function runHost(
  host: Host,
  scratch: Scratch,
  env: NodeJS.ProcessEnv,
  options: RunOptions = {},
): Promise<HostRun> {
  const { workspace, artifacts } = scratch;
  const { stopAt } = options;
  const seen: Omit<HostRun, "result"> = { log: "", actions: [], usages: [], denials: [], conversation: null };
  const turn = new AbortController();
  const watcher = setInterval(() => stopAt && existsSync(join(workspace, stopAt)) && turn.abort(), 20);

  const result = await host.run({
    agent: { command: null, model: null, args: [], ...options.agent },
    brief: options.brief ?? "Write hello.txt",
    workspace,
    root: workspace,
    checkout: null,
    linked: [],
    untrusted: false,
    conversation: null,
    env,
    exchange: join(workspace, ".loopx"),
    timeoutMs: 90_000,
    longestRetryDelayMs: options.longestRetryDelayMs,
    artifacts,
    sandboxed: options.mounts !== undefined,
    variables: {},
    signal: turn.signal,
    budgetMicros: options.budgetMicros ?? null,
    ...options.request,
    launch(command) {
      const signal = command.signal ? AbortSignal.any([command.signal, turn.signal]) : turn.signal;
      return launch(
        { ...command, signal },
        { cwd: options.request?.workspace ?? workspace, env, mounts: options.mounts },
      );
    },
    emit(event) {
      if (event.type === "output") seen.log += event.text;
      if (event.type === "action") seen.actions.push(event.text);
      if (event.type === "usage") seen.usages.push(event.usage);
      if (event.type === "denied") seen.denials.push({ tool: event.tool, subject: event.subject });
      if (event.type === "conversation") seen.conversation = event.conversation;
      if (options.stopOn?.(event)) turn.abort();
      options.onEvent?.(event);
    },
  });
  clearInterval(watcher);
  return { result, ...seen };
}

/** Finds processes by their command line, since a pid from inside a sandbox means nothing outside it. */
export function processesMentioning(text: string): string[] {
  const all = execFileSync("ps", ["-axww", "-o", "command="], { encoding: "utf8" });
  return all.split("\n").filter((line) => line.includes(text));
}

export function readIn(folder: string, name: string): string {
  return readFileSync(join(folder, name), "utf8");
}
