// Finds the text that a check may run, so that a reader can see how the project uses its runner.

import { lstatSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { filesRun, invocationsIn, isShellScript, packageScriptsRun } from "../../kernel/command-line.ts";
import { ifPossible } from "../../kernel/if-possible.ts";
import { isObject, tryParseJson } from "../../kernel/json.ts";
import { LIMITS } from "../../kernel/limits.ts";

const TASK_FILES = new Map([
  ["make", ["GNUmakefile", "makefile", "Makefile"]],
  ["just", ["justfile", "Justfile"]],
  ["task", ["Taskfile.yml", "Taskfile.yaml"]],
  ["mise", ["mise.toml", ".mise.toml"]],
]);
const MOST_SCRIPTS = 50;

/** The text of one of the project's files. It is empty for a link, a pipe, or a file that is too large. */
export function projectText(path: string): string {
  const stat = ifPossible(() => lstatSync(path, { throwIfNoEntry: false }));
  return (stat?.isFile() && stat.size <= LIMITS.resultBytes && ifPossible(() => readFileSync(path, "utf8"))) || "";
}

function packageScripts(path: string): string {
  const manifest = tryParseJson(projectText(path));
  return isObject(manifest) && isObject(manifest.scripts) ? Object.values(manifest.scripts).join("\n") : "";
}

/** The command, and each whole file that it leads to. That is more than it runs, since targets are not followed. */
export function scriptsOf(command: string, directory: string): string[] {
  const scripts = [{ text: command, folder: directory }];
  const seen = new Set<string>();
  for (const script of scripts) {
    for (const invocation of invocationsIn(script.text, script.folder)) {
      const { program, args } = invocation;
      const add = (folder: string, file: string, read = projectText): void => {
        const path = resolve(folder, file);
        const text = seen.has(path) || scripts.length >= MOST_SCRIPTS ? "" : read(path);
        seen.add(path);
        if (text && !text.includes("\0")) scripts.push({ text, folder });
      };
      const folder = resolve(invocation.folder, args.includes("-C") ? (args[args.indexOf("-C") + 1] ?? "") : "");
      for (const file of TASK_FILES.get(program) ?? []) add(folder, file);
      if (isShellScript(invocation) || program === "make") for (const file of filesRun(invocation)) add(folder, file);
      const run = packageScriptsRun(invocation);
      if (run) add(run.folder, "package.json", packageScripts);
    }
  }
  return scripts.map(({ text }) => text);
}
