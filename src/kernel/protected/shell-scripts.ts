// Tells the shell scripts that are part of a check from those that it tests.
import { filesRun, type Invocation, invocationsIn, joinPath } from "../command-line.ts";
import { isTest } from "./paths.ts";

/** Other files that a script runs may well be the code under test. */
export const NAMED_LIKE_A_CHECK = /(^|[/._-])(test|spec|check|verify|validate|assert|lint|eval|grade|ci)[^/]*$/i;

const RUNNERS =
  /(^|\/)(npm|pnpm|yarn|make|cargo|go|pytest|tox|nox|jest|vitest|mocha|bats|rspec|rake|just|mise|gradlew|mvnw?)$/;
const ASSIGNMENT = /^[ \t]*(?:export +|readonly +|local +)?(\w+)=("[^"\n]*"|'[^'\n]*'|[^\s;]*)/gm;
const OWN_FOLDER =
  /\$\(\s*dirname (?:-- )?"?(?:\$0|\$\{?BASH_SOURCE(?:\[0\])?\}?|\$\{0\})"?\s*\)|`dirname "?\$0"?`|\$\{(?:0|BASH_SOURCE(?:\[0\])?)%\/\*\}/g;
const FULL_PATH =
  /\$\(\s*(?:CDPATH=\S* +)?(?:cd (?:-P |-- )*"?([^"\s;&]+)"?[^()\n]*pwd(?: -P)?|(?:realpath|readlink -f) "?([^"\s)]+)"?)\s*\)/g;

/** An absolute path that stands for the project's root, so that a path from there means the same after a `cd`. */
const ROOT = "/:project";

export const fromRoot = (path: string): string =>
  path.startsWith(ROOT) ? joinPath("", `.${path.slice(ROOT.length)}`) : path;

/** Fills in the paths that a script works out from its own place, and the variables that it sets to them. */
export function withPathsKnown(path: string, script: string): string {
  let text = script
    .replace(FULL_PATH, (all, _folder, file) => (/^\$\{?(0|BASH_SOURCE)/.test(file ?? "") ? "$0" : all))
    .replace(OWN_FOLDER, () => joinPath(ROOT, `${path}/..`))
    .replaceAll("$(git rev-parse --show-toplevel)", ROOT);
  // One variable is often made from another.
  for (let round = 0; round < 3; round++) {
    text = text.replace(FULL_PATH, (all, folder, file) => ((folder ?? file).startsWith(ROOT) ? (folder ?? file) : all));
    const values = new Map(
      [...text.matchAll(ASSIGNMENT)].map(([, name, value = ""]) => [name, value.replace(/["']/g, "")]),
    );
    text = text.replace(/\$\{(\w+)\}|\$(\w+)/g, (all, a, b) =>
      /^[\w/:.-]+$/.test(values.get(a ?? b) ?? "") ? (values.get(a ?? b) ?? all) : all,
    );
  }
  return text;
}

/** A shell script that only passes the work on, to a test runner or to a test, is part of the check. */
export function leadsToChecks(path: string, script: string): boolean {
  const isCheck = (invocation: Invocation): boolean =>
    [invocation.program, ...invocation.args.slice(1, 2)].some((word) => RUNNERS.test(word)) ||
    filesRun(invocation).some((file) => isTest(file) || NAMED_LIKE_A_CHECK.test(file));
  return /^(scripts?|\.?ci)\//.test(path) || invocationsIn(script).some(isCheck);
}

/** A test sources the library that it tests. It also sources its assertions, and variables that say what to run. */
export function supportsChecks(path: string, script: string, caller: string): boolean {
  const run = invocationsIn(caller)
    .flatMap((invocation) => [invocation.program, ...filesRun(invocation)])
    .join(" ");
  return (
    /(^|[/._-])(common|helpers?|env|setup)(\.\w+)?$/i.test(path) ||
    /^\s*(function +)?(assert|expect|fail|run_?test)\w*\s*(\(\)|\{)/im.test(script) ||
    [...script.matchAll(ASSIGNMENT)].some(([, name]) => new RegExp(`\\$\\{?${name}\\b`).test(run))
  );
}
