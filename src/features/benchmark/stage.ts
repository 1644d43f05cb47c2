// What every part of a trial has to hand.

import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { isIn } from "../../kernel/paths.ts";
import { shellWord } from "../../kernel/text.ts";
import type { Exit } from "../../process/exit.ts";
import { replaceFile } from "../../process/files.ts";
import { Stopwatch } from "../../process/timers.ts";
import { type Environment, type ExecOptions, TrialFault } from "./environments/environment.ts";
import type { Parcel } from "./task.ts";
import { readText } from "./text.ts";

export interface Stage {
  /** The trial's own folder of the machine's, which goes with it. */
  scratch: string;
  /** The real paths of the folders that hold the job's tasks. */
  taskFolders: string[];
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
  /** Holds any amount of output, and saves its two ends with no secret in them. */
  log(file: string): { write(text: string): void; save(): void };
}

/** The work's signal aborts at the limit too. Ctrl-C throws. */
export async function withLimit<T>(
  { signal }: Pick<Stage, "signal">,
  limitMs: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const limit = new Stopwatch(limitMs);
  const result = await work(AbortSignal.any([signal, limit.signal])).finally(() => limit.stop());
  signal.throwIfAborted();
  return result;
}

const linksIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isSymbolicLink() ? [path] : entry.isDirectory() ? linksIn(path) : [];
  });

/**
 * A link to what tasks share would dangle inside, so its target goes in. Any other stays a link, so that a task cannot
 * fetch the machine's files. Scripts that were saved on Windows go in as a shell can run them.
 */
export async function supply(
  { scratch, taskFolders }: Stage,
  environment: Environment,
  from: string,
  to: string,
): Promise<void> {
  await environment.copyIn(from, to);
  for (const link of linksIn(from).filter(existsSync)) {
    const target = realpathSync(link);
    if (!isIn(from, target) && taskFolders.some((folder) => isIn(folder, target)))
      await environment.copyIn(target, `${to}/${relative(from, link)}`);
  }
  for (const file of readdirSync(from, { withFileTypes: true })) {
    if (!file.isFile() || !file.name.endsWith(".sh")) continue;
    const path = join(from, file.name);
    if (!/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff|[^\n]*\r)/.test(readFileSync(path, "latin1"))) continue;
    replaceFile(join(scratch, "script"), readText(path), undefined, 0o755);
    await environment.copyIn(join(scratch, "script"), `${to}/${file.name}`);
  }
}

/** By its first line, and else under bash, whether or not it may be executed. */
export function scriptLine(from: string, path: string): string {
  const interpreter = /^#![ \t]*(.+)/.exec(readText(from))?.[1]?.trim().split(/\s+/).map(shellWord).join(" ");
  return `exec ${interpreter ?? '"$(command -v bash || echo sh)"'} ${shellWord(path)}`;
}

export async function runParcel(
  stage: Stage,
  environment: Environment,
  { layers, to, script, env }: Parcel,
  execOptions: ExecOptions,
  signal: AbortSignal,
  onStdout: (text: string) => void,
): Promise<Exit> {
  await environment.empty([to]);
  for (const layer of layers) await supply(stage, environment, layer, to);
  const from = layers.findLast((layer) => readdirSync(layer).includes(script)) ?? "";
  if (![from, ...stage.taskFolders].some((folder) => isIn(folder, realpathSync(join(from, script)))))
    throw new TrialFault("TaskError", `${to.slice(1)}/${script} is a link that leads out of the tasks' folder.`);
  return environment.exec(
    { run: scriptLine(join(from, script), `${to}/${script}`), signal, onStdout },
    { ...execOptions, env },
  );
}
