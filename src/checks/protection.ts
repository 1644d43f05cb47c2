// Finds a commit's unapproved changes to protected files, and builds the commit that has them undone.
import type { Repository } from "../git/repository.ts";
import { ABSENT, type ChangedFile } from "../kernel/change.ts";
import { joinPath } from "../kernel/command-line.ts";
import { isManifest, manifestAsApproved, scriptsOf } from "../kernel/protected/manifests.ts";
import {
  isConfiguration,
  isTest,
  type ProtectedRole,
  protectedPaths,
  scriptsBehind,
} from "../kernel/protected/paths.ts";
import { RUST_TEST_PATTERN, rustAsApproved } from "../kernel/protected/rust.ts";
import type { FileVersion, Goal, Todo } from "../kernel/records.ts";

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

/** The files that the commands run, going by the approved commit. */
export async function scriptsOfAll(
  repository: Repository,
  { approved, dir }: ProtectionRules,
  commands: (string | null)[],
): Promise<string[]> {
  const scripts: string[] = [];
  for (const command of commands)
    scripts.push(...(await scriptsBehind(command ?? "", dir ?? "", (path) => repository.read(approved, path))));
  return scripts;
}

/** The commit's Rust files that have tests inside. The search is skipped if none of `paths` is a Rust file. */
async function rustTestFiles(repository: Repository, commit: string, paths: string[]): Promise<string[]> {
  return paths.some((path) => path.endsWith(".rs")) ? repository.pathsMatching(commit, RUST_TEST_PATTERN, "*.rs") : [];
}

const isPlainFile = ({ mode }: FileVersion): boolean => mode.startsWith("100");

export async function protectedChanges(
  repository: Repository,
  rules: ProtectionRules,
  commit: string,
  commands: string[],
): Promise<ProtectedChange[]> {
  const { approved } = rules;
  const files = await repository.files(approved, commit);
  if (files.length === 0) return [];
  const isProtected = protectedPaths(rules, await scriptsOfAll(repository, rules, [...commands, rules.setup]));
  const paths = files.map(({ path }) => path);
  const tested = await rustTestFiles(repository, approved, paths);

  const strictVersion = async (file: ChangedFile): Promise<FileVersion | null> => {
    const { path, before } = file;
    if (isProtected(path)) return before;
    if (!isManifest(path) && !path.endsWith(".rs")) return null;
    if (!isPlainFile(file)) return isManifest(path) || tested.includes(path) ? before : null;
    const owners = (await repository.read(approved, path)) ?? "";
    const proposed = (await repository.read(commit, path)) ?? "";
    const text = isManifest(path)
      ? manifestAsApproved(path, owners, proposed)
      : rustAsApproved(owners, proposed, tested);
    return text === proposed ? null : repository.store(path, text);
  };
  const edited: ProtectedChange[] = [];
  for (const file of files) {
    const strict = await strictVersion(file);
    if (strict)
      edited.push({ ...file, strict, role: isProtected(file.path) ?? (isManifest(file.path) ? "settings" : "tests") });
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
  const scripts = await scriptsOfAll(repository, rules, [command]);
  const testScript =
    scriptsOf(await repository.read(approved, joinPath(dir ?? "", "package.json"))).test ?? "no test specified";
  return (
    testScript.includes("no test specified") &&
    edited.every(({ path, status }) => status === "added" || (isManifest(path) && /\btest\b/.test(command))) &&
    !paths.some((path) => isTest(path) || scripts.includes(path)) &&
    (await rustTestFiles(repository, approved, paths)).length === 0
  );
}

/** Lists a commit's protected files for a person to read, with each test folder as one item. */
export async function describeProtected(
  repository: Repository,
  rules: ProtectionRules,
  checks: (string | null)[],
): Promise<string[]> {
  const { approved, protect } = rules;
  const scripts = await scriptsOfAll(repository, rules, [...checks, rules.setup]);
  const isProtected = protectedPaths({ ...rules, protect: [] }, scripts);
  const paths = await repository.paths(approved);
  const names = paths.flatMap((path) => {
    if (!isProtected(path)) return isManifest(path) ? `${path} (not its dependencies)` : [];
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
    return folders.find((folder) => isTest(folder) || isConfiguration(folder)) ?? path;
  });
  const rustTests = await rustTestFiles(repository, approved, paths);
  const inRust = rustTests.every(isProtected) ? [] : ["the tests inside .rs files"];
  const depth = (name: string): number => name.replace(/\/$/, "").split("/").length;
  return [...new Set([...protect, ...names.sort((a, b) => depth(a) - depth(b)), ...inRust])];
}
