// Keeps the machine from idle sleep while this process has work.
import { type ChildProcess, spawn } from "node:child_process";
import { ifPossible } from "../kernel/if-possible.ts";
import { platform } from "./platform/index.ts";

/** A machine that its user has left could fall asleep in the moment between two turns. */
const LINGER_MS = 10_000;

let holders = 0;
let keeper: ChildProcess | undefined;
let lingering: NodeJS.Timeout | undefined;

function letSleep(): void {
  keeper?.kill();
  keeper = undefined;
}

/** Holds until the returned function is called, or this process ends. Work goes on even if the hold fails. */
export function stayAwake(): () => void {
  const [program, ...args] = platform.stayAwakeCommand(process.pid) ?? [];
  if (!program) return () => {};
  holders++;
  clearTimeout(lingering);
  keeper ??= ifPossible(() => spawn(program, args, { cwd: "/", env: {}, stdio: "ignore" }).on("error", () => {}));
  keeper?.unref();
  return () => {
    if (--holders === 0) lingering = setTimeout(letSleep, LINGER_MS).unref();
  };
}
