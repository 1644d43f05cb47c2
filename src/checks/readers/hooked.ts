// Reads the runners that take a hook, which runs inside their process and writes a journal. The hooks are in hooks/.

import { copyFileSync, existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { isObject, tryParseJson } from "../../kernel/json.ts";
import { LIMITS } from "../../kernel/limits.ts";
import type { TestResult } from "../../kernel/tests/results.ts";
import { oneLine, shellWord } from "../../kernel/text.ts";
import { pathsIn } from "../../process/files.ts";
import { type Addition, JOURNAL_SUFFIX, LOADED_FILE, NODE_SHIMS, PRELOAD_FILE } from "./hooks/protocol.ts";
import { splitLines } from "./lines.ts";
import { type Findings, type Reader, type ReaderContext, Unreadable } from "./reader.ts";
import { ReportFiles } from "./report-files.ts";
import { addShims } from "./shim.ts";

/** These may start one of the project's scripts, where the others start its runner. */
const LAUNCHERS = ["uv", "poetry"];
const PYTHON_PROGRAMS = ["python", "python3", "pytest", "pytest-3", "coverage", ...LAUNCHERS];
const STATUSES: unknown[] = ["passed", "failed", "skipped", "unloadable", "errored"] satisfies TestResult["status"][];

/** A task that is replayed from one of these caches runs no tests, which would look as if they were lost. */
const CACHE_SWITCHES = { "turbo.json": "TURBO_FORCE", "turbo.jsonc": "TURBO_FORCE", "nx.json": "NX_SKIP_NX_CACHE" };

let hookFiles: string[] | undefined;

/**
 * A command such as `PYTHONPATH=src pytest` drops the hook from the variable, so a shim puts it back.
 * One such as `PYTHONPATH ?= src` would lose its default to the hook, so there only the shim adds it.
 */
function withShims(ctx: ReaderContext, addition: Addition, folder: string, programs: string[]): Addition[] {
  const { name, text, separator } = addition;
  const inScripts = (pattern: string): boolean => ctx.scripts().some((script) => new RegExp(pattern).test(script));
  const byShimOnly =
    !ctx.env[name] && inScripts(`\\b${name} *\\?=|\\{${name}:?[-=][^}]|(-[zn] "?\\$\\{?|\\bifn?def +)${name}\\b`);
  if (!byShimOnly && !inScripts(`\\b${name} *[:?]?=`)) return [addition];
  const word = shellWord(text);
  const value = separator === ":" ? `${word}"\${${name}:+:$${name}}"` : `"\${${name}:+$${name} }"${word}`;
  const code = `case $${name} in *${word}*) ;; *) ${name}=${value}; export ${name} ;; esac`;
  const shimmed = programs.filter((program) => !(byShimOnly && LAUNCHERS.includes(program)));
  return [{ ...addition, byShimOnly }, ...addShims(ctx, folder, shimmed, code)];
}

function installHooks(ctx: ReaderContext): Addition[] {
  const { folder, root, directory, env } = ctx;
  hookFiles ??= pathsIn(dirname(createRequire(import.meta.url).resolve("#test-hooks")));
  for (const file of hookFiles) copyFileSync(file, join(folder, basename(file)));
  const preload = `--require "${join(folder, PRELOAD_FILE).replace(/["\\]/g, "\\$&")}"`;
  const caches = Object.entries(CACHE_SWITCHES).filter(
    ([file, name]) => env[name] === undefined && [root, directory].some((place) => existsSync(join(place, file))),
  );
  return [
    ...withShims(ctx, { name: "NODE_OPTIONS", text: preload, separator: " " }, NODE_SHIMS, ["node"]),
    ...withShims(ctx, { name: "PYTHONPATH", text: folder, separator: ":" }, "python-bin", PYTHON_PROGRAMS),
    ...caches.map(([, name]): Addition => ({ name, text: "true", separator: " " })),
  ];
}

function isResult(value: unknown): value is TestResult {
  if (!isObject(value)) return false;
  const { file, name, status, message } = value;
  return [file, name, message ?? ""].every((text) => typeof text === "string") && STATUSES.includes(status);
}

interface Journal {
  command: string;
  tests: TestResult[];
  stopped: boolean;
}

function readJournal(ctx: ReaderContext, files: ReportFiles, name: string): Journal {
  const journal: Journal = { command: "", tests: [], stopped: false };
  // A last line with no end is from a process that was killed, and is left out.
  const onText = splitLines(LIMITS.eventLineChars, (line) => {
    const parsed = tryParseJson(line);
    const { test, command, stopped, fault } = isObject(parsed) ? parsed : ({} as Record<string, unknown>);
    if (isResult(test)) journal.tests.push(ctx.tidy(test));
    else if (typeof command === "string") journal.command = command.replaceAll(ctx.root, "");
    else if (stopped === true) journal.stopped = true;
    else if (typeof fault !== "string") throw new Unreadable("The test runner's results are damaged.");
    else throw new Unreadable(`The hook that reads the test runner failed: ${oneLine(ctx.redact(fault), 200)}.`);
  });
  files.read(join(ctx.folder, name), "The test runner's report", onText);
  return journal;
}

function readJournals(ctx: ReaderContext): Findings {
  const names = readdirSync(ctx.folder).sort();
  const files = new ReportFiles();
  const journals = names.filter((name) => name.endsWith(JOURNAL_SUFFIX)).map((name) => readJournal(ctx, files, name));
  // Runners that work side by side start in any order. Only those with the same command stay in the order of time.
  journals.sort((a, b) => Number(a.command > b.command) - Number(a.command < b.command));
  return {
    tests: journals.flatMap(({ tests }) => tests),
    stopped: journals.some(({ stopped }) => stopped),
    reach: journals.length > 0 ? "ran" : names.includes(LOADED_FILE) ? "loaded" : "none",
  };
}

export const readHooked: Reader = (ctx) => ({ additions: installHooks(ctx), finish: () => readJournals(ctx) });
