// Starts the readers for one run of a check, and puts their findings together.

import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ifPossible } from "../../kernel/if-possible.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { oneLine, plain } from "../../kernel/text.ts";
import { removeFolder } from "../../process/files.ts";
import type { Reading, ReadingRequest, Report } from "./contract.ts";
import { readHooked } from "./hooked.ts";
import { type Addition, SETTINGS_FILE, type Settings } from "./hooks/protocol.ts";
import { readJunit } from "./junit.ts";
import { splitLines } from "./lines.ts";
import { type Findings, type Listener, type Reader, type ReaderContext, Unreadable } from "./reader.ts";
import { scriptsOf } from "./scripts.ts";
import { tidier, withUniqueNames } from "./tidy.ts";

const BUILT_IN: Reader[] = [readHooked];

function variablesWith(additions: Addition[], env: NodeJS.ProcessEnv): Record<string, string> {
  const joined = ({ name, text, separator }: Addition): string =>
    (separator === ":" ? [text, env[name]] : [env[name], text]).filter(Boolean).join(separator);
  return Object.fromEntries(additions.map((addition) => [addition.name, joined(addition)]));
}

function startListeners(request: ReadingRequest): Listener[] {
  const { folder, root, command, directory, pastUnloadable } = request;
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

function interferenceOf(findings: Findings[]): Report["interference"] {
  const reached = (reach: Findings["reach"]): boolean => findings.some((found) => found.reach === reach);
  if (reached("broke")) return "likely";
  if (findings.some(({ tests }) => tests.some(({ status }) => status === "failed" || status === "unloadable")))
    return "no";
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
  const signs = [request.folder, ...additions.map(({ name }) => name).filter((name) => name !== "PATH")];
  const namesReading = (text: string): boolean => additions.length > 0 && signs.some((sign) => text.includes(sign));
  let isNamed = namesReading(request.command);

  const onOutput = splitLines(LIMITS.textBytes, (raw) => {
    // A hook's frame in the stack of an error is no sign that the hook caused it.
    isNamed ||= namesReading(raw) && !/^\s+at /.test(plain(raw));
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
    const run = tests.length > 0 ? { tests, stopped: findings.some(({ stopped }) => stopped) } : null;
    return { run, unread, interference };
  }

  return { variables: variablesWith(additions, request.env), onOutput, finish };
}
