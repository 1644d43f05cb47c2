import { spawnSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { ifPossible } from "../kernel/if-possible.ts";
import type { ProcessId } from "../kernel/records.ts";

export const HAS_PROC = process.platform === "linux";

export interface ProcessStat {
  pid: number;
  parent: number;
  session: number;
  /** Clock ticks after boot. */
  started: number;
}

/** Null for a process that has ended, including a zombie. */
export function readStat(pid: number): ProcessStat | null {
  const text = readProc(pid, "stat");
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  if (text === "" || fields[0] === "Z" || fields[0] === "X") return null;
  return { pid, parent: Number(fields[1]), session: Number(fields[3]), started: Number(fields[19]) };
}

/** Empty when the process is gone or is another user's. */
export function readProc(pid: number, file: string): string {
  return ifPossible(() => readFileSync(`/proc/${pid}/${file}`, "utf8")) ?? "";
}

/** For systems without /proc. */
export function ps(args: string[]): string {
  const env = { LC_ALL: "C", TZ: "UTC" };
  return spawnSync("/bin/ps", args, { encoding: "utf8", env, maxBuffer: 2 ** 28 }).stdout.trim();
}

function startOf(pid: number): string {
  return HAS_PROC ? String(readStat(pid)?.started ?? "") : ps(["-o", "lstart=", "-p", String(pid)]);
}

let self: ProcessId | undefined;

/** The id has twelve digits because it is also the start of the numeric mark in `process-tree.ts`. */
export const newMarkId = (): string => String(Math.floor(1e11 + Math.random() * 9e11));

export function thisProcess(): ProcessId {
  self ??= {
    id: newMarkId(),
    // Containers may share a host name and a folder, but not their pids.
    system: HAS_PROC ? `${hostname()} ${readlinkSync("/proc/self/ns/pid")}` : hostname(),
    boot: HAS_PROC ? readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim() : "",
    pid: process.pid,
    started: startOf(process.pid),
  };
  return self;
}

/** Null when the process is on another system, where only its lease can tell. */
export function isAlive(runner: ProcessId): boolean | null {
  const here = thisProcess();
  if (runner.system !== here.system) return null;
  return runner.boot === here.boot && startOf(runner.pid) === runner.started;
}
