// Mise keeps its tasks beside the versions of tools. Only the tasks that the check reaches are protected.
import picomatch from "picomatch/posix.js";
import { joinPath } from "../../command-line.ts";
import {
  dotted,
  entriesAt,
  type Key,
  stringsAt,
  stringsIn,
  type Table,
  tableOf,
  valueAt,
  valuesAsApproved,
} from "../tables.ts";
import {
  type File,
  filesAt,
  foldersUp,
  type Line,
  operandsOf,
  optionOf,
  type Part,
  type Project,
  type Runner,
  reached,
  withIncluded,
} from "./runner.ts";

const CONFIGS = [
  "mise",
  ".mise",
  "mise/config",
  ".mise/config",
  ".config/mise",
  ".config/mise/config",
  ".config/mise/mise",
  ".rtx",
];
const DROP_INS = ["mise", ".mise", ".config/mise"].map((folder) => `${folder}/conf.d/*.toml`);
const TASK_FOLDERS = ["mise-tasks", ".mise-tasks", "mise/tasks", ".mise/tasks", ".config/mise/tasks"];
/** These reach every task. */
const SHARED = dotted(
  "env env_file env_path dotenv vars settings task_config task_templates hooks include plugins alias tool_alias",
);
const WITH_VALUE = ["-C", "--cd", "-E", "--env", "-j", "--jobs", "-o", "--output", "-s", "--shell", "-t", "--tool"];
const OTHER_COMMANDS = /^(i|install|trust|use|ls|list|env|activate|reshim|settings|version|doctor|which|where)$/;
const PROSE = ["description", "hide"];

interface Task {
  name: string;
  /** The folder whose configuration defines it. */
  root: string;
  value: unknown;
}

/** A tool may change its version, but not come from a folder of the project. */
const localTools = (config: Table): Key[] =>
  entriesAt(config, "tools").flatMap(([name, tool]) =>
    /"path[:"]|"postinstall"/.test(JSON.stringify(tool)) ? [["tools", name]] : [],
  );

/** `top` leads to a file's tasks. */
function partOf(files: string[], top: Key, isReached: (name: string, isOwners: boolean) => boolean): Part {
  const keysOf = (approved: Table, proposed: Table): Key[] =>
    [...entriesAt(approved, ...top), ...entriesAt(proposed, ...top)].flatMap(([name, task]) => {
      const key = [...top, name];
      const [owners, agents] = [valueAt(approved, key), valueAt(proposed, key)];
      if (![name, ...stringsAt(task, "alias")].some((each) => isReached(each, owners !== undefined))) return [];
      if (![owners, agents].every((each) => typeof each === "object" && !Array.isArray(each))) return [key];
      return entriesAt(task).flatMap(([field]) => (PROSE.includes(field) ? [] : [[...key, field]]));
    });
  return {
    files,
    asApproved: (path, texts, isSame) =>
      valuesAsApproved(
        path,
        texts,
        (approved, proposed) => [
          ...keysOf(approved, proposed),
          ...(top.length > 0 ? [...SHARED, ...localTools(proposed)] : []),
        ],
        isSame,
      ),
  };
}

/** The owner's configuration in one folder. */
async function configIn(root: string, environments: string[], project: Project) {
  const inRoot = (path: string): string => joinPath(root, path);
  const names = CONFIGS.flatMap((name) =>
    ["", ".local", ...environments.map((each) => `.${each}`)].map((kind) => `${name}${kind}.toml`),
  );
  const includedBy = ({ path, text }: File): string[] =>
    stringsAt(tableOf(path, text), "include").map((each) => joinPath(path, `../${each}`));
  const { files, paths } = await withIncluded(await filesAt(names.map(inRoot), project), includedBy, project);
  const configs = files.map(({ path, text }) => tableOf(path, text));
  const included = configs.flatMap((config) => stringsAt(config, "task_config", "includes")).map(inRoot);
  const lists = included.filter((path) => path.endsWith(".toml"));
  const tables = [
    ...configs.map(({ tasks }) => tasks),
    ...(await filesAt(lists, project)).map(({ path, text }) => tableOf(path, text)),
  ];
  const taskFolders = [...TASK_FOLDERS.map(inRoot), ...included.filter((path) => !lists.includes(path))];
  return {
    root,
    configs: [...paths, ...[...CONFIGS.map((name) => `${name}{,.*}.toml`), ...DROP_INS].map(inRoot)],
    lists: [...lists, ...taskFolders.map((folder) => `${folder}/**/*.toml`)],
    taskFolders,
    // Files that set variables for every task.
    loaded: [
      ".miserc.toml",
      ...configs.flatMap((config) => ["file", "source"].flatMap((kind) => stringsAt(config, "env", "_", kind))),
    ].map(inRoot),
    tasks: tables.flatMap((table) => entriesAt(table).map(([name, value]): Task => ({ name, root, value }))),
  };
}

