import type { ProcessId } from "../kernel/records.ts";
import { platform } from "./platform/index.ts";

/** The start time of a process that could not read its own. */
const UNKNOWN_START = "";

let self: ProcessId | undefined;

/** The id has twelve digits because it is also the start of the numeric mark in `platform/proc.ts`. */
export const newMarkId = (): string => String(Math.floor(1e11 + Math.random() * 9e11));

export function thisProcess(): ProcessId {
  if (self) return self;
  const state = platform.processes.stateOf(process.pid);
  const started = state.type === "running" ? state.started : UNKNOWN_START;
  self = { id: newMarkId(), ...platform.processes.system(), pid: process.pid, started };
  return self;
}

/** False inside a sandbox on macOS. */
export const canSeeProcesses = (): boolean => thisProcess().started !== UNKNOWN_START;

/** Null when the process is on another system or cannot be seen, so that only its lease can tell. */
export function isAlive(runner: ProcessId): boolean | null {
  const here = thisProcess();
  if (runner.id === here.id) return true;
  if (!canSeeProcesses() || !platform.processes.isSameSystem(runner, here)) return null;
  if (runner.boot !== here.boot) return false;
  const state = platform.processes.stateOf(runner.pid);
  if (state.type === "ended") return false;
  return state.type === "unknown" || runner.started === UNKNOWN_START ? null : state.started === runner.started;
}

/** For a lock with no lease. A process that cannot see any other must assume that the holder is there. */
export const mayBeAlive = (holder: ProcessId): boolean => isAlive(holder) ?? !canSeeProcesses();
