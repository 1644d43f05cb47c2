import { plural, shellWord, someOf } from "../../kernel/text.ts";
import { lines, next, paint, paragraphs, section, table } from "../../presentation/layout.ts";
import type { JobOutcome, validate } from "./commands.ts";

const figure = (value: number | null): string => (value === null ? "-" : String(Number(value.toPrecision(3))));

/** Each sentence once, with the tasks that it is true of. */
function byTask(said: [task: string, sentence: string][]): string {
  const tasks = new Map<string, Set<string>>();
  for (const [task, sentence] of said) tasks.set(sentence, (tasks.get(sentence) ?? new Set()).add(task));
  return lines(...[...tasks].map(([sentence, names]) => `${someOf([...names], 3)}: ${sentence}`));
}

const warningsOf = (rows: { task: string; warnings: string[] }[]): string =>
  byTask(rows.flatMap(({ task, warnings }) => warnings.map((each): [string, string] => [task, each])));

export function showJob({ trials, errors, mean_reward, results, output, agent, mode, env }: JobOutcome): string {
  const mean =
    mean_reward === null
      ? "No trial was scored"
      : `Mean reward ${paint.bold(figure(mean_reward))} over ${plural(trials - errors, "scored trial")}`;
  return `\n${paragraphs(
    `${mean}${errors > 0 ? `, and ${paint.red(plural(errors, "error"))}` : ""} (${agent}, ${mode}, under ${env}).`,
    section("Errors", byTask(results.flatMap(({ task, error }) => (error ? [[task, error.message]] : [])))),
    section("Warnings", warningsOf(results)),
    next(`loopx benchmark report ${shellWord(output)}`),
  )}`;
}

export function showValidated({ tasks, env, logs }: Awaited<ReturnType<typeof validate>>): string {
  const rows = tasks.map(({ task, ok, oracle, nop, problems }) => [
    ok ? paint.green("ok") : paint.red("faulty"),
    task,
    figure(oracle),
    figure(nop),
    lines(...problems),
  ]);
  return `\n${paragraphs(
    table(rows, ["", "task", "oracle", "nop", ""]),
    section(`Warnings, under ${env}`, warningsOf(tasks)),
    logs ? `The trials' logs are in ${logs}` : next("loopx benchmark run --help"),
  )}`;
}
