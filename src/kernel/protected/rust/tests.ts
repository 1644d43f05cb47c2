// Rust keeps tests inside source files, so the tests are protected and the rest of each file is not.
import { groupBy } from "../../group.ts";
import { insertion, removal, type Splice } from "../splice.ts";
import { excludesTests, isSwitch, isTestFunction, needsTests } from "./attributes.ts";
import type { Body, Item, Piece } from "./syntax.ts";

export interface RustContext {
  /** Whether the module that `mod name;` brings in has tests of the owner's. */
  holdsTests(module: string): boolean;
  /** Whether the whole file is built only for tests. */
  isTestOnly: boolean;
}

/** An item, with what the file around it says about it. */
interface Placed {
  item: Item;
  /** The names of the items around it. */
  scope: string;
  label: string;
  /** The switches on the items around it. */
  conditions: string;
  isTest: boolean;
}

/** A module's tests are switched by attributes before it or inside it. */
const switchesOf = (attributes: Piece[]): Piece[] => attributes.filter(isSwitch);
const allAttributes = ({ attributes, body }: Item): Piece[] => [...attributes, ...(body?.attributes ?? [])];
const joined = (pieces: Piece[]): string => pieces.map(({ text }) => `${text}\n`).join("");
const keyOf = ({ scope, label }: Placed): string => `${scope}/${label}`;
const namesOf = ({ name, imports }: Item): string[] => (imports.length > 0 ? imports.map((each) => each.name) : [name]);
const hasTests = (item: Item): boolean => isTestFunction(item) || (item.body?.items.some(hasTests) ?? false);
/** A macro may make code as well as tests, and then only its tests are protected. */
const isAllTests = (item: Item): boolean =>
  isTestFunction(item) ||
  needsTests(item.attributes) ||
  (hasTests(item) && (item.body?.items.every(isAllTests) ?? false));
const ASSERTIONS = /^(debug_)?assert(_eq|_ne)?$/;

/** An `impl` for tests is judged by its members, since it must grow when its trait does. */
const isOpen = ({ item, isTest }: Placed): boolean => item.body !== null && (!isTest || item.kind === "impl");
/** Imports must follow the code that they name. */
const isImport = ({ item }: Placed): boolean => item.kind === "use" || item.kind === "extern_crate";

function placedIn(file: Body, isTestOnly: boolean): Placed[] {
  const makers = new Set(
    file.items
      .filter((item) => item.kind === "macro_definition" && hasTests(item) && isAllTests(item))
      .map(({ name }) => name),
  );
  const within = (body: Body, scope: string, conditions: string, inTests: boolean): Placed[] =>
    body.items.flatMap((item) => {
      const { kind, name } = item;
      const isMacro =
        kind.startsWith("macro_") && (makers.has(name) || (kind === "macro_definition" && ASSERTIONS.test(name)));
      const isTest = inTests || isMacro || isTestFunction(item) || needsTests(allAttributes(item));
      const placed = { item, scope, label: `${kind} ${name}`, conditions, isTest };
      if (!item.body || !isOpen(placed) || /^(struct|enum|union)$/.test(kind)) return [placed];
      const own = kind === "macro_invocation" ? `${name}!` : joined(switchesOf(allAttributes(item)));
      return [placed, ...within(item.body, keyOf(placed), conditions + own, isTest)];
    });
  return within(file, "", "", isTestOnly || needsTests(file.attributes));
}

/** Pairs the owner's tests with the proposed ones. A test may move within its file, but not under other switches. */
function pairsOf(owners: Placed[], proposed: Placed[]): Map<Placed, Placed> {
  const pairs = new Map<Placed, Placed>();
  const paired = new Set<Placed>();
  const byLabel = groupBy(proposed, ({ label }) => label);
  const isInPlace = (a: Placed, b: Placed): boolean => a.scope === b.scope;
  const rules: ((a: Placed, b: Placed) => boolean)[] = [
    (a, b) => isInPlace(a, b) && a.item.text === b.item.text,
    (a, b) => isInPlace(a, b) && b.isTest === a.isTest,
    (a, b) => a.isTest && b.isTest && a.conditions === b.conditions,
    isInPlace,
  ];
  for (const matches of rules)
    for (const own of owners.filter((each) => !pairs.has(each))) {
      const found = byLabel.get(own.label)?.find((each) => !paired.has(each) && matches(own, each));
      if (!found) continue;
      paired.add(found);
      pairs.set(own, found);
    }
  return pairs;
}

function withSwitches(owners: Piece[], proposed: Piece[], at: number): Splice[] {
  const [wanted, found] = [switchesOf(owners), switchesOf(proposed)];
  return joined(wanted) === joined(found) ? [] : [insertion(at, joined(wanted)), ...found.map(removal)];
}

/**
 * Takes out new tests, and whatever takes the place of real code while tests run. Any other new item for tests stays:
 * it could do as much without its `cfg(test)`, and the owner's tests may need it now.
 */
