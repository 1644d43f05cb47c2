// Recognises a check that is red only because it was started in the wrong directory.

/** What a tool prints when it finds no project, and the file that it looked for. With none, the pattern captures it. */
const COMPLAINTS: [RegExp, string?][] = [
  [/^npm (error|ERR!) (enoent|path) .*package\.json|ERR_PNPM_NO_(IMPORTER|PKG)_MANIFEST/m, "package.json"],
  [/Couldn't find a package\.json|Usage Error: No project found in/, "package.json"],
  [/^error: could not find `Cargo\.toml`/m, "Cargo.toml"],
  [/go\.mod file not found|directory prefix \S+ does not contain (main module|modules listed)/, "go.mod"],
  [/^g?make: \*\*\* (No targets specified and no makefile|No rule to make target ['`][\w-]+'\. )/m, "Makefile"],
  [/there is no POM in this directory/, "pom.xml"],
  [/No `pyproject\.toml` found|could not find a pyproject\.toml/, "pyproject.toml"],
  [/Could not locate Gemfile/, "Gemfile"],
  [/^ERROR: file or directory not found: ([^\s:]+)/m],
  [/^(?:\S*\/)?(?:ba)?sh: (?:(?:line )?\d+: )?(?:cannot open |Can't open )?([^\s:]+)(?:: No such file|$)/m],
  // A name with no slash is a program that is not installed.
  [/^(?:\S*\/)?(?:ba)?sh: (?:(?:line )?\d+: )?([^\s:]*\/[^\s:]+): not found/m],
];
/** A project in one of these is a sample or a dependency, and not the one that the check means. */
const ASIDE = /(^|\/)(node_modules|vendor|third_party|examples?|fixtures|testdata|templates?)\//;

export interface MissingProject {
  file: string;
  /** The directories that have it, nearest to the root first. The root itself is the empty string. */
  foundIn: string[];
}

/** `paths` are all the project's files, and `dir` is where the check started. An empty project gives null. */
export function missingProject(output: string, paths: string[], dir: string): MissingProject | null {
  for (const [complaint, manifest] of COMPLAINTS) {
    const match = complaint.exec(output);
    const file = match && (manifest ?? match[1]?.replace(/^\.\/|\/$/g, ""));
    if (!file) continue;
    const places = paths.flatMap((path) => {
      const at = `/${path}/`.indexOf(`/${file}/`);
      return at < 0 || ASIDE.test(path.slice(0, at)) ? [] : path.slice(0, Math.max(0, at - 1));
    });
    const foundIn = [...new Set(places)].sort((a, b) => a.split("/").length - b.split("/").length);
    if (foundIn.length > 0 && !foundIn.includes(dir)) return { file, foundIn };
  }
  return null;
}
