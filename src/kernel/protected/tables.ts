// Reads and resets single values in JSON and TOML files.
import { parse as parseToml, stringify as stringifyToml } from "smol-toml";
import { ifPossible } from "../if-possible.ts";

export type Table = Record<string, unknown>;
/** The path to a value in a table. */
export type Key = string[];
/** Chooses the protected values. */
export type Keys = (approved: Table, proposed: Table) => Key[];

export const isTable = (value: unknown): value is Table => typeof value === "object" && value !== null;
export const dotted = (keys: string): Key[] => keys.split(/\s+/).map((key) => key.split("."));

export function valueAt(table: unknown, key: Key): unknown {
  return key.reduce<unknown>((value, name) => (isTable(value) ? value[name] : undefined), table);
}

export function entriesAt(table: unknown, ...key: Key): [string, unknown][] {
  const value = valueAt(table, key);
  return isTable(value) ? Object.entries(value) : [];
}

/** Every string in a value, however deep. */
export function stringsIn(value: unknown): string[] {
  return typeof value === "string" ? [value] : entriesAt(value).flatMap(([, each]) => stringsIn(each));
}

export const stringsAt = (table: unknown, ...key: Key): string[] => stringsIn(valueAt(table, key));

function setAt(table: Table, [name = "", ...rest]: Key, value: unknown): void {
  if (name === "__proto__") return;
  if (rest.length > 0) {
    if (!isTable(table[name])) table[name] = {};
    setAt(table[name] as Table, rest, value);
  } else if (value === undefined) delete table[name];
  else table[name] = value;
}

const isJson = (path: string): boolean => /\.json$/i.test(path);
const parse = (path: string, text: string): Table =>
  isJson(path) ? JSON.parse(text.trim() || "{}") : parseToml(text.trim());

/** Empty if the file is missing or cannot be parsed. */
export const tableOf = (path: string, text: string | null): Table => ifPossible(() => parse(path, text ?? "")) ?? {};

/** Returns the proposed text with its protected values reset to the approved ones, or unchanged if they match. */
export function valuesAsApproved(
  path: string,
  [approvedText, proposedText]: [string, string],
  keys: Keys,
  isSame = (owners: string, proposed: string): boolean => owners === proposed,
): string {
  try {
    const [approved, proposed] = [parse(path, approvedText), parse(path, proposedText)];
    const written = (table: Table, key: Key): string => JSON.stringify(valueAt(table, key)) ?? "";
    const differing = keys(approved, proposed).filter((key) => !isSame(written(approved, key), written(proposed, key)));
    if (differing.length === 0) return proposedText;
    for (const key of differing) setAt(proposed, key, valueAt(approved, key));
    return isJson(path) ? `${JSON.stringify(proposed, null, 2)}\n` : stringifyToml(proposed);
  } catch {
    // A file that cannot be parsed is protected as a whole.
    return approvedText;
  }
}
