// Starts the readers for one run of a check, and puts their findings together.

import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ifPossible } from "../../kernel/if-possible.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { isFailing } from "../../kernel/tests/observation.ts";
import { oneLine, plain } from "../../kernel/text.ts";
import { removeFolder } from "../../process/files.ts";
import { readCargo } from "./cargo.ts";
import type { Reading, ReadingRequest, Report } from "./contract.ts";
import { declaresTests } from "./declarations.ts";
import { readGo } from "./go.ts";
import { readHooked } from "./hooked.ts";
import { type Addition, SETTINGS_FILE, type Settings } from "./hooks/protocol.ts";
import { readJunit } from "./junit.ts";
import { splitLines } from "./lines.ts";
import { type Findings, type Listener, type Reader, type ReaderContext, Unreadable } from "./reader.ts";
import { scriptsOf } from "./scripts.ts";
import { tidier, withUniqueNames } from "./tidy.ts";

const BUILT_IN: Reader[] = [readHooked, readGo, readCargo];

function variablesWith(additions: Addition[], env: NodeJS.ProcessEnv): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const { name, text, separator } of additions.filter(({ byShimOnly }) => !byShimOnly)) {
    const value = variables[name] ?? env[name];
    variables[name] = (separator === ":" ? [text, value] : [value, text]).filter(Boolean).join(separator);
  }
  return variables;
}

function startListeners(request: ReadingRequest): Listener[] {
  const { folder, root, command, directory, pastUnloadable } = request;
  if (folder.includes(":"))
    throw new Unreadable(`Test results cannot be read, because ${folder} has a colon in its path.`);
  removeFolder(folder);
  mkdirSync(folder, { recursive: true });
  let scripts: string[] | undefined;
  const ctx: ReaderContext = {
    ...request,
    scripts: () => (scripts ??= scriptsOf(command, directory)),
    tidy: tidier([...new Set([root, realpathSync.native(root)])], request.redact),
  };
  const listeners = (request.reportGlobs.length > 0 ? [readJunit] : BUILT_IN).flatMap((reader) => reader(ctx) ?? []);
  const settings: Settings = { additions: listeners.flatMap(({ additions = [] }) => additions), pastUnloadable };
  writeFileSync(join(folder, SETTINGS_FILE), JSON.stringify(settings));
  return listeners;
}

/** Returns a test for text that names the readers' folder or one of their variables. */
function signOf(additions: Addition[], folder: string): (text: string) => boolean {
  if (additions.length === 0) return () => false;
  // A command that only sets a variable, as npm then prints it, does not depend on what was added.
  const names = additions.map(({ name }) => name).filter((name) => name !== "PATH");
  const variable = new RegExp(`\\b(${names.join("|")})\\b(?!=)`);
  // A hook's frame in the stack of an error is no sign that the hook caused it.
  return (text) => (text.includes(folder) || variable.test(text)) && !/^\s+(at |File ")/.test(plain(text));
}

function interferenceOf(findings: Findings[]): Report["interference"] {
  const reached = (reach: Findings["reach"]): boolean => findings.some((found) => found.reach === reach);
  if (reached("broke")) return "likely";
  if (findings.some(({ tests }) => tests.some(isFailing))) return "no";
  return reached("ran") ? "likely" : reached("loaded") ? "possible" : "no";
}

export function startReaders(request: ReadingRequest): Reading {
  let listeners: Listener[] = [];
  let unread: string | null = null;
  const giveUp = (error: unknown): void => {
    const reason = error instanceof Unreadable ? error.message : `The test results could not be read: ${error}.`;
    unread ??= oneLine(request.redact(plain(reason)), LIMITS.testMessageBytes);
  };
  try {
    listeners = startListeners(request);
  } catch (error) {
    giveUp(error);
  }
  const additions = listeners.flatMap((listener) => listener.additions ?? []);
  const namesReading = signOf(additions, request.folder);
  let isNamed = namesReading(request.command);

  const onOutput = splitLines(LIMITS.textBytes, (raw) => {
    isNamed ||= namesReading(raw);
    if (unread !== null) return;
    try {
      let line: string | undefined;
      for (const listener of listeners) {
        if (!listener.onLine) continue;
        line ??= plain(raw);
        listener.onLine(line);
      }
    } catch (error) {
      giveUp(error);
    }
  });

  async function finish(passed: boolean): Promise<Report> {
    onOutput("\n");
    const findings: Findings[] = [];
    try {
      for (const listener of listeners) findings.push(await listener.finish());
    } catch (error) {
      giveUp(error);
    }
    ifPossible(() => removeFolder(request.folder));
    const isSuspect = isNamed || (unread !== null && additions.length > 0);
    const interference = passed ? "no" : isSuspect ? "likely" : interferenceOf(findings);
    const tests = unread === null ? withUniqueNames(findings.flatMap((found) => found.tests)) : [];
    for (const test of tests)
      if (test.status === "unloadable" && declaresTests(join(request.root, test.file))) test.declares_tests = true;
    const run = tests.length > 0 ? { tests, stopped: findings.some(({ stopped }) => stopped) } : null;
    return { run, unread, interference };
  }

  return { variables: variablesWith(additions, request.env), onOutput, finish };
}
