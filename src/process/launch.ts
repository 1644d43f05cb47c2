import { type ChildProcess, spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { TIMING } from "../kernel/limits.ts";
import type { Exit } from "./exit.ts";
import { thisProcess } from "./identity.ts";
import {
  endProcessTree,
  markLimit,
  markVariable,
  membersOf,
  memoryOf,
  type ProcessTree,
  signal,
} from "./process-tree.ts";
import { innermost, type Mount, sandboxed } from "./sandbox.ts";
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
}

// Node gives a child sockets, on which /dev/stdin and /dev/stderr cannot be opened, so a shell line gets real pipes.
// Its status comes back on descriptor 3, because a background process can hold the pipeline open.
const RELAY = "{ trap '' TERM; exec cat; }";
export const THROUGH_PIPES = `cat | { /bin/sh -c "$1" 2>&1 3>&-; echo $? >&3; } | ${RELAY}`;
const APART = `cat | { { /bin/sh -c "$1" 2>&1 >&4 3>&- 4>&-; echo $? >&3; } | ${RELAY} >&2; } 4>&1 | ${RELAY}`;
const SEARCH_EVERY_MS = 250;
const DRAIN_MS = 1000;

type Code = Exit["code"];

let launched = 0;

/** Runs a command to its end. When this returns, nothing that the command started is left. */
export async function launch(command: Command, { cwd, env, mounts, memoryBytes }: ExecContext): Promise<Exit> {
  if (command.signal?.aborted) return { code: null };
  const runner = thisProcess();
  const mark = runner.id + String(++launched % 1e6).padStart(6, "0");
  const tree: ProcessTree = { mark, sessions: new Set(), since: Number(runner.started) || 0 };
  const { run } = command;
  const [script, words] = typeof run === "string" ? [command.apart ? APART : THROUGH_PIPES, [run]] : ['exec "$@"', run];
  const marked = ["/bin/sh", "-c", markLimit(mark) + script, "loopx", ...words];
  const [program = "", ...args] = mounts ? sandboxed(marked, mounts, cwd) : marked;

  watch(tree);
  const child = spawn(program, args, {
    cwd,
    env: { ...command.defaults, ...env, PWD: cwd, [markVariable(mark)]: "1" },
    detached: true,
    stdio: typeof run === "string" ? ["pipe", "pipe", "pipe", "pipe"] : "pipe",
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
  const search = setInterval(() => {
    const members = membersOf(tree);
    watch(tree);
    if (!memoryBytes || memoryOf(members) <= memoryBytes) return;
    overMemory.abort();
    // SIGTERM would leave the command time to use up the machine's memory.
    for (const pid of members) signal(pid, "SIGKILL");
  }, SEARCH_EVERY_MS);
  const code = await exitOf(child, tree, command, mounts !== undefined);
  clearInterval(search);

  await endProcessTree(tree);
  unwatch(tree);
  await within(DRAIN_MS, closed);
  for (const stream of child.stdio) stream?.destroy();
  return overMemory.signal.aborted ? { code: null, overMemory: true } : { code };
}

async function exitOf(child: ChildProcess, tree: ProcessTree, command: Command, isSandboxed: boolean): Promise<Code> {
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
  if (child.pid) signal(isSandboxed ? innermost(child.pid) : child.pid, command.stopWith ?? "SIGTERM");
  await within(TIMING.killGraceMs * 0.75, exited);
  return null;
}

async function within(timeoutMs: number, promise: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([promise, new Promise((resolve) => (timer = setTimeout(resolve, timeoutMs)))]);
  clearTimeout(timer);
}
