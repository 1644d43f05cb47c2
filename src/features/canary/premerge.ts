// Runs the selected checks and the boundary scan, in the caller's own working tree.

import { lstatSync } from "node:fs";
import { join } from "node:path";
import { repositoryAt } from "../../boundary/check.ts";
import { FileScanner, type ScanResult } from "../../boundary/file-scanner.ts";
import { shownPath } from "../../boundary/findings.ts";
import { loadScanConfig, redactFindings } from "../../boundary/scan.ts";
import { GitReader } from "../../git/reader.ts";
import { REPOSITORY_VARIABLES, without } from "../../git/variables.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { excerpt, plain, plural, someOf } from "../../kernel/text.ts";
import { folderOf } from "../../operations/boundary.ts";
import type { Context } from "../../operations/operation.ts";
import { launch } from "../../process/launch.ts";
import { Log } from "../../process/log.ts";
import { secretsOf } from "../../project/secrets.ts";
import { commandOf, linesOf, type SelectedCheck } from "./check.ts";
import { planCanary } from "./plan.ts";

export interface CheckRun {
  command: string;
  why: string;
  /** The changed files that the check was selected for. */
  files: string[];
  ok: boolean;
  /** Null if a signal ended the check. */
  exit_code: number | null;
  timed_out: boolean;
  duration_ms: number;
  /** What the check printed, if it failed. */
  output: string | null;
}

export interface Premerge extends ScanResult {
  base: string;
  changed: string[];
  inferred: boolean;
  checks: CheckRun[];
  uncovered: string[];
}

const OUTPUT_BYTES = 4000;

type Prepared = Awaited<ReturnType<typeof prepare>>;

async function prepare(context: Context, base: string | undefined) {
  if (context.caller.kind !== "owner" && !context.project.fromWorkspace) {
    const message = "An agent may run loopx canary premerge only from inside its workspace.";
    throw new Refusal("forbidden", message, "Run it there.");
  }
  // This refuses a remote agent, whose commands would run with the server's rights.
  const here = context.file(folderOf(context));
  const reader = new GitReader(repositoryAt(here, "canary premerge"), context.env);
  const config = { ...loadScanConfig(reader.root), secrets: secretsOf(context) };
  const shown = (text: string): string => shownPath(text, config);
  // A workspace has one branch, which starts at the goal's tip.
  const plan = await planCanary(reader, base ?? (context.project.fromWorkspace ? "HEAD" : undefined));
  return { reader, config, shown, ...plan };
}

export async function describe(context: Context, base: string | undefined): Promise<string[]> {
  const { changes, inferred, selected, uncovered, shown } = await prepare(context, base);
  return [
    `Scan the ${plural(changes.paths.length, "file")} changed since ${changes.base} for what is private`,
    ...selected.map(
      (check) => `Run ${commandOf(check)}\n  For ${someOf(check.covers)}: ${check.why}${inferred ? " (inferred)" : ""}`,
    ),
    ...(uncovered.length > 0 ? [`Run no check for ${uncovered.join(", ")}`] : []),
  ].map(shown);
}

async function scanChanges({ reader, changes, config }: Prepared, signal: AbortSignal) {
  const scanner = new FileScanner(signal);
  for (const file of changes.paths) {
    const path = join(reader.root, file);
    const kind = kindOf(path);
    if (kind) await scanner.addFile({ path, kind }, file, config);
  }
  await scanner.addBlobs(
    reader,
    changes.committed,
    config,
    "It is in the last commit, though not in the working file.",
  );
  await scanner.addBlobs(reader, changes.staged, config, "It is staged, though not in the working file.");
  return scanner.result();
}

/** Returns null for a deleted file and for a submodule. */
function kindOf(path: string): "file" | "link" | "unreadable" | null {
  try {
    const stat = lstatSync(path);
    return stat.isFile() ? "file" : stat.isSymbolicLink() ? "link" : null;
  } catch (error) {
    return ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "") ? null : "unreadable";
  }
}

async function runCheck(context: Context, { reader, config }: Prepared, check: SelectedCheck, timeoutMs: number) {
  const { env, signal } = context;
  const log = new Log((text) => redactFindings(plain(redactFindings(text, { ...config, patterns: [] })), config));
  const place = { cwd: join(reader.root, check.folder), env: without(env, REPOSITORY_VARIABLES) };
  const deadline = AbortSignal.timeout(Math.min(timeoutMs, 2 ** 31 - 1));
  const startedAt = performance.now();
  let code: number | null = 0;
  for (const run of linesOf(check)) {
    // CI=1 keeps a test runner out of watch mode.
    const command = { run, defaults: { CI: "1" }, signal: AbortSignal.any([signal, deadline]), onStdout: log.write };
    if (code === 0) ({ code } = await launch(command, place));
  }
  signal.throwIfAborted();
  return {
    ok: code === 0,
    exit_code: code,
    timed_out: code === null && deadline.aborted,
    duration_ms: Math.round(performance.now() - startedAt),
    output: code === 0 ? null : excerpt(log.text(), OUTPUT_BYTES),
  };
}

export async function premerge(context: Context, base: string | undefined, timeoutMs: number): Promise<Premerge> {
  const prepared = await prepare(context, base);
  const { shown, changes, inferred, selected, uncovered } = prepared;
  // The scan comes first, since a check may rewrite the files.
  const scan = await scanChanges(prepared, context.signal);
  const checks: CheckRun[] = [];
  for (const [at, check] of selected.entries()) {
    context.stream(`Running check ${at + 1} of ${selected.length}…\n${at + 1 === selected.length ? "\n" : ""}`);
    const ran = await runCheck(context, prepared, check, timeoutMs);
    checks.push({ command: shown(commandOf(check)), why: check.why, files: check.covers.map(shown), ...ran });
  }
  const changed = changes.paths.map(shown);
  return { base: changes.base, changed, inferred, checks, uncovered: uncovered.map(shown), ...scan };
}
