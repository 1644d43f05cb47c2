// Reads what an agent left for LoopX: its result file, and the files that it offers as evidence.

import { lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import type { Secrets } from "../boundary/secrets.ts";
import { LIMITS } from "../kernel/limits.ts";
import { NO_USAGE } from "../kernel/records.ts";
import { Refusal } from "../kernel/refusal.ts";
import { BARE_RESULT, type ParsedResult, parseResult } from "../kernel/result.ts";
import { failed } from "../kernel/verdict.ts";
import type { EvidenceDraft } from "../ledger/evidence.ts";
import { artifactsFolder, stateFolder } from "../project/project.ts";
import type { LiveTurn } from "./live-turn.ts";
import type { AgentReport } from "./values.ts";

/** Refuses what is not a plain file within the limit, without reading it. */
function readWithin(path: string, mostBytes: number, what: string): Buffer {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat) throw new Refusal("not_found", `There is no file ${path}.`, "Check the path.");
  if (!stat.isFile()) throw new Refusal("invalid_input", `${path} is not a plain file.`, "Name one file.");
  if (stat.size > mostBytes) {
    const message = `${path} is over the limit of ${mostBytes / 2 ** 20} MB for ${what}.`;
    throw new Refusal("too_large", message, "Put large outputs in the goal's LOOPX_ARTIFACTS folder.");
  }
  return readFileSync(path);
}

export function evidenceFile(path: string, secrets: Secrets): EvidenceDraft {
  const content = secrets.redactBytes(readWithin(path, LIMITS.evidenceBytes, "an evidence file"));
  return { kind: "file", name: basename(path), content };
}

export function readResult(path: string, secrets: Secrets): ParsedResult {
  try {
    if (!statSync(path, { throwIfNoEntry: false })) return { usage: NO_USAGE, result: BARE_RESULT, evidence: [] };
    // A link could name a file of the owner's, which the message about it would then quote.
    if (lstatSync(path).isSymbolicLink() && path.includes("/.loopx/")) throw new Error("it is a symbolic link");
    return parseResult(secrets.redact(new TextDecoder().decode(readWithin(path, LIMITS.resultBytes, "a result file"))));
  } catch (error) {
    return { usage: NO_USAGE, problem: (error as Error).message };
  }
}

/** Records the usage in the result file. A missing or half-written file leaves the earlier usage as it is. */
export function noteReportedUsage(live: LiveTurn): void {
  const { usage } = readResult(live.workspace.resultFile, live.secrets);
  if (Object.values(usage).some((amount) => amount !== null)) live.reportUsage(usage);
}

/** The report of an agent that finished: its result with the files that it offers, or what is wrong with them. */
export function reportOf(live: LiveTurn, file: ParsedResult, evidence: EvidenceDraft[]): AgentReport {
  const refuse = (problem: string): AgentReport => ({
    verdict: failed("bad_result", `The result file was refused: ${problem.replace(/\.?$/, ".")}`),
    evidence,
  });
  if ("problem" in file) return refuse(file.problem);
  try {
    const offered = file.evidence.map((path) => offeredFile(live, path));
    return { verdict: null, result: file.result, evidence: [...evidence, ...offered] };
  } catch (error) {
    return refuse(`"evidence": ${(error as Error).message}`);
  }
}

/** LoopX reads evidence with the owner's rights, so an agent may name only files in its own folders. */
function offeredFile({ rt, turn, workspace, secrets }: LiveTurn, name: string): EvidenceDraft {
  const path = resolve(workspace.path, name);
  const own = [workspace.path, artifactsFolder(rt.project, turn.goal_id)].map((folder) => realpathSync(folder) + sep);
  const real = statSync(path, { throwIfNoEntry: false }) && realpathSync(path);
  if (real && (real.startsWith(stateFolder(rt.project.root)) || !own.some((folder) => real.startsWith(folder)))) {
    throw new Error(`${name} is outside the workspace and the artifacts folder.`);
  }
  return { ...evidenceFile(path, secrets), name };
}
