// A check that was selected, and the command lines that run it.
import { shellWord } from "../../kernel/text.ts";

export interface SelectedCheck {
  /** A shell command, in which `{files}` stands for `args`. */
  run: string;
  /** The folder to run it in, relative to the repository's root. */
  folder: string;
  /** Paths relative to `folder`. */
  args: string[];
  why: string;
  /** The changed files that the check was selected for. */
  covers: string[];
}

const FILES = /(["']?)\{files\}\1/g;
/** Linux allows 128 KB in one argument, and a shell command is passed as one. */
const BATCH_BYTES = 100_000;

export const takesFiles = (run: string): boolean => run.includes("{files}");

/** Quotes a path so that it cannot be taken for an option, or for an @file as pytest has. */
const asWord = (path: string): string => shellWord(/^[-@+]/.test(path) ? `./${path}` : path);

/** Returns the command as a person would type it. */
export function commandOf({ run, folder, args }: SelectedCheck): string {
  const command = run.replace(FILES, () => args.map(asWord).join(" "));
  return folder ? `cd ${asWord(folder)} && ${command}` : command;
}

/** Passes the files as the shell's arguments, so they are never read as code, however `{files}` is quoted. */
export function linesOf({ run, args }: SelectedCheck): string[] {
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