function linesOf({ root, value }: Task): Line[] {
  const plain = (text: string): string => text.replace(/\{\{\s*(config_root|cwd)\s*\}\}/g, ".");
  const folder = joinPath(root, plain(stringsAt(value, "dir")[0] ?? ""));
  const run = typeof value === "string" || Array.isArray(value) ? value : valueAt(value, ["run"]);
  return [run].flat().flatMap((step) => {
    const text =
      typeof step === "string"
        ? plain(step)
        : stringsIn(step)
            .map((name) => `mise run ${name}`)
            .join("\n");
    return text ? [{ text, folder }] : [];
  });
}

export const mise: Runner = async ({ folder: start, args }, project) => {
  const [verb = "", ...rest] = operandsOf(args, ...WITH_VALUE);
  if (verb === "" || OTHER_COMMANDS.test(verb)) return {};
  const folder = joinPath(start, optionOf(args, "-C", "--cd")[0] ?? "");
  const environments = [...optionOf(args, "-E", "--env"), "ci", "test"];
  const levels = await Promise.all(foldersUp(folder).map((root) => configIn(root, environments, project)));
  const tasks = levels.flatMap((level) => level.tasks);
  const tasksNamed = (pattern: string): Task[] =>
    tasks.filter(({ name, value }) =>
      [name, ...stringsAt(value, "alias")].some(
        (each) => each === pattern || (pattern.includes("*") && picomatch.isMatch(each, pattern)),
      ),
    );

  const runsCommand = /^(x|exec)$/.test(verb);
  const given = /^(r|run|tasks)$/.test(verb) ? rest.filter((word) => word !== "run") : [verb, ...rest];
  const wanted = runsCommand ? [] : [given[0] ?? "default", ...given.filter((_, at) => given[at - 1] === ":::")];
  const needsOf = (pattern: string): string[] =>
    tasksNamed(pattern).flatMap(({ name, value }) =>
      [name, ...["depends", "depends_post"].flatMap((field) => stringsAt(value, field))].map(
        (need) => need.split(" ")[0] ?? "",
      ),
    );
  const names = reached(wanted, needsOf);
  const run = [...new Set(names.flatMap(tasksNamed))];

  // A task that is a file is named by its path, without the extension.
  const stems = levels.flatMap(({ root, taskFolders }) =>
    taskFolders.flatMap((each) => names.map((name) => ({ root, stem: `${each}/${name.replaceAll(":", "/")}` }))),
  );
  const scripts = await Promise.all(
    stems.map(async ({ root, stem }) => ({
      root,
      files: await filesAt([stem, `${stem}.sh`, `${stem}/_default`], project),
    })),
  );
  const scriptLines = scripts.flatMap(({ root, files }) =>
    files.map(({ text }) => {
      const needs = /^#\s*\[?MISE\]? depends\s*=(.*)/m.exec(text)?.[1]?.match(/[\w:*.-]+/g) ?? [];
      return { text: [text, ...needs.map((name) => `mise run ${name}`)].join("\n"), folder: root };
    }),
  );
  // Where a task is defined in a file that was not read, any of the owner's may be one that it needs.
  const isLost = wanted.length > 0 && run.length === 0 && scriptLines.length === 0;
  const isReached = (name: string, isOwners: boolean): boolean => names.includes(name) || (isLost && isOwners);
  const command = args.includes("--")
    ? args.slice(args.indexOf("--") + 1).map((word) => `'${word}'`)
    : optionOf(args, "-c", "--command");
  return {
    settings: [
      ...levels.flatMap(({ loaded }) => loaded),
      ...stems.flatMap(({ stem }) => [stem, `${stem}.*`, `${stem}/_default*`]),
    ],
    parts: [
      partOf(
        levels.flatMap(({ configs }) => configs),
        ["tasks"],
        isReached,
      ),
      partOf(
        levels.flatMap(({ lists }) => lists),
        [],
        isReached,
      ),
    ],
    scripts: run.flatMap(({ root, value }) => stringsAt(value, "file").map((file) => joinPath(root, file))),
    lines: [...run.flatMap(linesOf), ...scriptLines, ...(runsCommand ? [{ text: command.join(" "), folder }] : [])],
  };
};
