// Types as lines of the snapshot, and the rules by which a later type keeps what a line promised.
//
//   gives PATH: KINDS    LoopX hands this to a program, so it may not become anything else.
//   takes PATH: KINDS    A program hands this to LoopX, so all of it must still be accepted.
//
// In a path, `(1)` is a function's first parameter, `()` what it returns, `.then` what a promise resolves to, `[]` an
// item, `.*` any key, and `{type="x"}` the variant of a union that has that `type`.
import type { Shape } from "./shapes.ts";

export type Direction = "gives" | "takes";

/** The one kind of line that promises an absence: nothing more than these is required. */
export const REQUIRES = ": requires only";

const OPPOSITE = { gives: "takes", takes: "gives" } as const;
const ABSENT: Shape[] = [{ kind: "undefined" }];

const isText = (kind: string): boolean => kind.startsWith('"');
const isRequired = (shapes: Shape[]): boolean => !shapes.some(({ kind }) => ["undefined", "unknown"].includes(kind));
const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];

export const lineOf = (direction: Direction, path: string, kinds: string[]): string =>
  `${direction} ${path}: ${unique(kinds).sort().join(" | ") || "never"}`;

const namesIn = (objects: Shape[]): string[] => unique(objects.flatMap(({ fields }) => [...fields.keys()]));
const fieldIn = (objects: Shape[], name: string): Shape[] =>
  objects.flatMap(({ fields }) => fields.get(name) ?? ABSENT);

/** The objects by their `type`, or nothing if one of them has no literal `type`. */
function variantsOf(objects: Shape[]): [tag: string, Shape[]][] {
  const tags = unique(fieldIn(objects, "type").map(({ kind }) => kind));
  if (!tags.every(isText)) return [];
  return tags.map((tag) => [tag, objects.filter(({ fields }) => fields.get("type").some(({ kind }) => kind === tag))]);
}

/** Gives the lines of what lies one step further along a path. */
type Below = (step: string, shapes: Shape[], direction?: Direction) => string[];

function itemLines(step: string, holders: Shape[], below: Below): string[] {
  const items = holders.flatMap(({ item }) => item);
  return items.length > 0 ? below(step, items) : [];
}

function functionLines(direction: Direction, path: string, { parameters, returns }: Shape, below: Below): string[] {
  const required = parameters.flatMap((parameter, at) => (isRequired(parameter) ? at + 1 : []));
  return [
    ...below("()", returns),
    ...parameters.flatMap((parameter, at) => below(`(${at + 1})`, parameter, OPPOSITE[direction])),
    ...(direction === "gives" ? [[`takes ${path}(…)${REQUIRES}`, ...required].join(" ")] : []),
  ];
}

function objectLines(direction: Direction, path: string, objects: Shape[], below: Below): string[] {
  if (objects.length === 0) return [];
  const linesOf = (step: string, members: Shape[], names: string[]): string[] =>
    names.flatMap((name) => below(`${step}.${name}`, fieldIn(members, name)));
  const names = namesIn(objects);
  if (direction === "takes") {
    const required = names.filter((name) => name !== "*" && isRequired(fieldIn(objects, name)));
    return [[`takes ${path}${REQUIRES}`, ...required.sort()].join(" "), ...linesOf("", objects, names)];
  }
  const variants = variantsOf(objects);
  const shared = names.filter((name) => variants.length === 0 || objects.every(({ fields }) => fields.has(name)));
  const ownNames = (members: Shape[]): string[] => namesIn(members).filter((name) => !shared.includes(name));
  return [
    ...linesOf("", objects, shared),
    ...variants.flatMap(([tag, members]) => linesOf(`{type=${tag}}`, members, ownNames(members))),
  ];
}

/** The shapes in `above` are not opened again. It holds those on the way here, since a type may hold itself. */
export function typeLines(direction: Direction, path: string, shapes: Shape[], above: Shape[] = []): string[] {
  const own = unique(shapes).filter((shape) => !above.includes(shape));
  const inside =
    (opened: Shape[]): Below =>
    (step, inner, way = direction) =>
      typeLines(way, path + step, inner, [...above, ...opened]);
  const kinds = shapes.map(({ kind }) => kind);
  const promises = own.filter(({ kind }) => kind === "promise");
  const lists = own.filter(({ kind, item }) => item && kind !== "promise");
  const objects = own.filter(({ fields }) => fields);
  return [
    lineOf(direction, path, kinds),
    ...itemLines(".then", promises, inside(promises)),
    ...itemLines("[]", lists, inside(lists)),
    ...own.flatMap((shape) => (shape.returns ? functionLines(direction, path, shape, inside([shape])) : [])),
    ...objectLines(direction, path, objects, inside(objects)),
  ];
}

function includes(kinds: string[], kind: string): boolean {
  const wider = isText(kind) ? "string" : /^-?\d/.test(kind) ? "number" : `readonly ${kind}`;
  return kind === "never" || [kind, wider, "unknown"].some((each) => kinds.includes(each));
}

/** `before` and `now` are the kinds of one path. */
export function keepsPromise(direction: Direction, before: string[], now: string[]): boolean {
  if (direction === "takes") return before.every((kind) => includes(now, kind));
  // A union of strings may gain members. It may lose none, since programs compare against them.
  const words = before.filter(isText);
  const allowed = words.length > 0 ? [...before, "string"] : before;
  return now.every((kind) => includes(allowed, kind)) && words.every((word) => includes(now, word));
}
