// What the rules of protection may ask about two commits, and what they answer.
import type { ChangedFile } from "../change.ts";
import type { FileVersion } from "../records.ts";
import type { ParseRust } from "./rust/syntax.ts";

/** Tests say what is right. Settings say how they are built and run. */
export type ProtectedRole = "tests" | "settings";

/** Null if there is no such file. Reads that start together cost one git command. */
export type Read = (path: string) => Promise<string | null>;

export interface Comparison {
  /** All that differs between the approved commit and the proposed one. */
  files: ChangedFile[];
  approved: Read;
  proposed: Read;
  /** The approved files that match a git pathspec and hold an extended regular expression. */
  search(pattern: string, glob: string): Promise<string[]>;
  /** Whether the approved commit has a file or a folder there. */
  exists(path: string): Promise<boolean>;
  /** Whether the proposed commit is an ancestor of the approved one, so that what it lacks was never deleted. */
  isOlder(): Promise<boolean>;
  parseYaml(text: string): Promise<unknown>;
  rustParser(): Promise<ParseRust>;
}

/** A change to undo: all of it or, if there is a `text`, only the part that this text undoes. */
export interface Reset {
  file: ChangedFile;
  role: ProtectedRole;
  text?: string;
}

export const isPlainFile = ({ mode }: FileVersion): boolean => mode.startsWith("100");

/** The approved text and the proposed one. A file that is absent is empty. */
export async function textsOf({ approved, proposed }: Comparison, path: string): Promise<[string, string]> {
  const [owners, agents] = await Promise.all([approved(path), proposed(path)]);
  return [owners ?? "", agents ?? ""];
}

/** Applies a rule to all the files at once, so that their reads go together. */
export async function resetsOf(
  files: ChangedFile[],
  rule: (file: ChangedFile) => Promise<Reset | null>,
): Promise<Reset[]> {
  return (await Promise.all(files.map(rule))).filter((reset) => reset !== null);
}
