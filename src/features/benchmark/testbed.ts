// Copies a task's files and scripts into an environment, and runs them under a time limit.

import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { isIn } from "../../kernel/paths.ts";
import { shellWord } from "../../kernel/text.ts";
import { replaceFile } from "../../process/files.ts";
import type { Command } from "../../process/launch.ts";
import { Stopwatch } from "../../process/timers.ts";
import { type Environment, type ExecOptions, taskError } from "./environments/environment.ts";
import { readText } from "./environments/files.ts";
import type { TaskScript } from "./task.ts";

export interface TrialScope {
  /** The job's id and the trial's number. The ids of its environments start with it. */
  id: string;
  /** A folder on this machine that is removed when the trial ends. */
  scratch: string;
  /** The real paths of the folders that hold the job's tasks. */
  taskFolders: string[];
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
  /** Makes a log that takes any amount of output, and saves its start and its end with secrets redacted. */
  log(file: string): { write(text: string): void; save(): void };
}

/** A trial, in one of its environments. */
export interface Testbed {
  scope: TrialScope;
  environment: Environment;
}

/** Runs the work with a signal that aborts after `ms`. Throws on Ctrl-C. */
export async function withLimit<T>({ signal }: TrialScope, ms: number, work: (signal: AbortSignal) => Promise<T>) {
  const limit = new Stopwatch(ms);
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
export async function copyTaskFiles({ scope, environment }: Testbed, from: string, to: string): Promise<void> {
  const { scratch, taskFolders } = scope;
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

/** Returns a command that runs the script by its #! line, or else under bash, even if it is not executable. */
export function scriptLine(from: string, path: string): string {
  const interpreter = /^#![ \t]*(.+)/.exec(readText(from))?.[1]?.trim().split(/\s+/).map(shellWord).join(" ");
  return `exec ${interpreter ?? '"$(command -v bash || echo sh)"'} ${shellWord(path)}`;
}

export async function runScript(testbed: Testbed, parcel: TaskScript, as: ExecOptions, output: Omit<Command, "run">) {
  const { scope, environment } = testbed;
  const { layers, to, script, env } = parcel;
  await environment.empty([to]);
  for (const layer of layers) await copyTaskFiles(testbed, layer, to);
  const from = layers.findLast((layer) => readdirSync(layer).includes(script)) ?? "";
  if (![from, ...scope.taskFolders].some((folder) => isIn(folder, realpathSync(join(from, script)))))
    throw taskError(`${to.slice(1)}/${script} is a link that leads out of the tasks' folder.`);
  const run = scriptLine(join(from, script), `${to}/${script}`);
  return environment.exec({ ...output, run }, { ...as, env });
}
