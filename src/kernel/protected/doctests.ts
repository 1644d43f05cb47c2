// The examples in documentation are tests. Each belongs to an item, and follows it when that is moved or renamed.
import { groupBy } from "../group.ts";
import type { Splice } from "./splice.ts";

export interface Example {
  /** Its words and signs, without layout and comments. A path such as `a::b` or `a.b` is one token. */
  tokens: string[];
  /** The tokens of its imports, which `tokens` lacks. */
  imports: string[];
  /** The names that it sets for later examples. Null if it runs by itself, so that its place does not matter. */
  sets: string[] | null;
}

/** A function, type or module, whether or not it has documentation. */
export interface Documented {
  /** Tells it from the other items of its file. */
  key: string;
  name: string;
  /** Its code, without its name and documentation. */
  code: string;
  documentation: string;
  examples: Example[];
  /** The edits that give it other documentation. */
  redocument(documentation: string): Splice[];
}

export interface DocumentedFile {
  path: string;
  approved: Documented[];
  proposed: Documented[];
}

interface Placed extends Documented {
  path: string;
}

/** The names of the items that have left their place, and of those that are new in theirs. */
interface Moves {
  left: Set<string>;
  came: Set<string>;
}

const segmentsOf = (token: string): string[] => token.split(/::|\./);

/** An example may call an item by its new name or path, once the old one is gone. */
function isSameToken(owners: string, proposed: string, { left, came }: Moves): boolean {
  if (owners === proposed) return true;
  const [before, after] = [segmentsOf(owners), segmentsOf(proposed)];
  if (!before.some((name) => left.has(name)) || !after.some((name) => came.has(name))) return false;
  const [last = "", newLast = ""] = [before.at(-1), after.at(-1)];
  return last === newLast || (left.has(last) && came.has(newLast));
}

function isSameExample(owners: Example, proposed: Example, moves: Moves): boolean {
  return (
    owners.imports.join(" ") === proposed.imports.join(" ") &&
    owners.tokens.length === proposed.tokens.length &&
    owners.tokens.every((token, at) => isSameToken(token, proposed.tokens[at] ?? "", moves))
  );
}

const withoutImports = (examples: Example[]): Example[] =>
  examples.filter(({ tokens }) => tokens.length > 0).map((example) => ({ ...example, imports: [] }));

/** Whether the examples use the name before they set it themselves. */
function isReadBy(examples: Example[], name: string): boolean {
  const usesIn = ({ tokens }: Example): number => tokens.flatMap(segmentsOf).filter((each) => each === name).length;
  const first = examples.find((each) => usesIn(each) > 0);
  return first !== undefined && !(first.sets?.includes(name) && first.tokens[0] === name && usesIn(first) === 1);
}

/** Whether the owner's examples are all there, with nothing before them that could change what they do. */
function keepsExamples(owners: Example[], proposed: Example[], moves: Moves): boolean {
  const names = owners.flatMap(({ imports, tokens }) => [...imports, ...tokens]).flatMap(segmentsOf);
  const compared = names.some((name) => moves.left.has(name)) ? withoutImports : (all: Example[]) => [...all];
  const wanted = compared(owners);
  for (const example of compared(proposed)) {
    const at = wanted.findIndex(
      (each, place) => (place === 0 || each.sets === null) && isSameExample(each, example, moves),
    );
    if (at >= 0) wanted.splice(at, 1);
    else if (example.sets?.some((name) => isReadBy(wanted, name))) return false;
  }
  return wanted.length === 0;
}

/** The items of each file that its other version lacks. */
function onlyIn(files: DocumentedFile[], side: "approved" | "proposed"): Placed[] {
  return files.flatMap((file) => {
    const others = new Set(file[side === "approved" ? "proposed" : "approved"].map(({ key }) => key));
    return file[side].filter(({ key }) => !others.has(key)).map((item) => ({ ...item, path: file.path }));
  });
}

/** The edits, by path, that bring back the owner's examples. New ones stay, and those of a deleted item go with it. */
export function doctestsAsApproved(files: DocumentedFile[]): Map<string, Splice[]> {
  const [gone, added] = [onlyIn(files, "approved"), onlyIn(files, "proposed")];
  const namesOf = (items: Placed[]): Set<string> => new Set(items.flatMap(({ name }) => name || []));
  const moves = { left: namesOf(gone), came: namesOf(added) };
  const [addedByKey, addedByCode] = [groupBy(added, ({ key }) => key), groupBy(added, ({ code }) => code)];
  const edits = new Map<string, Splice[]>();
  for (const { path, approved, proposed } of files) {
    const inPlace = groupBy(
      proposed.map((item) => ({ ...item, path })),
      ({ key }) => key,
    );
    // Items may share a key, as the versions of a function for two systems do.
    const restored = new Set<Placed>();
    for (const owners of approved.filter(({ examples }) => examples.length > 0)) {
      const moved = (owners.code && addedByCode.get(owners.code)) || addedByKey.get(owners.key);
      const heirs = inPlace.get(owners.key) ?? moved ?? [];
      if (heirs.some(({ examples }) => keepsExamples(owners.examples, examples, moves))) continue;
      const free = heirs.filter((each) => !restored.has(each));
      const heir = free.find(({ examples }) => examples.length > 0) ?? free[0];
      if (!heir) continue;
      restored.add(heir);
      const documentation = owners.documentation.replace(/\w+/g, (word) => (word === owners.name ? heir.name : word));
      edits.set(heir.path, [...(edits.get(heir.path) ?? []), ...heir.redocument(documentation)]);
    }
  }
  return edits;
}
