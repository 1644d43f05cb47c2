import { type ChildProcess, spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { TIMING } from "../kernel/limits.ts";
import type { Exit } from "./exit.ts";
import { thisProcess } from "./identity.ts";
import { platform } from "./platform/index.ts";
import type { ProcessTree } from "./platform/platform.ts";
import { endProcessTree, markVariable, membersOf, signal } from "./process-tree.ts";
import type { Confined, Mount } from "./sandbox.ts";
import { keepSearching } from "./search.ts";
import { unwatch, watch } from "./watchdog.ts";

export interface Command {
  /** A program with its arguments, or a line for the shell, whose two outputs both arrive as stdout. */
  run: string[] | string;
  /** The command's whole input, or a function that is given its open stdin for a dialogue. */
  input?: string | ((stdin: Writable) => void);
  /** Environment variables that apply unless the `ExecContext` sets them. */
  defaults?: Record<string, string>;
  /** Ends the command, and everything it started. */
  signal?: AbortSignal;
  /** The first signal to stop the program with, if it handles that one better than SIGTERM. */
  stopWith?: NodeJS.Signals;
  onStdout(text: string): void;
  onStderr?(text: string): void;
  /** Keeps a shell line's stderr apart from its stdout. By default they are merged, in their true order. */
  apart?: boolean;
}

/** Where a command runs, and under what limits. */
export interface ExecContext {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** If these are given, the command runs in a sandbox and sees no other path. */
  mounts?: Mount[] | undefined;
  /** The limit for all of the command's processes together. */
  memoryBytes?: number | null;
  /** A folder in which nothing else works. A detached process whose mark cannot be read is ended if it works there. */
  privateFolder?: string | undefined;
}

// Node gives a child sockets, on which /dev/stdin and /dev/stderr cannot be opened, so a shell line gets real pipes.
// Its status comes back on descriptor 3, because a background process can hold the pipeline open.
const RELAY = "{ trap '' TERM; exec cat; }";
export const THROUGH_PIPES = `cat | { /bin/sh -c "$1" 2>&1 3>&-; echo $? >&3; } | ${RELAY}`;
const APART = `cat | { { /bin/sh -c "$1" 2>&1 >&4 3>&- 4>&-; echo $? >&3; } | ${RELAY} >&2; } 4>&1 | ${RELAY}`;
const DRAIN_MS = 1000;

type Code = Exit["code"];

let launched = 0;

/** A variable that /bin/sh would lose travels under another name, and the returned shell code gives it back. */
function carryPastShell(env: NodeJS.ProcessEnv): { carried: NodeJS.ProcessEnv; restore: string } {
  const names = Object.keys(env).filter((name) => platform.shellDrops(name) && env[name] !== undefined);
  return {
    carried: Object.fromEntries(names.map((name) => [`CARRIED_${name}`, env[name]])),
    restore: names.map((name) => `export ${name}="$CARRIED_${name}"; unset CARRIED_${name}; `).join(""),
  };
}

function invocationOf(
  { run, apart, defaults }: Command,
  { cwd, env: given, mounts }: ExecContext,
  mark: string,
): Confined {
  const wanted = { ...defaults, ...given, PWD: cwd, [markVariable(mark)]: "1" };
  const { carried, restore } = carryPastShell(wanted);
  const env = { ...wanted, ...carried };
  const [script, args] =
    typeof run === "string" ? [apart ? APART : THROUGH_PIPES, [restore + run]] : [`${restore}exec "$@"`, run];
  const words = ["/bin/sh", "-c", platform.processes.markScript(mark) + script, "loopx", ...args];
  if (mounts) return platform.sandbox.confine(words, mounts, cwd, env);
  return { words, env, commandPid: (pid) => pid, cleanUp() {} };
}

/** Runs a command to its end. When this returns, nothing that the command started is left. */
export async function launch(command: Command, context: ExecContext): Promise<Exit> {
  if (command.signal?.aborted) return { code: null };
  const { cwd, memoryBytes, privateFolder } = context;
  const mark = thisProcess().id + String(++launched % 1e6).padStart(6, "0");
  const folders = privateFolder ? [privateFolder] : [];
  const tree: ProcessTree = { mark, sessions: new Set(), since: platform.processes.now(), folders };
  const invocation = invocationOf(command, context, mark);
  const [program = "", ...args] = invocation.words;

  watch(tree);
  const child = spawn(program, args, {
    cwd,
    env: invocation.env,
    detached: true,
    stdio: typeof command.run === "string" ? ["pipe", "pipe", "pipe", "pipe"] : "pipe",
  });
  if (child.pid) tree.sessions.add(child.pid);
  watch(tree);
  const closed = new Promise((resolve) => child.once("close", resolve));
  child.stdout?.setEncoding("utf8").on("data", command.onStdout);
  child.stderr?.setEncoding("utf8").on("data", command.onStderr ?? command.onStdout);
  // A command need not read its input.
  const stdin = child.stdin?.on("error", () => {});
  if (typeof command.input !== "function") stdin?.end(command.input);
  else if (stdin) command.input(stdin);

  const overMemory = new AbortController();
  const stopSearching = keepSearching({
    tree,
    needsAll: Boolean(memoryBytes),
    onFound(members) {
      watch(tree);
      if (!memoryBytes || platform.processes.memoryOf(members) <= memoryBytes) return;
      overMemory.abort();
      // SIGTERM would leave the command time to use up the machine's memory.
      for (const pid of members) signal(pid, "SIGKILL");
    },
  });
  const code = await exitOf(child, tree, command, invocation);
  stopSearching();

  await endProcessTree(tree);
  unwatch(tree);
  invocation.cleanUp();
  await within(DRAIN_MS, closed);
  for (const stream of child.stdio) stream?.destroy();
  return overMemory.signal.aborted ? { code: null, overMemory: true } : { code };
}

async function exitOf(child: ChildProcess, tree: ProcessTree, command: Command, invocation: Confined): Promise<Code> {
  const exited = new Promise<Code>((resolve) => {
    child.once("exit", resolve);
    child.once("error", (error: NodeJS.ErrnoException) => resolve(error.code === "ENOENT" ? 127 : 126));
  });
  const status = child.stdio?.[3];
  const reported = status
    ? new Promise<Code>((resolve) => {
        status.once("data", (text) => resolve(Number(String(text))));
        status.once("close", () => resolve(null));
      })
    : exited;

  let onAbort = (): void => {};
  const aborted = new Promise<"aborted">((resolve) => {
    onAbort = () => resolve("aborted");
  });
  command.signal?.addEventListener("abort", onAbort);
  const first = await Promise.race([reported, aborted]);
  command.signal?.removeEventListener("abort", onAbort);

  if (first !== "aborted") {
    // Usually the pipeline is about to end by itself, which saves signalling it.
    await within(20, exited);
    return first;
  }
  // Find the members now, because a child loses the link to its parent when that parent exits.
  membersOf(tree);
  if (child.pid) signal(invocation.commandPid(child.pid), command.stopWith ?? "SIGTERM");
  await within(TIMING.killGraceMs * 0.75, exited);
  return null;
}

async function within(timeoutMs: number, promise: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([promise, new Promise((resolve) => (timer = setTimeout(resolve, timeoutMs)))]);
  clearTimeout(timer);
}
