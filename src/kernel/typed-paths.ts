// Works out which of a project's files a path means, as people type or paste it.
import { joinPath } from "./command-line.ts";

/** Where a path was typed: the project's absolute path, and the current folder as a path from there. */
export interface Origin {
  root: string;
  dir: string;
}

/** Without a shell's escapes, a link's prefix or Windows' separators. */
function tidied(typed: string): string {
  const path = typed.replace(/^file:\/\/|^https?:\/\/.*?\/blob\/[^/]+(?=\/)/, "");
  return (path === typed ? path : path.replaceAll("%20", " ")).replace(/\\ /g, " ").replaceAll("\\", "/");
}

/** The paths from the project's root that it may mean. Of each group, at most one should exist. Likelier groups come first. */
export function meaningsOf(typed: string, { root, dir }: Origin): string[][] {
  const groupOf = (path: string): string[] => {
    if (path.startsWith(`${root}/`)) return [joinPath("", path.slice(root.length + 1))];
    if (path.startsWith("/")) return [joinPath("", path.slice(1))];
    return /^\.\.?(\/|$)/.test(path) ? [joinPath(dir, path)] : [...new Set([joinPath(dir, path), joinPath("", path)])];
  };
  const path = tidied(typed);
  // The last is a name as a diff's header has it.
  const spellings = [typed, path, path.normalize("NFC"), path.normalize("NFD"), path.replace(/^[ab]\//, "/")];
  return [...new Set(spellings)].map(groupOf);
}

/** Files of the same name, in any folder and any case. */
export function namesakesOf(typed: string, paths: string[]): string[] {
  const nameOf = (path: string): string => path.replace(/^.*\//s, "").normalize().toLowerCase();
  const name = nameOf(tidied(typed));
  return paths.filter((path) => nameOf(path) === name);
}
