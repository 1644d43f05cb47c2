// In a package manifest, the settings for running checks are protected, and the dependencies are not.
import { parse as parseToml, stringify as stringifyToml } from "smol-toml";

type Table = Record<string, unknown>;

interface Format {
  parse(text: string): Table;
  stringify(table: Table): string;
  /** Dotted paths to the protected values. */
  keys(approved: Table, proposed: Table): string[][];
}

const isTable = (value: unknown): value is Table => typeof value === "object" && value !== null;
const dotted = (keys: string): string[][] => keys.split(/\s+/).map((key) => key.split("."));

const PACKAGE_KEYS = dotted(`scripts bin directories config workspaces packageManager overrides resolutions pnpm
  jest mocha ava tap nyc c8 babel eslintConfig eslintIgnore`);
const PYPROJECT_KEYS = dotted(`project.entry-points project.scripts tool.pytest tool.coverage tool.tox tool.ruff
  tool.mypy tool.pyright tool.pylint tool.hatch.envs tool.poe tool.pdm.scripts tool.poetry.plugins tool.poetry.scripts`);
const CARGO_KEYS = dotted(`lib bin test features profile lints patch replace package.autotests package.autolib
  package.autobins workspace.members workspace.exclude workspace.default-members workspace.lints`);

/** A dependency may move to another version, but not to another source: that could swap the test runner. */
function swappedDependencies(approved: Table, proposed: Table): string[][] {
  const groups = ["dependencies", "devDependencies", "optionalDependencies"];
  const isKnown = (name: string): boolean => groups.some((group) => valueAt(approved, [group, name]) !== undefined);
  return groups.flatMap((group) =>
    Object.entries(isTable(proposed[group]) ? proposed[group] : {})
      .filter(([name, source]) => isKnown(name) && /[:/]|^\./.test(String(source)))
      .map(([name]) => [group, name]),
  );
}

const toml = (keys: string[][]): Format => ({ parse: parseToml, stringify: stringifyToml, keys: () => keys });
const FORMATS = new Map<string | undefined, Format>([
  [
    "package.json",
    {
      parse: (text) => JSON.parse(text || "{}"),
      stringify: (table) => `${JSON.stringify(table, null, 2)}\n`,
      keys: (approved, proposed) => [...PACKAGE_KEYS, ...swappedDependencies(approved, proposed)],
    },
  ],
  ["pyproject.toml", toml(PYPROJECT_KEYS)],
  ["cargo.toml", toml(CARGO_KEYS)],
]);

function valueAt(table: Table, key: string[]): unknown {
  return key.reduce<unknown>((value, name) => (isTable(value) ? value[name] : undefined), table);
}

function setAt(table: Table, [name = "", ...rest]: string[], value: unknown): void {
  if (rest.length > 0) {
    if (!isTable(table[name])) table[name] = {};
    setAt(table[name] as Table, rest, value);
  } else if (value === undefined) delete table[name];
  else table[name] = value;
}

/** On a disk that ignores case, a tool reads its manifest however the name is spelled. */
function formatOf(path: string): Format | undefined {
  return FORMATS.get(path.split("/").at(-1)?.toLowerCase());
}

export function isManifest(path: string): boolean {
  return formatOf(path) !== undefined;
}

/** Returns the proposed text with its protected values reset to the approved ones, or unchanged if they match. */
export function manifestAsApproved(path: string, approvedText: string, proposedText: string): string {
  const format = formatOf(path);
  if (!format) return proposedText;
  try {
    const [approved, proposed] = [format.parse(approvedText.trim()), format.parse(proposedText.trim())];
    const differing = format
      .keys(approved, proposed)
      .filter((key) => JSON.stringify(valueAt(approved, key)) !== JSON.stringify(valueAt(proposed, key)));
    for (const key of differing) setAt(proposed, key, valueAt(approved, key));
    return differing.length > 0 ? format.stringify(proposed) : proposedText;
  } catch {
    // A manifest that cannot be parsed is protected as a whole.
    return approvedText;
  }
}

export function scriptsOf(packageJson: string | null): Record<string, string> {
  try {
    const scripts = Object.entries(JSON.parse(packageJson?.trim() ?? "{}").scripts ?? {});
    return Object.assign(Object.create(null), Object.fromEntries(scripts.map(([name, line]) => [name, String(line)])));
  } catch {
    return {};
  }
}
