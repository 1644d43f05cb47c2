import { realpathSync } from "node:fs";
import type { ScanResult } from "../boundary/file-scanner.ts";
import { Refusal } from "../kernel/refusal.ts";
import { plural } from "../kernel/text.ts";
import { isInside } from "../project/project.ts";
import { secretsOf } from "../project/secrets.ts";
import { choice, optional, repeated, text, toggle } from "./fields.ts";
import { type Context, query } from "./operation.ts";

/** The current folder, unless the call is about a project that lies elsewhere. */
export function folderOf({ cwd, project }: Context): string {
  return project.fromWorkspace || isInside(project, cwd) ? realpathSync(cwd) : project.checkout;
}

/** Returns null if the scan is clean. */
export function faultOf({ findings, unreadable }: Pick<ScanResult, "findings" | "unreadable">): Refusal | null {
  if (findings.length > 0) {
    const hint = "Remove each, or say beside it why it is harmless: loopx-allow RULE: REASON";
    return new Refusal("check_failed", `The boundary scan has ${plural(findings.length, "finding")}.`, hint);
  }
  if (unreadable.length === 0) return null;
  const message = `The boundary scan could not read ${plural(unreadable.length, "path")}.`;
  return new Refusal("check_failed", message, "Make them readable, or ignore them in .gitignore.");
}

export const check = query({
  name: "check",
  summary: "Scan files for secrets, private paths and links, transcripts and loop state",
  example: "--scan-path README.md docs",
  project: "optional",
  previewsItself: true,
  input: {
    // The dots make the flag take several values.
    scan_path: repeated(text, "PATH...", "Files and folders to scan, in place of the current folder"),
    staged: toggle("Scan what the next commit changes, as the index has it"),
    format: optional(choice(["sarif"]), "FORMAT", "sarif, for code scanning"),
  },
  async run(context, { scan_path = [], staged, format }): Promise<ScanResult & { sarif?: object }> {
    const { scanPaths, scanStaged } = await import("../boundary/check.ts");
    const here = folderOf(context);
    // `context.file` refuses a folder that a remote agent may not have LoopX read.
    if (staged || scan_path.length === 0) context.file(here);
    const named = scan_path.map(context.file);
    const paths = staged || named.length > 0 ? named : [here];
    const request = { here, paths, secrets: secretsOf(context), env: context.env, signal: context.signal };
    const result = await (staged ? scanStaged : scanPaths)(request);
    return format ? { ...result, sarif: (await import("../boundary/sarif.ts")).sarifOf(result) } : result;
  },
  shortfall: faultOf,
});
