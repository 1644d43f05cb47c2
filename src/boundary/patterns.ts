// Runs the project's own regular expressions, which may backtrack without end.
import { type Context, createContext, Script } from "node:vm";
import { LIMITS } from "../kernel/limits.ts";
import { Refusal } from "../kernel/refusal.ts";
import type { RuleHit } from "./rules/rule.ts";

export interface Pattern {
  name: string;
  /** It must have the `g` flag. */
  regex: RegExp;
}

let timed: { script: Script; context: Context } | undefined;

/** A script's timeout is the only thing that interrupts a match on this thread. */
function withinTimeout(work: () => void): void {
  timed ??= { script: new Script("work()"), context: createContext() };
  timed.context.work = work;
  timed.script.runInContext(timed.context, { timeout: LIMITS.patternTimeoutMs });
}

export function matchPatterns(patterns: Pattern[], text: string, file: string): RuleHit[] {
  const hits: RuleHit[] = [];
  for (const { name: rule, regex } of patterns) {
    try {
      withinTimeout(() => {
        // The pattern's name stays out of redacted text, because a pattern is often named after what it hides.
        for (const { 0: value, index: at } of text.matchAll(regex))
          if (value) hits.push({ rule, name: "project pattern", value, at });
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      throw new Refusal(
        "invalid_input",
        `The pattern "${rule}" in loopx.toml took over ${LIMITS.patternTimeoutMs / 1000} s on ${file}, so the scan stopped.`,
        "Start it with fixed text, bound its repeats ({1,40} for +), and put no repeat inside another.",
      );
    }
  }
  return hits;
}
