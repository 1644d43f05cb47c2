import * as v from "valibot";
import {
  anyText,
  between,
  choice,
  command,
  count,
  duration,
  type FlagsOf,
  id,
  optional,
  repeated,
  required,
  text,
  toggle,
} from "../../operations/fields.ts";

export const AT_ONCE = between(1, 1000);

const variable = v.pipe(id, v.regex(/^\w+$/, "must be the name of a variable, with no value"));

export const TASK_FLAGS = {
  path: optional(text, "PATH", "A task's folder, or a folder of them (LoopX's own five)"),
  env: optional(
    choice(["compose", "bubblewrap"]),
    "compose|bubblewrap",
    "Where tasks run (compose, if Docker runs here)",
  ),
  skills: toggle("Supply each task's skills"),
  concurrency: required(v.optional(AT_ONCE, 4), "N", "Trials at once (4)"),
  allow_env: repeated(variable, "NAME", "A variable of yours that the agent gets, and that a task may ask for"),
};

export const RUN_FLAGS = {
  ...TASK_FLAGS,
  agent: required(id, "AGENT", "A host such as claude; oracle, the task's own solution; or nop, which does nothing"),
  output: required(text, "DIR", "A new folder for the results"),
  command: optional(text, "CMD", "The command line for shell or acp; for another host, the path of its program"),
  model: optional(id, "MODEL", "The model for the host to use"),
  mode: optional(choice(["plain", "loop"]), "plain|loop", "One run of the agent, or turns under LoopX (plain)"),
  attempts: optional(between(1, 1000), "N", "Trials of each task (1)"),
  timeout: optional(duration.positive, "DURATION", "The agent's time, in place of each task's own"),
  max_tokens: optional(count.positive, "N", "Limit on a trial's tokens, such as 2M"),
  max_turns: optional(count.positive, "N", "In a loop: limit on a step's turns (50)"),
  check: optional(command, "CMD", "In a loop: the command that proves the work"),
  mount: repeated(text, "PATH", "A file or folder of yours that can be read inside, at the same path"),
  args: repeated(anyText, "HOST ARGS", "After --, arguments passed on to the host"),
};

export type TaskInput = FlagsOf<typeof TASK_FLAGS>;
export type RunInput = FlagsOf<typeof RUN_FLAGS>;
