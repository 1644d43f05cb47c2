import * as v from "valibot";
import { Refusal } from "../../kernel/refusal.ts";
import { someOf } from "../../kernel/text.ts";
import {
  anyText,
  between,
  choice,
  command,
  count,
  duration,
  id,
  optional,
  repeated,
  required,
  text,
  toggle,
} from "../../operations/fields.ts";
import { operation } from "../../operations/operation.ts";

const commands = () => import("./commands.ts");
const AT_ONCE = between(1, 1000);
const variable = v.pipe(id, v.regex(/^\w+$/, "must be the name of a variable, with no value"));

const TASK_FLAGS = {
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

const RUN_FLAGS = {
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

export type TaskInput = v.InferOutput<v.ObjectSchema<typeof TASK_FLAGS, undefined>>;
export type RunInput = v.InferOutput<v.ObjectSchema<typeof RUN_FLAGS, undefined>>;

export const benchmarkRun = operation({
  name: "benchmark run",
  summary: "Run an agent on benchmark tasks, alone or under the loop",
  example: "terminal-bench --agent claude --mode loop --output jobs/loop",
  callers: "owner",
  project: "optional",
  positional: ["path", "args"],
  input: RUN_FLAGS,
  plan: async (context, input) => (await commands()).planRun(context, input),
  run: async (context, input) => (await commands()).run(context, input),
});

export const benchmarkResume = operation({
  name: "benchmark resume",
  summary: "Run the trials that a job has not finished",
  example: "jobs/loop",
  callers: "owner",
  project: "optional",
  positional: ["dir"],
  input: {
    dir: required(text, "DIR", "The job's folder"),
    concurrency: optional(AT_ONCE, "N", "Trials at once (as before)"),
  },
  plan: async (context, { dir }) => (await commands()).planResume(context, dir),
  run: async (context, { dir, concurrency }) => (await commands()).resume(context, dir, concurrency),
});

export const benchmarkValidate = operation({
  name: "benchmark validate",
  summary: "Check that tasks can run, that their solutions score, and that doing nothing does not",
  example: "terminal-bench",
  callers: "owner",
  project: "optional",
  positional: ["path"],
  input: TASK_FLAGS,
  async plan(context, input) {
    const { tasks, env } = await (await commands()).configOf(context, { ...input, agent: "oracle" });
    return [
      `Run ${tasks.length === 1 ? "the task" : `each of ${tasks.length} tasks`} under ${env}, with its solution and with nothing done`,
    ];
  },
  run: async (context, input) => (await commands()).validate(context, input),
  shortfall({ tasks }) {
    const faults = tasks.flatMap(({ task, problems }) => (problems[0] ? `${task}: ${problems[0]}` : []));
    return faults.length > 0
      ? new Refusal("invalid_input", someOf(faults).replaceAll("., ", ". "), "Mend those tasks, or leave them out.")
      : null;
  },
});
