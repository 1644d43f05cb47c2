// Reads Vitest's own state as its process exits. A `--reporter` flag would replace the reporters that the project set.

import { readFileSync, realpathSync } from "node:fs";
import Module from "node:module";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { claimProcess, describeError, guarded, record, recordStop } from "./journal.ts";
import { removePatches } from "./patch.ts";
import type { Settings } from "./protocol.ts";

interface Task {
  name: string;
  mode: string;
  tasks?: Task[];
  result?: { state: string; errors?: { diff?: string }[] };
}

interface Configured {
  config: { bail?: number };
}

interface Vitest extends Configured {
  projects?: Configured[];
  state: { getFiles(): (Task & { filepath: string; projectName?: string })[] };
}

type Method = (this: { ctx?: Vitest }, ...args: unknown[]) => unknown;
type Class = { prototype: Record<string, Method | undefined> };

interface Exports {
  BaseSequencer?: Class;
  ReportersMap?: Record<string, Class>;
}

function messageOf({ result }: Task): string {
  return (result?.errors ?? []).map((error) => `${describeError(error)}\n${error.diff ?? ""}`).join("\n");
}

/** Returns the number of failures. A test that never finished is left out. */
function recordTask(file: string, titles: string[], task: Task): number {
  const { tasks, mode, result } = task;
  const state = result?.state ?? mode;
  if (tasks) {
    const failures = tasks.reduce((sum, child) => sum + recordTask(file, [...titles, child.name], child), 0);
    // A suite has errors of its own when one of its hooks fails.
    if (state === "fail" && result?.errors?.length) record(file, titles, "errored", messageOf(task));
    return failures;
  }
  if (state === "fail") record(file, titles, "failed", messageOf(task));
  else if (state === "pass") record(file, titles, "passed");
  else if (state === "skip" || state === "todo") record(file, titles, "skipped");
  return Number(state === "fail");
}

function recordAll({ state, config }: Vitest): void {
  let failures = 0;
  for (const file of state.getFiles()) {
    const { filepath, projectName, tasks, result } = file;
    if (result?.state === "fail" && !tasks?.length) record(filepath, [], "unloadable", messageOf(file));
    else failures += recordTask(filepath, projectName ? [projectName] : [], file);
  }
  if (config.bail && failures >= config.bail) recordStop();
}

/** Vitest exports no way to its instance, but hands it to its sequencer and its reporters. A project may replace either. */
async function catchInstance(home: string, onFound: (vitest: Vitest) => void): Promise<void> {
  const { exports } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
  const load = (name: string): Promise<Exports> => {
    const target: string | undefined = exports[name]?.default ?? exports[name]?.import;
    return target ? import(pathToFileURL(join(home, target)).href) : Promise.resolve({});
  };
  const spy = (owner: Class | undefined, name: string): void => {
    const original = owner?.prototype[name];
    if (!owner || !original) return;
    owner.prototype[name] = function (...args) {
      const result = original.apply(this, args);
      guarded(() => this.ctx && onFound(this.ctx));
      return result;
    };
  };
  const { BaseSequencer, ReportersMap } = await load("./node");
  spy(BaseSequencer, "sort");
  const reporters = ReportersMap ?? (await load("./reporters")).ReportersMap ?? {};
  for (const reporter of Object.values(reporters)) spy(reporter, "onInit");
}

function read(home: string, { pastUnloadable }: Settings): void {
  let instance: Vitest | undefined;
  const onFound = (vitest: Vitest): void => {
    instance ??= vitest;
    if (pastUnloadable) for (const { config } of [vitest, ...(vitest.projects ?? [])]) config.bail = 0;
  };
  process.on("exit", () => guarded(() => instance && recordAll(instance)));
  // Vitest's command starts only once the classes are patched.
  const { runMain } = Module;
  Module.runMain = (...args) => {
    Module.runMain = runMain;
    const startVitest = (): void => void setImmediate(() => runMain(...args));
    catchInstance(home, onFound).then(startVitest, startVitest);
  };
}

export function hookVitest(): void {
  const program = process.argv[1] ?? "";
  // Under Yarn's Plug'n'Play, nothing can be imported before the main module.
  if (!/^vitest(\.mjs)?$/.test(basename(program)) || process.versions.pnp) return;
  const home = /^(.*\/vitest)\/vitest\.mjs$/.exec(realpathSync(program))?.[1];
  const settings = home && claimProcess();
  if (!settings) return;
  removePatches();
  read(home, settings);
}
