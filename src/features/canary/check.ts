// A check that was picked, and the command lines that run it.
import { shellWord } from "../../kernel/text.ts";

export interface Pick {
  /** For the shell. `{files}` stands for `args`. */
  run: string;
  /** Where it runs, from the repository's root. */
  folder: string;
  /** Paths from that folder. */
  args: string[];
  why: string;
  /** The changed files that it is there for. */
  covers: string[];
}

const FILES = /(["']?)\{files\}\1/g;
/** Linux takes 128 KB in one argument, and a shell's line is one. */
const BATCH_BYTES = 100_000;

export const takesFiles = (run: string): boolean => run.includes("{files}");

/** No name may pass for an option, or for pytest's and others' @file. */
const asWord = (path: string): string => shellWord(/^[-@+]/.test(path) ? `./${path}` : path);

/** As a person would type it. */
export function commandOf({ run, folder, args }: Pick): string {
  const command = run.replace(FILES, () => args.map(asWord).join(" "));
  return folder ? `cd ${asWord(folder)} && ${command}` : command;
}

/** The names are the shell's arguments, so they are never read as code, whatever quotes lie around `{files}`. */
export function linesOf({ run, args }: Pick): string[] {
  if (!takesFiles(run)) return [run];
  const batches = [""];
  let bytes = 0;
  for (const word of args.map(asWord)) {
    bytes += Buffer.byteLength(word) + 1;
    if (bytes > BATCH_BYTES) {
      batches.push("");
      bytes = Buffer.byteLength(word) + 1;
    }
    batches[batches.length - 1] += ` ${word}`;
  }
  return batches.map((words) => `set --${words}; ${run.replace(FILES, () => '"$@"')}`);
}
