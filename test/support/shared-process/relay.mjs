// The thread that passes each command to server.cjs, and wakes the test's thread with the result.
import { fork } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { workerData } from "node:worker_threads";
import { openUnnamed, takeText } from "./unnamed-files.cjs";

/** The server forks for every agent and check, which costs more the larger it is. */
const V8_FLAGS = ["--max-semi-space-size=4", "--expose-gc"];

const { port, answered } = workerData;

const [stdout, stderr] = openUnnamed(2);

let server;
let running;

function finish(result) {
  if (!running) return;
  clearTimeout(running.timer);
  const error = running.timedOut ? "it timed out" : result.error;
  running = undefined;
  port.postMessage({ ...result, error, stdout: takeText(stdout), stderr: takeText(stderr) });
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
}

function startServer() {
  const env = { LOOPX_TEST_POSTGRES: process.env.LOOPX_TEST_POSTGRES, TMPDIR: tmpdir() };
  const options = { cwd: "/", env, execArgv: V8_FLAGS, stdio: ["ignore", stdout, stderr, "ipc"] };
  return fork(join(import.meta.dirname, "server.cjs"), options)
    .on("message", finish)
    .on("error", (error) => finish({ error: error.message }))
    .on("exit", (status, signal) => {
      // The command called `process.exit`, crashed or was killed. The next one gets a new server.
      server = undefined;
      finish({ status, signal });
    });
}

port.on("message", (command) => {
  server ??= startServer();
  const timer = setTimeout(() => {
    running.timedOut = true;
    server.kill("SIGKILL");
  }, command.timeout);
  running = { timer };
  server.send(command);
});
