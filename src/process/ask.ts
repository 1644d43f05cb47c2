import type { Exit } from "./exit.ts";
import { launch } from "./launch.ts";

export type Answer = Exit & { stdout: string; stderr: string };

const ANSWER_TIMEOUT_MS = 10_000;
const ANSWER_CHARS = 16_384;

/** Runs a program that should answer at once, such as `claude --version`. */
export async function askProgram(run: string[], cwd: string, env: NodeJS.ProcessEnv): Promise<Answer> {
  const printed = { stdout: "", stderr: "" };
  const into = (stream: keyof typeof printed) => (text: string) => {
    printed[stream] = (printed[stream] + text).slice(0, ANSWER_CHARS);
  };
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
  const exit = await launch({ run, signal, onStdout: into("stdout"), onStderr: into("stderr") }, { cwd, env });
  return { ...exit, ...printed };
}
