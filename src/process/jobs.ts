// Starts and ends long jobs, which outlive the process that starts them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { TIMING } from "../kernel/limits.ts";
import type { ProcessId, Runner } from "../kernel/records.ts";
import type { Exit } from "./exit.ts";
import { readIfThere } from "./files.ts";
import { nodePath } from "./installation.ts";
import type { ExecContext } from "./launch.ts";
import { endProcessTree, terminate } from "./process-tree.ts";

export interface JobSpec {
  command: string;
  context: ExecContext;
  deadline: number;
  /** The path to which the job's runner writes its `JobReport`. */
  file: string;
  /** The secrets in these environments are redacted from the job's log. */
  environments: NodeJS.ProcessEnv[];
}

export interface JobReport {
  log: string;
  /** Null until the job has ended. */
  exit: Exit | null;
}

export interface Jobs {
  /** The command starts only after `record` has returned. */
  start(spec: JobSpec, record: (runner: ProcessId) => Promise<void>): Promise<void>;
  /** When this returns, no process of the job is left. */
  end(runner: Runner): Promise<void>;
  report(file: string): JobReport | null;
  forget(file: string): void;
}

export const jobs: Jobs = {
  async start(spec, record) {
    const program = createRequire(import.meta.url).resolve("#job-runner");
    const child = spawn(nodePath(), [program], {
      cwd: "/",
      env: {},
      detached: true,
      stdio: ["pipe", "pipe", "ignore"],
    });
    child.stdin.on("error", () => {});
    try {
      const [identity] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
      if (!Buffer.isBuffer(identity)) throw new Error("The process for a long job could not be started.");
      await record(JSON.parse(identity.toString()));
      child.stdin.write(`${JSON.stringify(spec)}\n`);
    } finally {
      child.stdin.end();
      child.stdout.destroy();
      child.unref();
    }
  },

  async end(runner) {
    await terminate(runner, 2 * TIMING.killGraceMs);
    await endProcessTree({ mark: runner.id, sessions: new Set(), since: 0 });
  },

  report(file) {
    const saved = readIfThere(file);
    // A power cut can leave the file empty.
    return saved?.endsWith("}") ? JSON.parse(saved) : null;
  },

  forget: (file) => rmSync(file, { force: true }),
};
