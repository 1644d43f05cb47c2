// A host that a program gives the library as a function.
import { writeFileSync } from "node:fs";
import { TIMING } from "../kernel/limits.ts";
import type { AgentResult } from "../kernel/result.ts";
import { pause } from "../process/timers.ts";
import type { Host, HostResult } from "./host.ts";
import { headline } from "./lines.ts";

export interface HostTurn {
  brief: string;
  /** The folder to work in. It is not this process's working directory. */
  workspace: string;
  artifacts: string;
  /** What a command gets as `LOOPX_TODO`, `LOOPX_MODE` and so on. */
  variables: Record<string, string>;
  /** Aborts at a timeout, a stop or a limit. */
  signal: AbortSignal;
  log(line: string): void;
}

/** Returning nothing claims that the todo is done, and throwing fails the turn. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement must fit
export type HostFunction = (turn: HostTurn) => Promise<AgentResult | void> | AgentResult | void;

const FIX = "Run the goal from the program that has this function, and without --sandbox.";

export function functionHost(name: string, work: HostFunction): Host {
  return {
    name,
    program: null,
    isFunction: true,
    usageInResultFile: true,
    reportsCost: true,
    fixes: { missing: FIX, signed_out: FIX, denied: FIX },
    async run({ brief, workspace, artifacts, variables, signal, sandboxed, emit }) {
      if (sandboxed) return { ending: "missing", message: "A function cannot be put in a sandbox.", worked: false };
      const log = (line: string): void => {
        emit({ type: "output", text: `${line}\n` });
        emit({ type: "action", text: headline(line) });
      };
      const returned = new AbortController();
      const finishing = (async (): Promise<HostResult> => {
        try {
          const result = await work({ brief, workspace, artifacts, variables, signal, log });
          if (result) writeFileSync(variables.LOOPX_RESULT ?? "", JSON.stringify(result));
          return { ending: signal.aborted ? "failed" : "finished", message: null, worked: true };
        } catch (error) {
          return { ending: "failed", message: `The host threw: ${String(error)}`, worked: true };
        } finally {
          returned.abort();
        }
      })();
      // A function cannot be killed, so one that ignores its signal is left behind.
      await pause(2 ** 31 - 1, AbortSignal.any([signal, returned.signal]));
      await pause(TIMING.killGraceMs, returned.signal);
      return returned.signal.aborted
        ? finishing
        : { ending: "failed", message: "The host did not stop.", worked: true, stillAtWork: true };
    },
  };
}
