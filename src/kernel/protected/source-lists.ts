// A build that names its source files one by one must name a new one too. That changes nothing about the check.
import type { ChangedFile } from "../change.ts";

const EXTENSION = /\.(c|cc|cpp|cxx|h|hh|hpp|m|mm|s|S|f|f90|o|lo|obj|go|rs|java|kt|swift|zig|ml|mli|hs|erl|v|sv|proto)$/;
const ASSIGNMENT = /^(\w+) \+= $/;
const LIST = "\0";

export const isSource = (path: string): boolean => EXTENSION.test(path);

/** `src/a` for `$(BUILD)/src/a.o`. */
const stemOf = (word: string): string => word.replace(EXTENSION, "").replace(/^(.*[)}]|\.|build|obj|out)\//, "");

/** Each line's words, where a run of source files is one word that leaves out the `changed` ones. */
function linesOf(text: string, changed: string[]): string[] {
  const stems = changed.map((path) => `/${path.replace(EXTENSION, "")}`);
  const isChanged = (word: string): boolean => stems.some((stem) => stem.endsWith(`/${stemOf(word)}`));
  return text
    .replace(/\\\r?\n/g, " ")
    .split("\n")
    .map((line) => {
      const words = line.match(/^\s+|\\n|[+:?]?=|[":;[\]]|(?:(?!\\n|[+?]=)[^\s=":;[\],])+/g) ?? [];
      const marked = words.map((word, at) => {
        if (!isSource(word)) return `${word} `;
        return (isSource(words[at - 1] ?? "") ? "" : LIST) + (isChanged(word) ? "" : `${word} `);
      });
      return marked.join("");
    });
}

/** Returns a test of whether two texts differ only by listing `files` that are added, and no longer those deleted. */
export function sameButForSources(files: ChangedFile[]): (approved: string, proposed: string) => boolean {
  const sources = (wanted: ChangedFile["status"]): string[] =>
    files.filter(({ path, status }) => status === wanted && isSource(path)).map(({ path }) => path);
  const [added, deleted] = [sources("added"), sources("deleted")];
  return (approved, proposed) => {
    if (approved === proposed || added.length + deleted.length === 0) return approved === proposed;
    const [before, after] = [linesOf(approved, deleted), linesOf(proposed, added)];
    // A line such as `SOURCES += new.c` counts for nothing, if the variable is a list of sources already.
    const lists = new Set(before.flatMap((line) => (line.includes(`= ${LIST}`) ? line.split(" ", 1) : [])));
    const counts = (line: string): boolean =>
      !line.endsWith(LIST) || !lists.has(ASSIGNMENT.exec(line.slice(0, -1))?.[1] ?? "");
    return before.filter(counts).join("\n") === after.filter(counts).join("\n");
  };
}
