import type { FileVersion, Goal, Todo } from "./records.ts";
import type { Verdict } from "./verdict.ts";

export const ABSENT = "000000";
export const SYMLINK = "120000";

export interface ChangedFile extends FileVersion {
  status: "added" | "modified" | "deleted";
  before: FileVersion;
}

/** The difference between two commits. */
export interface Change {
  files: ChangedFile[];
  patch: string;
  /** Whether the patch was truncated because it is too long. */
  isCut?: boolean;
}

/** The lines that a change adds to one file, and those that it takes away. */
export interface Edit {
  path: string;
  added: string;
  removed: string;
}

export interface FoundSecret {
  /** A variable's name, or the kind of token. */
  name: string;
  value: string;
}

/** A change that an agent wants to land, as the validators see it. */
export interface Proposal {
  goal: Goal;
  todo: Todo;
  files: ChangedFile[];
  edits: Edit[];
  /** The changed symbolic links that lead out of the project or to an ignored file, each with its target. */
  brokenLinks: string[];
  findSecrets(text: string): FoundSecret[];
}

/** Looks at a change before any check runs. A verdict stops it from landing. */
export type Validator = (proposal: Proposal) => Verdict | null;

export function sameVersion(a: FileVersion, b: FileVersion): boolean {
  return a.path === b.path && a.mode === b.mode && a.oid === b.oid;
}

export function versionOf({ path, mode, oid }: FileVersion): FileVersion {
  return { path, mode, oid };
}

export function editsIn(patch: string): Edit[] {
  return `\n${patch}`.split("\ndiff --git ").flatMap((section) => {
    const start = section.indexOf("\n@@ ");
    if (start < 0) return [];
    const names = [...section.slice(0, start).matchAll(/^(?:---|\+\+\+) "?[ab]\/(.*?)"?\t?$/gm)];
    const lines = section.slice(start).split("\n");
    const marked = (sign: string): string =>
      lines
        .filter((line) => line.startsWith(sign))
        .map((line) => line.slice(1))
        .join("\n");
    return [{ path: names.at(-1)?.[1] ?? "", added: marked("+"), removed: marked("-") }];
  });
}
