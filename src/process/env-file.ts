// launchd has nothing like systemd's EnvironmentFile, so a worker that it starts reads the file itself.
import { readIfThere } from "./files.ts";

/** A launchd agent names the file in this environment variable. */
export const ENV_FILE_VARIABLE = "LOOPX_ENV_FILE";

/** Reads NAME=value lines. As under systemd, quotes around a value are removed, and nothing in it is expanded. */
export function loadEnvFile(env: NodeJS.ProcessEnv): void {
  const file = env[ENV_FILE_VARIABLE];
  if (!file) return;
  // An agent's own `loopx` commands must not load the variables that LoopX has withheld from that agent.
  delete env[ENV_FILE_VARIABLE];
  for (const line of (readIfThere(file) ?? "").split("\n")) {
    const [, name, value = ""] = /^([A-Za-z_]\w*)\s*=\s*(.*)$/.exec(line.trim()) ?? [];
    if (name) env[name] = value.replace(/^(["'])(.*)\1$/, "$2");
  }
}
