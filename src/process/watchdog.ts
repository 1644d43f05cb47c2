// Ends a runner's commands if the runner is killed. One idle `sh` waits on a pipe, and starts the reaper when it closes.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { thisProcess } from "./identity.ts";
import type { ProcessTree } from "./process-tree.ts";

const SCRIPT = 'while read -r line; do last=$line; done; [ -z "$last" ] || exec "$@" $last';

const watched = new Set<ProcessTree>();
let pipe: Socket | undefined;

function startWatchdog(): Socket {
  const reaper = createRequire(import.meta.url).resolve("#reaper");
  const child = spawn("/bin/sh", ["-c", SCRIPT, "loopx-watchdog", process.execPath, reaper], {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const stdin = child.stdin as Socket;
  stdin.on("error", () => {
    pipe = undefined;
  });
  stdin.unref();
  child.unref();
  return stdin;
}

function report(): void {
  const { id, started } = thisProcess();
  const sessions = [...watched].flatMap((tree) => [...tree.sessions]);
  pipe ??= startWatchdog();
  pipe.write(watched.size === 0 ? "\n" : `${id} ${Number(started) || 0} ${sessions.join(" ")}\n`);
}

/** Call this again whenever the tree's sessions have changed. */
export function watch(tree: ProcessTree): void {
  watched.add(tree);
  report();
}

export function unwatch(tree: ProcessTree): void {
  watched.delete(tree);
  report();
}
