// Python's task runners. Most of their files are protected by name, and pyproject.toml by its keys.
import { joinPath } from "../../command-line.ts";
import { entriesAt, stringsAt, stringsIn, tableOf, valueAt } from "../tables.ts";
import { filesAt, operandsOf, optionOf, type Runner, reached } from "./runner.ts";

export const tox: Runner = async ({ folder, args }, project) => {
  const named = optionOf(args, "-c", "--conf").map((path) => joinPath(folder, path));
  const files = await filesAt(
    [...named, ...["tox.ini", "tox.toml", "pyproject.toml"].map((name) => joinPath(folder, name))],
    project,
  );
  const commands = files.flatMap(({ path, text }) => {
    if (!path.endsWith(".toml")) return text.match(/(?<=^commands\w* *=).*(\n[ \t].*)*/gm) ?? [];
    const table = tableOf(path, text);
    const config = valueAt(table, ["tool", "tox"]) ?? table;
    const environments = [valueAt(config, ["env_run_base"]), ...entriesAt(config, "env").map(([, each]) => each)];
    return environments.flatMap((each) => entriesAt(each, "commands").map(([, words]) => stringsIn(words).join(" ")));
  });
  const expand = (text: string): string =>
    text
      .replace(/\{tox_?(inidir|root)\}/g, ".")
      .replace(/\{env_?python\}/g, "python")
      .replace(/\{posargs:?(.*?)\}/g, "$1");
  return { settings: named, lines: commands.map((text) => ({ text: expand(text), folder })) };
};

/** The commands that a Python file gives to `run` as plain strings. */
const commandsIn = (source: string): string[] =>
  [...source.matchAll(/\.run\(((?:\s*(?:"[^"\n]*"|'[^'\n]*'),?)+)/g)].map(([, words = ""]) =>
    words
      .replace(/["'],\s*["']/g, " ")
      .trim()
      .replace(/^["']|["'],?$/g, ""),
  );

export const nox: Runner = async ({ folder, args }, project) => {
  const path = joinPath(folder, optionOf(args, "-f", "--noxfile")[0] ?? "noxfile.py");
  return {
    settings: [path],
    lines: commandsIn((await project.approved(path)) ?? "").map((text) => ({ text, folder })),
  };
};

/** `tasks.py` is protected only here, since elsewhere it is the project's own code, as for Celery. */
export const invoke: Runner = async ({ folder, args }, project) => {
  const module = joinPath(folder, optionOf(args, "-c", "--collection")[0] ?? "tasks");
  const files = await filesAt([`${module}.py`, `${module}/__init__.py`], project);
  return {
    settings: [`${module}.py`, `${module}/**/*.py`, joinPath(folder, "invoke.{yaml,yml,json,py}")],
    lines: files.flatMap(({ text }) => commandsIn(text)).map((text) => ({ text, folder })),
  };
};

export const poe: Runner = async ({ folder, args }, project) => {
  const inFolder = (name: string): string => joinPath(folder, name);
  const files = await filesAt(["pyproject.toml", "poe_tasks.toml", "poe_tasks.json"].map(inFolder), project);
  const configOf = ({ path, text }: { path: string; text: string }): unknown =>
    valueAt(tableOf(path, text), ["tool", "poe"]) ?? tableOf(path, text);
  const included = files
    .flatMap((file) => [...stringsAt(configOf(file), "include"), ...stringsAt(configOf(file), "envfile")])
    .filter((name) => /\.\w+$/.test(name))
    .map(inFolder);
  const configs = [...files, ...(await filesAt(included, project))].map(configOf);
  // A task's strings are its commands, or the names of other tasks.
  const stringsOf = (name: string): string[] => configs.flatMap((config) => stringsAt(config, "tasks", name));
  return {
    settings: [inFolder("poe_tasks.{toml,yaml,json}"), ...included],
    lines: reached(operandsOf(args).slice(0, 1), stringsOf)
      .flatMap(stringsOf)
      .map((text) => ({ text, folder })),
  };
};
