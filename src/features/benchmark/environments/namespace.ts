// Runs one command as bubblewrap's only child. Its PID namespace ends with it, so no process is left behind.
import { spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { TIMING } from "../../../kernel/limits.ts";
import type { Exit } from "../../../process/exit.ts";
import { type Command, THROUGH_PIPES } from "../../../process/launch.ts";
import { readProc } from "../../../process/platform/proc.ts";
import { signal } from "../../../process/process-tree.ts";
import { pause } from "../../../process/timers.ts";

const ISOLATION = ["--unshare-all", "--die-with-parent", "--as-pid-1", "--cap-drop", "ALL", "--clearenv"];
/** How long a process that was left in the background may hold the output open. */
const DRAIN_MS = 300;

const childOf = (pid: number | undefined): number | undefined =>
  (pid && Number.parseInt(readProc(pid, `task/${pid}/children`), 10)) || undefined;

/** The flags go through a pipe, since they hold the values of variables. */
export async function runInNamespace(bwrap: string, flags: string[], command: Command): Promise<Exit> {
  if (command.signal?.aborted) return { code: null };
  const { run } = command;
  const [script, words] = typeof run === "string" ? [THROUGH_PIPES, [run]] : ['(exec "$@" 3>&-); echo $? >&3', run];
  const child = spawn(bwrap, ["--args", "4", "--", "/bin/sh", "-c", script, "loopx", ...words], {
    env: {},
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe", "pipe"],
  });
  const [stdin, stdout, stderr, status, options] = child.stdio as [Writable, Readable, Readable, Readable, Writable];
  const over = new AbortController();
  const closed = new Promise<void>((resolve, reject) =>
    child.once("close", () => resolve()).once("error", reject),
  ).finally(() => over.abort());
  options.on("error", () => {}).end([...ISOLATION, ...flags, ""].join("\0"));
  stdout.setEncoding("utf8").on("data", command.onStdout);
  stderr.setEncoding("utf8").on("data", command.onStderr ?? command.onStdout);
  stdin.on("error", () => {});
  if (typeof command.input === "function") command.input(stdin);
  else stdin.end(command.input);

  // Killing its first process ends all the others before bubblewrap itself exits.
  const killAfter = async (ms: number): Promise<void> => {
    await pause(ms, over.signal);
    if (!over.signal.aborted && child.pid) signal(childOf(child.pid) ?? child.pid, "SIGKILL");
  };
  let code: number | null = null;
  let stopped = false;
  status.once("data", (text) => {
    if (!stopped) code = Number(String(text));
    void killAfter(DRAIN_MS);
  });
  const stop = (): void => {
    stopped = true;
    const program = typeof run === "string" ? undefined : childOf(childOf(child.pid));
    if (program) signal(program, command.stopWith ?? "SIGTERM");
    void killAfter(program ? TIMING.killGraceMs : 0);
  };
  command.signal?.addEventListener("abort", stop);
  await closed.finally(() => command.signal?.removeEventListener("abort", stop));
  // With no exit status, bubblewrap could not start the command, and has printed why.
  return { code: code ?? (stopped || child.exitCode !== 1 ? null : 126) };
}
