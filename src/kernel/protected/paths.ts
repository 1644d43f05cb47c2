// Which files a check depends on, by their names. A wrong guess costs a second run of the check, and seldom a gate.
import {
  filesRun,
  type Invocation,
  invocationsIn,
  isShellScript,
  joinPath,
  packageScriptsRun,
} from "../command-line.ts";
import type { Goal } from "../records.ts";
import { matcher } from "../scope.ts";
import { scriptsOf } from "./manifests.ts";

const TEST_FOLDER =
  /(^|\/)(tests?|specs?|e2e|cypress|testdata|fixtures|golden|snapshots|__(tests|mocks|snapshots|fixtures)__)(\/|$)/i;
const TEST_FILE = /(^|\/)(tests?[._-][^/]+|[^/]+[._-](tests?|spec)\.[^/]+|[^/]+\.(snap|golden|bats|feature))$/i;
const TEST_CLASS = /Tests?\.(java|kt|cs|php|swift|scala)$/;

/** Names are matched in any case, since on most Macs a tool that opens `.npmrc` would read a new `.NPMRC`. */
const CONFIGURATION = [
  // What the boundary scan allows
  /^loopx\.toml$/,
  // Build tools
  /(^|\/)((GNU)?makefile|[^/]+\.mk|\.?justfile|Taskfile\.ya?ml|Rakefile|\.rspec|phpunit\.xml[^/]*)$/,
  // JavaScript
  /(^|\/)(jest|vitest|vite|playwright|cypress|karma|ava|babel|eslint|wdio)\.(config|conf|workspace|setup)\.[^/]+$/,
  /(^|\/)(\.(mocharc|nycrc|c8rc|taprc|babelrc|swcrc|eslintrc|eslintignore|oxlintrc)[^/]*|setupTests\.[^/]+)$/,
  /(^|\/)(([jt]sconfig[^/]*|biome|deno|turbo|nx|lerna|node\.config)\.jsonc?|bunfig\.toml|pnpm-workspace\.yaml)$/,
  /(^|\/)(\.npmrc|\.yarnrc[^/]*|\.pnpmfile\.cjs|\.pnp\.[^/]+|(node_modules|\.yarn)(\/.*)?)$/,
  // Python
  /(^|\/)((conftest|sitecustomize|usercustomize|noxfile)\.py|\.?(pytest|tox|mypy)\.(ini|toml)|setup\.cfg|[^/]+\.pth)$/,
  /(^|\/)(\.coveragerc|\.flake8|\.?ruff\.toml|\.?pylintrc|pyrightconfig\.json|\.?venv\/.*|[^/]+\.(dist|egg)-info\/entry_points\.txt)$/,
  /^(src\/)?(_?pytest|unittest|doctest|pluggy)(\.py|\/.*)$/,
  // Go, where a go.mod of its own takes a folder out of ./...
  /(^|\/)(go\.work|\.golangci\.[^/]+)$|\/go\.mod$/,
  // Rust
  /(^|\/)(\.cargo\/.*|rust-toolchain(\.toml)?|\.?clippy\.toml|nextest\.toml)$/,
].map((pattern) => new RegExp(pattern, "i"));

/** Other files that a script runs may well be the code under test. */
const NAMED_LIKE_A_CHECK = /(^|[/._-])(test|spec|check|verify|validate|assert|lint|eval|grade|ci)[^/]*$/i;

const RUNNERS = /(^|\/)(npm|pnpm|yarn|make|cargo|go|pytest|tox|jest|vitest|mocha|bats|rspec)$/;

/** A shell script that only passes the work on, to a test runner or to a test, is part of the check. */
function leadsToChecks(path: string, script: string): boolean {
  const isCheck = (invocation: Invocation): boolean =>
    [invocation.program, ...invocation.args.slice(1, 2)].some((word) => RUNNERS.test(word)) ||
    filesRun(invocation).some((file) => isTest(file) || NAMED_LIKE_A_CHECK.test(file));
  return /^(scripts?|\.?ci)\//.test(path) || invocationsIn(script).some(isCheck);
}

export function isTest(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path) || TEST_CLASS.test(path);
}

/** Configuration by its name, which holds fixtures that tests cannot run without. */
const isTestHelper = (path: string): boolean => /(^|\/)(conftest\.py|setupTests\.[^/]+)$/i.test(path);

export function isConfiguration(path: string): boolean {
  return CONFIGURATION.some((pattern) => pattern.test(path));
}

export type ProtectedRole = "tests" | "settings";

/** Returns the role of each file that is protected as a whole. Manifests and sources are protected only in part. */
export function protectedPaths(
  goal: Pick<Goal, "protect" | "scope">,
  scripts: string[],
): (path: string) => ProtectedRole | null {
  const added = matcher(goal.protect.map((glob) => glob.toLowerCase()));
  const run = new Set(scripts.map((path) => path.toLowerCase()));
  const inScope = goal.scope.map((path) => joinPath("", path));
  return (path) => {
    if (added(path.toLowerCase())) return "tests";
    const isRun = run.has(path.toLowerCase());
    if (isRun && inScope.includes(path)) return null;
    if (isConfiguration(path) && !isTestHelper(path)) return "settings";
    return isRun || isTest(path) || isTestHelper(path) ? "tests" : null;
  };
}

/** The files that a command runs, also by way of package scripts, shell scripts and make. Some may not exist. */
export async function scriptsBehind(
  command: string,
  startFolder: string,
  read: (path: string) => Promise<string | null>,
): Promise<string[]> {
  const found = new Set<string>();
  // A line is followed once, which also ends any cycle.
  const lines = new Map<string, { line: string; folder: string; direct: boolean }>();
  const follow = (line: string | null | undefined, folder: string, direct: boolean): void => {
    if (line && lines.size < 200) lines.set(`${folder}\0${line}`, { line, folder, direct });
  };
  follow(command, startFolder, true);
  for (const { line, folder, direct } of lines.values()) {
    for (const invocation of invocationsIn(line, folder)) {
      const files = filesRun(invocation).filter((path) => !path.startsWith("/"));
      const script = files[0] && isShellScript(invocation) ? await read(files[0]) : null;
      const runsChecks = script !== null && leadsToChecks(files[0] ?? "", script);
      for (const path of files) if (direct || runsChecks || NAMED_LIKE_A_CHECK.test(path)) found.add(path);
      if (found.has(files[0] ?? "")) follow(script, invocation.folder, false);
      if (invocation.program === "make") {
        const recipes = (await read(joinPath(invocation.folder, "Makefile")))?.match(/(?<=^\t[@+-]*)[^@+-].*/gm);
        follow(recipes?.join("\n").replace(/\$\(PY\w*\)/g, "python"), invocation.folder, false);
      }
      const wanted = packageScriptsRun(invocation);
      const scripts = wanted ? scriptsOf(await read(joinPath(wanted.folder, "package.json"))) : {};
      for (const name of wanted?.names ?? []) follow(scripts[name], wanted?.folder ?? "", direct);
    }
  }
  return [...found];
}
