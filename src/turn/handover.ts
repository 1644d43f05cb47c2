// Writes the brief, and the files beside it that the agent may read.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Workspace } from "../git/workspace.ts";
import { writeBrief } from "../kernel/brief/brief.ts";
import { contextFiles } from "../kernel/brief/context.ts";
import type { BriefFacts, Memory } from "../kernel/brief/facts.ts";
import { removeFolder } from "../process/files.ts";

/** Returns the brief. */
export function writeHandover(workspace: Workspace, facts: BriefFacts, memory: Memory): string {
  const files = contextFiles(facts, memory);
  // Setup has run in the workspace, and could have left a link here.
  removeFolder(workspace.contextFolder);
  const paths = files.map(({ name }) => join(workspace.contextFolder, name));
  for (const folder of new Set(paths.map((path) => dirname(path)))) mkdirSync(folder, { recursive: true });
  for (const [at, { content }] of files.entries()) writeFileSync(paths[at] ?? "", content);
  writeFileSync(workspace.requestFile, JSON.stringify(facts, null, 2));
  return writeBrief(facts, memory, files);
}
