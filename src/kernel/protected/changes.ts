// Decides for each changed file whether it is protected, and in which part.
import type { ChangedFile } from "../change.ts";
import { joinPath } from "../command-line.ts";
import { isIn } from "../paths.ts";
import type { Goal } from "../records.ts";
import { matcher } from "../scope.ts";
import type { Dependencies } from "./behind.ts";
import { type Comparison, isPlainFile, type ProtectedRole, type Reset, resetsOf, textsOf } from "./comparison.ts";
import { isLockfile, lockfileReset } from "./dependencies/lockfiles.ts";
import { isRequirements, requirementsAsApproved } from "./dependencies/python.ts";
import { vendoringOf } from "./dependencies/vendored.ts";
import { isManifest, manifestAsApproved } from "./manifests.ts";
import { isConfiguration, isTaskList, isTest, isTestHelper, pathsMatching } from "./paths.ts";
import { pythonResets } from "./python/sources.ts";
import type { Part } from "./runners/runner.ts";
import { rustResets } from "./rust/sources.ts";
import { isSource, sameButForSources } from "./source-lists.ts";

type Owners = Pick<Goal, "protect" | "scope">;

const ownersGlobs = ({ protect }: Owners): ((path: string) => boolean) => {
  const matches = matcher(protect.map((glob) => glob.toLowerCase()));
  return (path) => matches(path.toLowerCase());
};

/** Returns the role of each file that is protected as a whole because of its path. */
export function protectedPaths(
  goal: Owners,
  { scripts, tests, settings, parts }: Dependencies,
): (path: string) => ProtectedRole | null {
  const [isAdded, isNamedTest, isSetting] = [ownersGlobs(goal), pathsMatching(tests), pathsMatching(settings)];
  const isPartial = pathsMatching(parts.flatMap(({ files }) => files));
  const run = new Set(scripts.map((path) => path.toLowerCase()));
  const inScope = goal.scope.map((path) => joinPath("", path));
  return (path) => {
    if (isAdded(path)) return "tests";
    const isRun = run.has(path.toLowerCase());
    if (isRun && inScope.includes(path)) return null;
    if (isTestHelper(path)) return "tests";
    if (isConfiguration(path) || (isSetting(path) && !isPartial(path) && !inScope.includes(path))) return "settings";
    // A task file may be named after its task, as in `mise.test.toml`.
    return isRun || isNamedTest(path) || (isTest(path) && !(isPartial(path) && path.endsWith(".toml")))
      ? "tests"
      : null;
  };
}

/** Resets the protected parts of a manifest, a list of requirements or a task runner's file. */
async function partsReset(
  file: ChangedFile,
  parts: Part[],
  isSame: (a: string, b: string) => boolean,
  comparison: Comparison,
): Promise<Reset | null> {
  const { path } = file;
  const isList = isRequirements(path) && file.status !== "deleted";
  if (parts.length === 0 && !isManifest(path) && !isList) return null;
  const whole: Reset = { file, role: "settings" };
  if (!isPlainFile(file) && (file.status !== "deleted" || isManifest(path))) return whole;
  const [approved, proposed] = await textsOf(comparison, path);
  const own = isList ? requirementsAsApproved(approved, proposed) : manifestAsApproved(path, approved, proposed);
  const text = parts.reduce((sofar, part) => part.asApproved(path, [approved, sofar], isSame), own);
  if (text === proposed) return null;
  return text === approved || file.status === "deleted" ? whole : { ...whole, text };
}

/** The changes to undo, in the order of the files. */
export async function protectedIn(comparison: Comparison, goal: Owners, dependencies: Dependencies): Promise<Reset[]> {
  const [isAdded, roleOf, vendoring] = [
    ownersGlobs(goal),
    protectedPaths(goal, dependencies),
    await vendoringOf(comparison),
  ];
  const parts = dependencies.parts.map((part) => ({ ...part, covers: pathsMatching(part.files) }));
  const isSetting = pathsMatching(dependencies.settings);
  const files = comparison.files.filter((file) => isAdded(file.path) || vendoring(file) !== "updated");
  const sources = files.filter(({ path, status }) => status !== "modified" && isSource(path) && !roleOf(path));
  const isSame = sameButForSources(sources);

  const byFile = await resetsOf(files, async (file) => {
    const { path, status } = file;
    if (isAdded(path)) return { file, role: "tests" };
    if (vendoring(file) === "edited") return { file, role: "settings" };
    const role = roleOf(path);
    const mayListSources =
      sources.length > 0 &&
      status === "modified" &&
      file.mode === file.before.mode &&
      (isTaskList(path) || isSetting(path));
    if (role) return mayListSources && isSame(...(await textsOf(comparison, path))) ? null : { file, role };
    const target =
      status === "added" && dependencies.targets.find((each) => isIn(each.toLowerCase(), path.toLowerCase()));
    if (target && !(await comparison.exists(target))) return { file, role: "settings" };
    if (isLockfile(path)) return lockfileReset(file, comparison);
    return partsReset(
      file,
      parts.filter(({ covers }) => covers(path)),
      isSame,
      comparison,
    );
  });
  const resets = new Map(byFile.map((reset) => [reset.file, reset]));
  const rest = files.filter((file) => !resets.has(file));
  const inSources = await Promise.all([
    rustResets(
      rest.filter(({ path }) => path.endsWith(".rs")),
      comparison,
    ),
    pythonResets(
      rest.filter(({ path }) => /\.(pyc?|so)$/i.test(path)),
      dependencies,
      comparison,
    ),
  ]);
  for (const reset of inSources.flat()) resets.set(reset.file, reset);
  return files.flatMap((file) => resets.get(file) ?? []);
}
