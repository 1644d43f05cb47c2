// What LoopX needs to know about a program that runs a project's named tasks.
import type { Invocation } from "../../command-line.ts";
import type { Comparison } from "../comparison.ts";

export type Project = Pick<Comparison, "approved" | "parseYaml">;

/** Shell text, and the folder in which it starts. */
export interface Line {
  text: string;
  folder: string;
}

/** Files of which only a part is protected. */
export interface Part {
  /** Globs from the project's root. */
  files: string[];
  /** The proposed text with that part as approved. Lists of sources are the same if `isSame` says so. */
  asApproved(
    path: string,
    texts: [approved: string, proposed: string],
    isSame: (a: string, b: string) => boolean,
  ): string;
}

/** What one call of a runner depends on. The files need not exist, since adding one can matter as much. */
export interface Tasks {
  /** Globs of the files that define its tasks. */
  settings?: string[];
  parts?: Part[];
  /** Files that are tasks themselves. */
  scripts?: string[];
  /** Paths at which a new file would make a task seem done. */
  targets?: string[];
  lines?: Line[];
}

export type Runner = (invocation: Invocation, project: Project) => Tasks | Promise<Tasks>;

/** The values of an option, given as `-f x`, `-fx`, `--file x` or `--file=x`. */
export function optionOf(args: string[], ...flags: string[]): string[] {
  return args.flatMap((word, at) => {
    if (flags.includes(word)) return args[at + 1] ?? [];
    const prefix = flags
      .map((flag) => (flag.startsWith("--") ? `${flag}=` : flag))
      .find((each) => word.startsWith(each));
    return prefix ? word.slice(prefix.length) : [];
  });
}

/** The arguments that are neither options nor the values of these. */
export function operandsOf(args: string[], ...flags: string[]): string[] {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return own.filter((word, at) => !word.startsWith("-") && !flags.includes(own[at - 1] ?? ""));
}

/** The folder and those above it, the nearest first. Many runners look for their file in each. */
export function foldersUp(folder: string): string[] {
  const parts = folder.split("/").filter(Boolean);
  return [...parts.map((_, at) => parts.slice(0, parts.length - at).join("/")), ""];
}

/** The tasks with these names, and all that they need. */
export function reached(wanted: string[], needsOf: (name: string) => string[]): string[] {
  const names = new Set(wanted);
  for (const name of names) if (names.size < 1000) for (const need of needsOf(name)) names.add(need);
  return [...names];
}

export interface File {
  path: string;
  text: string;
}

/** Those of the paths that the approved commit has, in order. */
export async function filesAt(paths: string[], { approved }: Project): Promise<File[]> {
  const texts = await Promise.all(paths.map(approved));
  return paths.flatMap((path, at) => (typeof texts[at] === "string" ? [{ path, text: texts[at] }] : []));
}

/** The files and all that they include. `paths` also has the names at which no file is. */
export async function withIncluded(
  first: File[],
  includedBy: (file: File, all: File[]) => string[] | Promise<string[]>,
  project: Project,
): Promise<{ files: File[]; paths: string[] }> {
  const files = [...first];
  const paths = new Set(files.map(({ path }) => path));
  for (const file of files) {
    const more = paths.size < 500 ? (await includedBy(file, files)).filter((path) => !paths.has(path)) : [];
    for (const path of more) paths.add(path);
    files.push(
      ...(await filesAt(
        more.filter((path) => !path.includes("*")),
        project,
      )),
    );
  }
  return { files, paths: [...paths] };
}
