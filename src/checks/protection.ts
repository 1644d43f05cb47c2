// Finds a commit's unapproved changes to protected files, and builds the commit that has them undone.
import type { Repository } from "../git/repository.ts";
import { ABSENT, type ChangedFile } from "../kernel/change.ts";
import { invocationsIn, joinPath } from "../kernel/command-line.ts";
import { type Dependencies, dependenciesOf } from "../kernel/protected/behind.ts";
import { protectedIn, protectedPaths } from "../kernel/protected/changes.ts";
import type { ProtectedRole } from "../kernel/protected/comparison.ts";
import { vendorListedBy } from "../kernel/protected/dependencies/vendored.ts";
import { isManifest, scriptsOf } from "../kernel/protected/manifests.ts";
import { isConfiguration, isTest, pathsMatching } from "../kernel/protected/paths.ts";
import { PYTHON_TEST_PATTERN } from "../kernel/protected/python/sources.ts";
import { RUST_TEST_PATTERN } from "../kernel/protected/rust/attributes.ts";
import type { FileVersion, Goal, Todo } from "../kernel/records.ts";
import { comparisonOf, parseYaml, readerOf } from "./protection-reads.ts";

export interface ProtectedChange extends ChangedFile {
  /** The approved version or, where only a part of the file is protected, the file with that part as approved. */
  strict: FileVersion;
  /** Whether it says what is right, as tests and their scripts do, or only how they are built and run. */
  role: ProtectedRole;
}

/** What protection is measured against: a goal's settings, with the commit that is approved. */
export type ProtectionRules = Pick<Goal, "approved" | "protect" | "scope" | "setup" | "dir">;

/** Counts a todo's own approvals, and the owner's commits that it brings in, as approved for that todo alone. */
export async function protectionFor(repository: Repository, goal: Goal, todo: Todo): Promise<Goal> {
  const owners = todo.merges ? await repository.files(goal.base, todo.merges) : [];
  const approvals = todo.approvals.filter(({ kind }) => kind === "protected");
  return { ...goal, approved: await repository.amend(goal.approved, [...owners, ...approvals]) };
}

/** A turn asks several times, and the answer for a commit never changes. */
const followed = new WeakMap<Repository, Map<string, Dependencies>>();
const MOST_FOLLOWED = 50;

/** What the commands depend on, going by the approved commit. */
export async function dependenciesOfAll(
  repository: Repository,
  { approved, dir }: ProtectionRules,
  commands: (string | null)[],
): Promise<Dependencies> {
  const lines = commands.flatMap((command) => command ?? []);
  const key = JSON.stringify([approved, dir, lines]);
  const known = followed.get(repository) ?? new Map<string, Dependencies>();
  const project = { approved: readerOf(repository, approved), parseYaml };
  const dependencies = known.get(key) ?? (await dependenciesOf(lines, dir ?? "", project));
  if (known.size >= MOST_FOLLOWED) known.clear();
  followed.set(repository, known.set(key, dependencies));
  return dependencies;
}

/** The files that the commands run, going by the approved commit. */
export async function scriptsOfAll(
  repository: Repository,
  rules: ProtectionRules,
  commands: (string | null)[],
): Promise<string[]> {
  return (await dependenciesOfAll(repository, rules, commands)).scripts;
}

/** The commit's Rust files that have tests inside. The search is skipped if none of `paths` is a Rust file. */
async function rustTestFiles(repository: Repository, commit: string, paths: string[]): Promise<string[]> {
  return paths.some((path) => path.endsWith(".rs")) ? repository.pathsMatching(commit, RUST_TEST_PATTERN, "*.rs") : [];
}

export async function protectedChanges(
  repository: Repository,
  rules: ProtectionRules,
  commit: string,
  commands: string[],
): Promise<ProtectedChange[]> {
  const { approved } = rules;
  const files = await repository.files(approved, commit);
  if (files.length === 0) return [];
  const dependencies = await dependenciesOfAll(repository, rules, [...commands, rules.setup]);
  const resets = await protectedIn(comparisonOf(repository, approved, commit, files), rules, dependencies);
  const edited: ProtectedChange[] = [];
  for (const { file, role, text } of resets) {
    const strict = text === undefined ? file.before : { ...(await repository.store(file.path, text)), mode: file.mode };
    edited.push({ ...file, strict, role });
  }
  return edited;
}

