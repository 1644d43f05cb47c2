// Identifies this process to other runners, and tells whether another runner is alive.
import { basename } from "node:path";
import { parseDurationAsMs } from "../kernel/amounts.ts";
import { TIMING } from "../kernel/limits.ts";
import type { Runner } from "../kernel/records.ts";
import { UsageError } from "../kernel/refusal.ts";
import type { IsAlive } from "../ledger/abandoned.ts";
import { isAlive, thisProcess } from "../process/identity.ts";
import type { Project } from "./project.ts";

const SHORTEST_LEASE_MS = 3000;
const LONGEST_LEASE_MS = 300_000;

export function leaseMsIn({ LOOPX_RUNNER_LEASE: given }: NodeJS.ProcessEnv): number {
  const ms = given ? (parseDurationAsMs(given) ?? 0) : TIMING.runnerLeaseMs;
  if (ms >= SHORTEST_LEASE_MS && ms <= LONGEST_LEASE_MS) return ms;
  throw new UsageError("LOOPX_RUNNER_LEASE must be a duration from 3s to 5m.", "For example: LOOPX_RUNNER_LEASE=90s");
}

export function runnerOn({ machine, home }: Project, env: NodeJS.ProcessEnv): Runner {
  return { ...thisProcess(), machine, home: basename(home), lease_ms: leaseMsIn(env) };
}

/** Whether this project may end the runner's processes. A copy has the original's runners on record, and may not. */
export function isOwnRunner({ machine, home }: Project, runner: Runner): boolean {
  return runner.machine === machine && (runner.home ?? basename(home)) === basename(home);
}

/** To a copy of the project, the original's runners are gone. */
export function livenessOn(project: Project): IsAlive {
  return (runner) => (runner.machine === project.machine ? isOwnRunner(project, runner) && isAlive(runner) : null);
}