function withoutAdded(added: Placed[], proposed: Placed[], owners: Placed[], isTestOnly: boolean): Splice[] {
  const wasCode = new Set(owners.filter(({ isTest }) => !isTest).map(keyOf));
  const twinsOf = ({ item, scope }: Placed): Placed[] =>
    proposed.filter(
      (other) =>
        !other.isTest &&
        other.scope === scope &&
        other.item.attributes.some(excludesTests) &&
        namesOf(other.item).some((name) => namesOf(item).includes(name)),
    );
  const isPlainlyTest = (each: Placed): boolean => {
    const { kind } = each.item;
    if (kind === "mod" || kind.startsWith("macro_") || hasTests(each.item)) return true;
    const isMember = /\/impl [^/]*$/.test(each.scope);
    if (isMember || kind === "impl" || isImport(each) || wasCode.has(keyOf(each))) return false;
    return isTestOnly || kind === "function";
  };
  const removed = new Set(added.filter((each) => isPlainlyTest(each) || twinsOf(each).length > 0));
  const twins = [...removed].flatMap(twinsOf);
  // What builds on a removed item cannot stay. The loop also visits what it adds.
  for (const gone of removed) {
    const { name, kind } = gone.item;
    if (!/^\w+$/.test(name) || /^(impl|macro_invocation)$/.test(kind) || twinsOf(gone).length > 0) continue;
    const mention = new RegExp(`(?<![\\w.]|fn )${name}\\b`);
    for (const each of added) if (!isTestFunction(gone.item) && mention.test(each.item.code.text)) removed.add(each);
  }
  const reopened = twins.flatMap(({ item }) => item.attributes.filter(excludesTests));
  return [...[...removed].map(({ item }) => item), ...reopened].map(removal);
}

/** The edits that give the proposed file the owner's tests. */
export function testsAsApproved(approved: Body, file: Body, { holdsTests, isTestOnly }: RustContext): Splice[] {
  const [owners, proposed] = [placedIn(approved, isTestOnly), placedIn(file, isTestOnly)];
  const bringsTests = ({ item }: Placed): boolean => item.kind === "mod" && !item.body && holdsTests(item.name);
  const guarded = owners.filter((each) => each.isTest || bringsTests(each));
  const leading = owners.filter(
    (each) => isOpen(each) && !each.isTest && guarded.some(({ scope }) => `${scope}/`.startsWith(`${keyOf(each)}/`)),
  );
  const pairs = pairsOf(
    [...guarded, ...leading].filter((each) => !isImport(each)),
    proposed,
  );
  const bodies = new Map([
    ["", file],
    ...proposed.flatMap((each): [string, Body][] =>
      isOpen(each) && each.item.body ? [[keyOf(each), each.item.body]] : [],
    ),
  ]);
  const edits =
    guarded.length > 0 ? withSwitches(approved.attributes, file.attributes, file.docs.at(-1)?.end ?? 0) : [];

  // An `impl` goes with its type.
  const defines = (all: Placed[], type = ""): boolean =>
    all.some(({ item }) => item.kind !== "impl" && namesOf(item).includes(type));
  const isOrphan = ({ kind, name }: Item): boolean =>
    kind === "impl" &&
    name.split(" for ").some(
      (type) =>
        defines(
          owners.filter(({ isTest }) => !isTest),
          type,
        ) && !defines(proposed, type),
    );
  const bringBack = ({ item, scope }: Placed, text = item.text): void => {
    // Tests outlive a module or a macro that held them, but a method cannot stand without its type.
    const home = bodies.get(scope) ?? (hasTests(item) && !scope.includes("macro_definition") ? file : null);
    // A macro must be defined above its uses.
    const at = item.kind === "macro_definition" ? home?.items[0]?.start : undefined;
    if (home) edits.push(insertion(at ?? home.end, `\n${text}\n`));
  };
  for (const own of [...leading, ...guarded].filter((each) => !isImport(each))) {
    const { item } = own;
    const found = pairs.get(own)?.item;
    if (!found) {
      if (guarded.includes(own) && !isOrphan(item)) bringBack(own);
    } else if (own.isTest && !isOpen(own)) {
      if (found.text !== item.text) edits.push({ ...found, text: item.text });
    } else if (bringsTests(own) && found.body) edits.push({ ...found, text: item.text });
    else {
      edits.push(...withSwitches(item.attributes, found.attributes, found.start));
      if (item.body && found.body)
        edits.push(...withSwitches(item.body.attributes, found.body.attributes, found.body.start));
    }
  }

  const paired = new Set(pairs.values());
  const ownersImports = new Set(owners.filter(isImport).map(({ item }) => item.text));
  const added = proposed.filter((each) => each.isTest && !paired.has(each) && !ownersImports.has(each.item.text));
  const needsImports = edits.length > 0;
  edits.push(...withoutAdded(added, proposed, owners, isTestOnly));
  // The tests that came back may need imports that went with them.
  for (const own of needsImports ? guarded.filter(isImport) : []) {
    const near = proposed.filter(({ scope }) => scope === own.scope);
    const bound = new Set(near.flatMap(({ item }) => namesOf(item)));
    const mayHaveMoved = added.some(({ item }) => item.imports.some(({ name, path }) => name === path));
    for (const { name, path } of own.item.imports)
      if (!bound.has(name) && !(name === path && mayHaveMoved))
        bringBack(own, `${joined(own.item.attributes)}${own.item.code.text.replace(/\buse\b.*/s, "use")} ${path};`);
  }
  return edits;
}
