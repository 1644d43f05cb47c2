// Finds the text that a check may run, so that a reader can see how the project uses its runner.

import { lstatSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { filesRun, invocationsIn, isShellScript, packageScriptsRun } from "../../kernel/command-line.ts";
import { ifPossible } from "../../kernel/if-possible.ts";
import { isObject, tryParseJson } from "../../kernel/json.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { findFiles } from "./find-files.ts";

const TASK_FILES = new Map([
  ["make", ["GNUmakefile", "makefile", "Makefile"]],
  ["just", ["justfile", "Justfile"]],
  ["task", ["Taskfile.yml", "Taskfile.yaml"]],
  ["mise", ["mise.toml", ".mise.toml"]],
]);
const MOST_SCRIPTS = 50;

/** The text of one of the project's files. It is empty for a link, a pipe, or a file that is too large. */
export function projectText(path: string, maxBytes: number = LIMITS.resultBytes): string {
  const stat = ifPossible(() => lstatSync(path, { throwIfNoEntry: false }));
  return (stat?.isFile() && stat.size <= maxBytes && ifPossible(() => readFileSync(path, "utf8"))) || "";
}

function packageScripts(path: string): string {
  const manifest = tryParseJson(projectText(path));
  return isObject(manifest) && isObject(manifest.scripts) ? Object.values(manifest.scripts).join("\n") : "";
}

/** The manifests of an npm, Yarn or pnpm workspace's packages. */
function membersOf(folder: string): string[] {
  const manifest = tryParseJson(projectText(join(folder, "package.json")));
  const listed = isObject(manifest) && Array.isArray(manifest.workspaces) ? manifest.workspaces : [];
  const pnpm = projectText(join(folder, "pnpm-workspace.yaml")).matchAll(/^ *- *["']?([\w.][^"'\s]*)/gm);
  const globs = [...listed, ...Array.from(pnpm, ([, glob]) => glob)].filter((glob) => !String(glob).startsWith("!"));
  return findFiles(
    folder,
    globs.map((glob) => `${glob}/package.json`),
  );
}

/** The command, and each whole file that it leads to. That is more than it runs, since targets are not followed. */
export function scriptsOf(command: string, directory: string): string[] {
  const scripts = [{ text: command, folder: directory }];
  const seen = new Set<string>();
  for (const script of scripts) {
    for (const invocation of invocationsIn(script.text, script.folder)) {
      const { program, args } = invocation;
      const add = (folder: string, file: string, read: (path: string) => string = projectText): void => {
        const path = resolve(folder, file);
        const text = seen.has(path) || scripts.length >= MOST_SCRIPTS ? "" : read(path);
        seen.add(path);
        if (text && !text.includes("\0")) scripts.push({ text, folder });
      };
      const folder = resolve(invocation.folder, args.includes("-C") ? (args[args.indexOf("-C") + 1] ?? "") : "");
      for (const file of TASK_FILES.get(program) ?? []) add(folder, file);
      if (isShellScript(invocation) || program === "make") for (const file of filesRun(invocation)) add(folder, file);
      const run = packageScriptsRun(invocation);
      if (!run || seen.has(resolve(run.folder, "package.json"))) continue;
      add(run.folder, "package.json", packageScripts);
      for (const manifest of membersOf(run.folder))
        add(join(run.folder, dirname(manifest)), "package.json", packageScripts);
    }
  }
  return scripts.map(({ text }) => text);
}
