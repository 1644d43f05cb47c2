// What the process table says, read from /proc without any of LoopX's own code.
import { readdirSync } from "node:fs";
import { attempt, procFile, procLink } from "./proc.cjs";

function processesWhere(isWanted) {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name) && isWanted(name))
    .map((pid) => ({ pid: Number(pid), command: procFile(pid, "cmdline").replaceAll("\0", " ").trim() }));
}

/** Every live process that works in this folder or below it, whatever it did to its session and its environment. */
export const processesIn = (folder) => processesWhere((pid) => `${procLink(pid, "cwd")}/`.startsWith(`${folder}/`));

export const childrenOf = (parent) => processesWhere((pid) => procFile(pid, "status").includes(`PPid:\t${parent}\n`));

export function send(pid, signal) {
  attempt(() => process.kill(pid, signal));
}

/** For the end of a test that may have failed. Only what the test started works in its scratch folder. */
export function endProcessesIn(folder) {
  for (const { pid } of processesIn(folder)) send(pid, "SIGKILL");
}