/** The commit's unapproved changes to files whose change the owner has refused. */
export async function refusedChanges(
  repository: Repository,
  rules: ProtectionRules & Pick<Goal, "refused">,
  commit: string,
  commands: string[],
): Promise<ProtectedChange[]> {
  if (rules.refused.length === 0) return [];
  return (await protectedChanges(repository, rules, commit, commands)).filter(({ path }) =>
    rules.refused.includes(path),
  );
}

export function strictCommit(repository: Repository, commit: string, edited: ProtectedChange[]): Promise<string> {
  // Removals go first, since a file may come back where a folder now is.
  const versions = edited
    .map(({ strict }) => strict)
    .sort((a, b) => Number(b.mode === ABSENT) - Number(a.mode === ABSENT));
  return repository.amend(commit, versions);
}

/** Whether the project had no tests, and these changes only give it its first. */
export async function areFirstTests(
  repository: Repository,
  rules: ProtectionRules,
  edited: ProtectedChange[],
  command: string,
): Promise<boolean> {
  const { approved, dir } = rules;
  const paths = await repository.paths(approved);
  const { scripts, parts, programs } = await dependenciesOfAll(repository, rules, [command]);
  const testScript =
    scriptsOf(await repository.read(approved, joinPath(dir ?? "", "package.json"))).test ?? "no test specified";
  // The check may name a task that the owner has not written yet, and so leads to no other command.
  const isTaskFile = pathsMatching(
    programs.length > invocationsIn(command).length ? [] : parts.flatMap(({ files }) => files),
  );
  const isFirst = ({ path, status }: ProtectedChange): boolean =>
    status === "added" || isTaskFile(path) || (isManifest(path) && /\btest\b/.test(command));
  const hasPythonTests = async (): Promise<boolean> =>
    (await repository.pathsMatching(approved, PYTHON_TEST_PATTERN, "*.py")).length > 0;
  return (
    testScript.includes("no test specified") &&
    edited.every(isFirst) &&
    !paths.some((path) => isTest(path) || scripts.includes(path)) &&
    (await rustTestFiles(repository, approved, paths)).length === 0 &&
    // Where the owner's tests have no telling names, settings that come with no test can only be there to get past them.
    (edited.some(({ role }) => role === "tests") || !(await hasPythonTests()))
  );
}

/** Lists a commit's protected files for a person to read, with each test folder as one item. */
export async function describeProtected(
  repository: Repository,
  rules: ProtectionRules,
  checks: (string | null)[],
): Promise<string[]> {
  const { approved, protect } = rules;
  const dependencies = await dependenciesOfAll(repository, rules, [...checks, rules.setup]);
  const isProtected = protectedPaths({ ...rules, protect: [] }, dependencies);
  const hasTasks = pathsMatching(dependencies.parts.flatMap(({ files }) => files));
  const paths = await repository.paths(approved);
  const names = paths.flatMap((path) => {
    if (!isProtected(path)) {
      if (isManifest(path)) return `${path} (not its dependencies)`;
      const vendor = vendorListedBy(path);
      if (vendor) return `${vendor} (not new packages or versions)`;
      return hasTasks(path) ? `${path} (what the check runs)` : [];
    }
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
    return folders.find((folder) => isTest(folder) || isConfiguration(folder)) ?? path;
  });
  const rustTests = await rustTestFiles(repository, approved, paths);
  const inRust = rustTests.every(isProtected) ? [] : ["the tests inside .rs files"];
  const depth = (name: string): number => name.replace(/\/$/, "").split("/").length;
  return [...new Set([...protect, ...names.sort((a, b) => depth(a) - depth(b)), ...inRust])];
}
