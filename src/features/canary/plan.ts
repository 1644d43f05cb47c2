// Selects the checks for what has changed, from loopx.toml or else by inference from the project's files.
import { globs, readSettings, sectionOf, tables, words } from "../../boundary/settings.ts";
import type { GitReader } from "../../git/reader.ts";
import { matcher } from "../../kernel/scope.ts";
import { allPaths, type Changes, changesSince } from "./changes.ts";
import { type SelectedCheck, takesFiles } from "./check.ts";
import { go, rust } from "./infer/compiled.ts";
import { javascript } from "./infer/javascript.ts";
import { python } from "./infer/python.ts";
import { syntax } from "./infer/syntax.ts";
import { Tree } from "./tree.ts";

export interface CanaryPlan {
  changes: Changes;
  /** True if loopx.toml lists no checks. */
  inferred: boolean;
  selected: SelectedCheck[];
  uncovered: string[];
}

function mapped(map: { paths: string[]; run: string }[], changed: string[], tree: Tree): SelectedCheck[] {
  // A command that several entries name runs once.
  return [...new Set(map.map(({ run }) => run))].flatMap((run) => {
    const paths = map.filter((entry) => entry.run === run).flatMap((entry) => entry.paths);
    const covers = changed.filter(matcher(paths)).filter((path) => !takesFiles(run) || tree.has(path));
    const why = `they match ${paths.filter((glob) => covers.some(matcher([glob]))).join(", ")} in loopx.toml`;
    return covers.length > 0 ? [{ run, folder: "", args: covers, why, covers }] : [];
  });
}

function inferredFor(changed: string[], tree: Tree): SelectedCheck[] {
  const tests = [javascript, python, go, rust].flatMap((infer) => infer(changed, tree));
  return [...syntax(changed, tree, new Set(tests.flatMap(({ covers }) => covers))), ...tests];
}

export async function planCanary(reader: GitReader, base: string | undefined): Promise<CanaryPlan> {
  const { checks } = sectionOf(readSettings(reader.root), "canary", { checks: tables({ paths: globs, run: words }) });
  const changes = await changesSince(reader, base);
  const inferred = checks.length === 0;
  const tree = new Tree(reader.root, inferred ? await allPaths(reader) : []);
  const selected = inferred ? inferredFor(changes.paths, tree) : mapped(checks, changes.paths, tree);
  const covered = new Set(selected.flatMap(({ covers }) => covers));
  return { changes, inferred, selected, uncovered: changes.paths.filter((path) => !covered.has(path)) };
}
