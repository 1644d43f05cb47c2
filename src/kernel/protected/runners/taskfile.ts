// Task, whose file is Taskfile.yml.
import { joinPath } from "../../command-line.ts";
import { entriesAt, stringsAt, valueAt } from "../tables.ts";
import { type File, filesAt, foldersUp, operandsOf, optionOf, type Runner, reached, withIncluded } from "./runner.ts";

const FILE = ["-t", "--taskfile"];
const FOLDER = ["-d", "--dir"];
const NAMES = ["", ".dist"].flatMap((kind) =>
  ["yml", "yaml"].flatMap((end) => ["T", "t"].map((t) => `${t}askfile${kind}.${end}`)),
);

const namesAt = (path: string): string[] =>
  /\.ya?ml$/.test(path) ? [path] : NAMES.map((name) => joinPath(path, name));
/** A step is a string, or a table with that string in `field`. */
const stepsAt = (task: unknown, list: string, field: string): string[] =>
  entriesAt(task, list).flatMap(([, step]) => (typeof step === "string" ? step : stringsAt(step, field)));
/** An included task is called with the name of its file in front. */
const ownName = (name: string): string => name.slice(name.lastIndexOf(":") + 1);

export const taskfile: Runner = async ({ folder: start, args }, project) => {
  const from = joinPath(start, optionOf(args, ...FOLDER)[0] ?? "");
  const named = optionOf(args, ...FILE).map((path) => joinPath(from, path));
  const usual = (named.length > 0 ? named : foldersUp(from)).flatMap(namesAt);
  const first = (await filesAt(usual, project)).slice(0, 1);
  const root = joinPath(first[0]?.path ?? "", "..");
  const tables: unknown[] = [];
  async function includedBy({ path, text }: File): Promise<string[]> {
    const table = await project.parseYaml(text).catch(() => null);
    tables.push(table);
    const included = stepsAt(table, "includes", "taskfile").flatMap(namesAt);
    return [...included, ...stringsAt(table, "dotenv")].map((name) => joinPath(path, `../${name}`));
  }
  const { paths } = await withIncluded(first, includedBy, project);

  const tasks = tables.flatMap((table) => entriesAt(table, "tasks"));
  const tasksNamed = (wanted: string): unknown[] =>
    tasks
      .filter(([name, task]) =>
        [name, ...stringsAt(task, "aliases")].some((each) => each === wanted || each === ownName(wanted)),
      )
      .map(([, task]) => (typeof task === "string" || Array.isArray(task) ? { cmds: [task].flat() } : task));
  const calls = (task: unknown): string[] => [
    ...stepsAt(task, "deps", "task"),
    ...entriesAt(task, "cmds").flatMap(([, step]) => stringsAt(step, "task")),
  ];
  const wanted = operandsOf(args, ...FILE, ...FOLDER).filter((word) => !word.includes("="));
  const run = reached(wanted.length > 0 ? wanted : ["default"], (name) => tasksNamed(name).flatMap(calls)).flatMap(
    tasksNamed,
  );
  const expand = (text: string): string =>
    text.replace(/\{\{\s*\.(\w+)\s*\}\}/g, (_, name) =>
      name.endsWith("_DIR")
        ? "."
        : (tables.map((table) => valueAt(table, ["vars", name])).find((value) => typeof value === "string") ??
          "$UNKNOWN"),
    );
  return {
    settings: [...usual, ...paths],
    lines: run.flatMap((task) =>
      [...stepsAt(task, "cmds", "cmd"), ...stringsAt(task, "cmd")].map((text) => ({
        text: expand(text),
        folder: joinPath(root, expand(stringsAt(task, "dir")[0] ?? "")),
      })),
    ),
  };
};
