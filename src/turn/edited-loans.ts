// An edit to one of the owner's uncommitted files cannot land, so it is kept where the owner can fetch it.

import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { takeEditedLoans } from "../git/loans.ts";
import { oneLine, someOf } from "../kernel/text.ts";
import { replaceFile } from "../process/files.ts";
import { artifactsFolder } from "../project/project.ts";
import type { LiveTurn } from "./live-turn.ts";

/** Returns what to tell the owner. */
export function keepEditedLoans({ rt, turn, workspace, secrets }: LiveTurn): string[] {
  const edits = takeEditedLoans(workspace.path, workspace.exchange);
  if (edits.length === 0) return [];
  const artifacts = artifactsFolder(rt.project, turn.goal_id);
  mkdirSync(artifacts, { recursive: true });
  // The folder is new, so that no link that an agent left can redirect a copy.
  const folder = mkdtempSync(join(artifacts, `edited-${turn.id}-`));
  // Settings can hold keys, and checks and other agents can read the artifacts.
  for (const { path, bytes } of edits) replaceFile(join(folder, path), secrets.redactBytes(bytes), undefined, 0o600);
  const paths = oneLine(secrets.redact(someOf(edits.map(({ path }) => path))), 400);
  return [
    `The change to ${paths} cannot land, because the checkout's version is not committed.`,
    `A copy, without the secrets that LoopX recognises, is in ${folder}`,
  ];
}
