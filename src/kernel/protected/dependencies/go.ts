// In go.mod, `replace` says where a module comes from.
import { insertion, removal, type Span, spliced } from "../splice.ts";

interface Directive extends Span {
  verb: string;
  words: string[];
}

/** One for each line, also inside a block such as `require ( ... )`. */
function directivesIn(goMod: string): Directive[] {
  let block: string | undefined;
  return [...goMod.matchAll(/^.+$/gm)].flatMap(({ 0: line, index: start }) => {
    const words = line.replace(/\/\/.*/, "").match(/[^\s"`()]+|[()]/g) ?? [];
    if (words[0] === ")" || words.at(-1) === "(") {
      block = words[0] === ")" ? undefined : words[0];
      return [];
    }
    const [verb = "", ...rest] = block ? [block, ...words] : words;
    return rest.length > 0 ? [{ verb, words: rest, start, end: start + line.length }] : [];
  });
}

/** The version of each module that is required. */
export function requiredBy(goMod: string): Map<string, string> {
  const required = directivesIn(goMod).filter(({ verb }) => verb === "require");
  return new Map(required.map(({ words: [name = "", version = ""] }) => [name, version]));
}

const replacementsIn = (goMod: string): Directive[] => directivesIn(goMod).filter(({ verb }) => verb === "replace");
const isFolder = ({ words }: Directive): boolean => /^[./]/.test(words[words.indexOf("=>") + 1] ?? "");
/** A module of the project's own may move to another folder, and a fork to another version. */
const sourceOf = (line: Directive): string => (isFolder(line) ? "." : (line.words[line.words.indexOf("=>") + 1] ?? ""));

export function goModAsApproved(approved: string, proposed: string): string {
  const [owners, replacements] = [replacementsIn(approved), replacementsIn(proposed)];
  const [wasRequired, isRequired] = [requiredBy(approved), requiredBy(proposed)];
  const swapped = replacements.filter((line) => {
    const [name = ""] = line.words;
    const sources = owners.filter(({ words }) => words[0] === name).map(sourceOf);
    return (wasRequired.has(name) || sources.length > 0) && ![name, ...sources].includes(sourceOf(line));
  });
  // Without its line, a module of the project's own would be fetched, and not be the code under test.
  const lost = owners.filter((line) => {
    const [name = ""] = line.words;
    const lines = replacements.filter(({ words }) => words[0] === name);
    return lines.length > 0 ? lines.every((each) => swapped.includes(each)) : isFolder(line) && isRequired.has(name);
  });
  const restored = lost.map(({ words }) => insertion(proposed.length, `\nreplace ${words.join(" ")}\n`));
  return spliced(proposed, [...swapped.map(removal), ...restored]);
}
