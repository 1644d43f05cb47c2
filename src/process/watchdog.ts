// Ends a runner's commands if the runner is killed. One idle `sh` waits on a pipe, and starts the reaper when it closes.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { thisProcess } from "./identity.ts";
import { nodePath } from "./installation.ts";
import type { ProcessTree } from "./platform/platform.ts";

const SCRIPT = 'set -f; while read -r line; do last=$line; done; [ -z "$last" ] || exec "$@" $last';

const watched = new Set<ProcessTree>();
let pipe: Socket | undefined;

function startWatchdog(): Socket {
  const reaper = createRequire(import.meta.url).resolve("#reaper");
  const child = spawn("/bin/sh", ["-c", SCRIPT, "loopx-watchdog", nodePath(), reaper], {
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
  const trees = [...watched];
  const since = Math.min(...trees.map((tree) => tree.since));
  const words = trees.flatMap(({ sessions, folders = [] }) => [...sessions, ...folders.map(encodeURIComponent)]);
  pipe ??= startWatchdog();
  pipe.write(trees.length === 0 ? "\n" : `${thisProcess().id} ${since} ${words.join(" ")}\n`);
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
