import picomatch from "picomatch/posix.js";
import { sameVersion, versionOf } from "./change.ts";
import type { GateDraft } from "./gates.ts";
import { isIn } from "./paths.ts";
import type { FileVersion, Goal, Todo } from "./records.ts";
import { someOf } from "./text.ts";

/** Globs start at the project's root. One that names a folder covers all that is in it. */
export function matcher(globs: string[]): (path: string) => boolean {
  const patterns = globs.flatMap((glob) => {
    const bare = glob.replace(/^\.?\//, "").replace(/\/+$/, "");
    return bare === "." || bare === "" ? ["**"] : [bare, `${bare}/**`];
  });
  const matches = picomatch(patterns, { dot: true });
  // A name such as app/[id] is a path as well as a glob.
  return (path) => matches(path) || patterns.some((pattern) => isIn(pattern, path));
}

/** Says which changes lie outside the goal's scope or the todo's, if any do. */
export function breachOfScope(files: FileVersion[], goal: Goal, todo: Todo): string | null {
  for (const scope of [goal.scope, todo.scope].filter((globs) => globs.length > 0)) {
    const inScope = matcher(scope);
    const outside = files.map((file) => file.path).filter((path) => !inScope(path));
    if (outside.length > 0) return `These changes are outside the scope (${scope.join(", ")}): ${someOf(outside, 10)}.`;
  }
  return null;
}

/** The gate for changes to paths that the owner wants to be asked about, unless just these versions are approved. */
export function askBefore(files: FileVersion[], goal: Goal, todo: Todo): GateDraft | null {
  if (goal.ask_before.length === 0) return null;
  const watched = matcher(goal.ask_before);
  const approved = todo.approvals.filter(({ kind }) => kind === "safety");
  const asked = files.filter((file) => watched(file.path) && !approved.some((each) => sameVersion(each, file)));
  if (asked.length === 0) return null;
  const question = `Todo ${todo.id} changes ${someOf(asked.map(({ path }) => path))}, which you asked to see first. Allow it?`;
  return { cause: { type: "ask_before", files: asked.map(versionOf) }, question, blocks: [todo.id] };
}
