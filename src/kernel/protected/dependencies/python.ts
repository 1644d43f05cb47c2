// Where Python's lists of requirements take their packages from.
import { dotted, entriesAt, type Key, stringsAt, type Table, tableOf, valueAt } from "../tables.ts";

/** The usual files that name a project's packages. */
export const PYTHON_LISTS =
  `pyproject.toml uv.lock poetry.lock requirements.txt requirements-dev.txt requirements-test.txt
  dev-requirements.txt test-requirements.txt`.split(/\s+/);

export const isRequirements = (path: string): boolean =>
  /(^|\/)([\w.-]*(requirements|constraints)[\w.-]*|requirements\/[\w.-]+)\.(txt|in)$/i.test(path);

/** As Python would import it. */
const normal = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "_");

interface Requirement {
  /** Empty for a folder, and for an option of pip's. */
  name: string;
  /** Empty for the package index. */
  source: string;
}

function requirementOf(given: string): Requirement {
  const line = given
    .replace(/(^|\s)#.*/s, "")
    .trim()
    .replace(/^(-e|--editable)[\s=]*/, "");
  const [, named, url] = /^([\w.-]+)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|[<>=!~;(\\]|--|$)/.exec(line) ?? [];
  const archive = /(?<![\w.])([\w.]+?)-\d[^/]*\.(?:whl|tar\.gz|zip)\b/.exec(line)?.[1];
  const name =
    /#egg=([\w.-]+)/.exec(line)?.[1] ??
    archive ??
    (/^\w/.test(named ?? "") ? named : /^[^-]\S*\/([\w-]+)/.exec(line)?.[1]);
  const source = url ?? (named === name || !name ? "" : line);
  // Another commit or release from the same place is only another version.
  return { name: normal(name ?? ""), source: source.replace(/@[^/]*$|#.*/, "").replace(/\d+(\.\d+)+/g, "*") };
}

const isSwapped = (owners: Requirement[], { name, source }: Requirement): boolean => {
  const sources = owners.filter((each) => each.name === name).map((each) => each.source);
  return name !== "" && source !== "" && sources.length > 0 && !sources.includes(source);
};

/** A folder of packages, or an index in place of the usual one, may stand in for any package. */
const REDIRECTS = /^\s*(-i|--index-url|--no-index|(-f|--find-links|--extra-index-url)[\s=]*(?![\s=]|https:))/;

export function requirementsAsApproved(approved: string, proposed: string): string {
  const [ownersLines, lines] = [approved.split("\n"), proposed.split("\n")];
  const owners = ownersLines.map(requirementOf);
  if (!owners.some(({ name }) => name !== "")) return proposed;
  return lines
    .flatMap((line) => {
      if (REDIRECTS.test(line))
        return ownersLines.some((each) => each.trim() === line.trim())
          ? line
          : ownersLines.filter((each) => REDIRECTS.test(each));
      const requirement = requirementOf(line);
      return isSwapped(owners, requirement)
        ? ownersLines.filter((_, at) => owners[at]?.name === requirement.name)
        : line;
    })
    .join("\n");
}

/** Each requirement with the key of the list or the entry that holds it. */
function requirementsIn(pyproject: Table): (Requirement & { key: Key })[] {
  const under = (key: Key): Key[] => entriesAt(pyproject, ...key).map(([name]) => [...key, name]);
  const lists = [
    ...dotted(
      "project.dependencies tool.uv.dev-dependencies tool.uv.override-dependencies tool.uv.constraint-dependencies",
    ),
    ...dotted("project.optional-dependencies dependency-groups tool.pdm.dev-dependencies").flatMap(under),
  ];
  const tables = [
    ...dotted("tool.uv.sources tool.poetry.dependencies tool.poetry.dev-dependencies"),
    ...under(["tool", "poetry", "group"]).map((group) => [...group, "dependencies"]),
  ];
  const sourceOf = (key: Key): string => {
    const places = [valueAt(pyproject, key)].flat();
    if (places.some((place) => valueAt(place, ["path"]) ?? valueAt(place, ["workspace"]))) return "path";
    return places
      .flatMap((place) => ["git", "url", "index", "source"].flatMap((field) => stringsAt(place, field)))
      .join()
      .replace(/\d+(\.\d+)+/g, "*");
  };
  return [
    ...lists.flatMap((key) => stringsAt(pyproject, ...key).map((line) => ({ ...requirementOf(line), key }))),
    ...tables.flatMap(under).map((key) => ({ name: normal(key.at(-1) ?? ""), source: sourceOf(key), key })),
  ];
}

export function swappedInPyproject(approved: Table, proposed: Table): Key[] {
  const owners = requirementsIn(approved);
  const swapped = requirementsIn(proposed).filter((requirement) => isSwapped(owners, requirement));
  return [
    ...swapped.map(({ key }) => key),
    ...(owners.length > 0 ? dotted("tool.uv.find-links tool.uv.index-url") : []),
  ];
}

/** The names of the packages that one of `PYTHON_LISTS` takes from an index. */
export function pythonPackagesIn(path: string, text: string): string[] {
  if (path.endsWith(".txt"))
    return text
      .split("\n")
      .map(requirementOf)
      .flatMap(({ name, source }) => (source ? [] : name));
  const table = tableOf(path, text);
  const fetched = entriesAt(table, "package").filter(
    ([, each]) => valueAt(each, ["source", "registry"]) ?? !valueAt(each, ["source"]),
  );
  const own = stringsAt(table, "project", "name").map(normal);
  const names = [
    ...fetched.flatMap(([, each]) => stringsAt(each, "name").map(normal)),
    ...requirementsIn(table).map(({ name }) => name),
  ];
  return names.filter((name) => !own.includes(name));
}
