// Which files a check depends on, by their names. A wrong guess costs a second run of the check, and seldom a gate.
import picomatch from "picomatch/posix.js";

const TEST_FOLDER =
  /(^|\/)(tests?|specs?|e2e|cypress|testdata|fixtures|golden|snapshots|__(tests|mocks|snapshots|fixtures)__)(\/|$)/i;
const TEST_FILE = /(^|\/)(tests?[._-][^/]+|[^/]+[._-](tests?|spec)\.[^/]+|[^/]+\.(snap|golden|bats|feature))$/i;
const TEST_CLASS = /Tests?\.(java|kt|cs|php|swift|scala)$/;

const TASK_LIST = /(^|\/)((GNU)?makefile|[^/]+\.mk|\.?justfile|Taskfile\.ya?ml)$/i;

/** Names are matched in any case, since on most Macs a tool that opens `.npmrc` would read a new `.NPMRC`. */
const CONFIGURATION = [
  // What the boundary scan allows
  /^loopx\.toml$/,
  // Build tools
  TASK_LIST,
  /(^|\/)(Rakefile|\.rspec|phpunit\.xml[^/]*)$/,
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

export function isTest(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path) || TEST_CLASS.test(path);
}

/** Configuration by its name, which holds fixtures that tests cannot run without. */
export const isTestHelper = (path: string): boolean => /(^|\/)(conftest\.py|setupTests\.[^/]+)$/i.test(path);

export const isTaskList = (path: string): boolean => TASK_LIST.test(path);

export function isConfiguration(path: string): boolean {
  return CONFIGURATION.some((pattern) => pattern.test(path));
}

/** Returns a test for the files that these paths and globs name. A folder does not stand for what is in it. */
export function pathsMatching(globs: string[]): (path: string) => boolean {
  const plain = new Set(globs.map((glob) => glob.toLowerCase()));
  const patterns = [...plain].filter((glob) => /[*?{]/.test(glob));
  const matches = patterns.length > 0 ? picomatch(patterns, { dot: true }) : () => false;
  return (path) => plain.has(path.toLowerCase()) || matches(path.toLowerCase());
}
