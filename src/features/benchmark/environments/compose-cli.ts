// Runs the Compose command, with only the environment variables that Docker needs.
import { spawn } from "node:child_process";
import { oneLine } from "../../../kernel/text.ts";
import { signal as send } from "../../../process/process-tree.ts";
import { which } from "../../../process/which.ts";

/** Nothing else is passed, since a task's Compose file can read every variable. */
const NEEDED =
  /^(PATH|HOME|XDG_RUNTIME_DIR|DOCKER_(HOST|CONTEXT|CONFIG|CERT_PATH|TLS|TLS_VERIFY|API_VERSION|DEFAULT_PLATFORM))$/;
const KEPT_CHARACTERS = 1_000_000;
export const PROBE_MS = 20_000;

export interface Reply {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The promise never rejects. The signal ends the local command, and nothing in a container. */
export type Cli = (args: string[], signal: AbortSignal) => Promise<Reply>;

export const lastLine = (text: string): string => oneLine(text.trim().split("\n").at(-1) ?? "", 200);

function cliOf(program: string, first: string[], all: NodeJS.ProcessEnv): Cli {
  const env = Object.fromEntries(Object.entries(all).filter(([name]) => NEEDED.test(name)));
  return (args, signal) =>
    new Promise((resolve) => {
      const reply: Reply = { code: null, stdout: "", stderr: "" };
      if (signal.aborted) return resolve(reply);
      // The child gets its own process group, so that Ctrl-C does not interrupt a `down`.
      const child = spawn(program, [...first, ...args], { env, cwd: "/", detached: true, stdio: "pipe" });
      const stop = (): void => void (child.pid && send(-child.pid, "SIGKILL"));
      const finish = (code: number | null): void => {
        signal.removeEventListener("abort", stop);
        resolve({ ...reply, code });
      };
      signal.addEventListener("abort", stop);
      child.stdin.end();
      for (const name of ["stdout", "stderr"] as const)
        child[name].setEncoding("utf8").on("data", (text) => {
          reply[name] = (reply[name] + text).slice(-KEPT_CHARACTERS);
        });
      child.once("close", finish).once("error", (error) => {
        reply.stderr = error.message;
        finish(126);
      });
    });
}

/** Finds `docker compose`, or else the standalone `docker-compose`. */
export async function findCli(env: NodeJS.ProcessEnv): Promise<Cli | null> {
  for (const [name = "", ...first] of [["docker", "compose"], ["docker-compose"]]) {
    const program = which(name, env);
    const cli = program && cliOf(program, first, env);
    if (cli && (await cli(["version"], AbortSignal.timeout(PROBE_MS))).code === 0) return cli;
  }
  return null;
}
