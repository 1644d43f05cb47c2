// Keeps runners that tests start from being read as the check's own.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Addition, NODE_SHIMS, SETTINGS_FILE, type Settings } from "./protocol.ts";

export const readSettings = (): Settings => JSON.parse(readFileSync(join(__dirname, SETTINGS_FILE), "utf8"));

export function restoreEnvironment(additions: Addition[]): void {
  for (const { name, text, separator } of additions) {
    const value = process.env[name];
    if (value === text) delete process.env[name];
    else if (value) process.env[name] = value.replace(separator + text, "").replace(text + separator, "");
  }
}

/** The shim for `node` takes itself off the PATH. This process may be npm, whose script needs the shim again, and not the hook. */
export function putShimsBack(): void {
  const shims = join(__dirname, NODE_SHIMS);
  const { PATH } = process.env;
  if (!PATH || !existsSync(shims)) return;
  if (!PATH.includes(shims)) process.env.PATH = `${shims}:${PATH}`;
  restoreEnvironment(readSettings().additions.filter(({ byShimOnly }) => byShimOnly));
}

/** The program of a Go test, of a Cargo test, or of a doctest. */
const COMPILED_TEST = /^[^\0]*(\.test\0-test\.|\/deps\/\w+-[0-9a-f]{16}\0|\/rust_out\0)/;

/** Go and Cargo take no hook that could clean the environment, so this looks for them among the process's ancestors. */
export function isUnderCompiledTest(): boolean {
  try {
    for (let pid = process.ppid; pid > 1; ) {
      if (COMPILED_TEST.test(readFileSync(`/proc/${pid}/cmdline`, "utf8"))) return true;
      pid = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
    }
  } catch {
    // Only Linux has /proc.
  }
  return false;
}
