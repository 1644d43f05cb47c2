// Lines of a goal's files: finding the one that a comment names, and where it is now.

import { relative } from "node:path";
import { patchOf, reviewedFiles } from "../git/diff.ts";
import { codeAt, lineAfter, linesOf, type Reading, readingsOf } from "../kernel/comments.ts";
import type { Criterion, Place } from "../kernel/criteria.ts";
import type { Goal } from "../kernel/records.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import { oneLine, plural, someOf, storable } from "../kernel/text.ts";
import { meaningsOf, namesakesOf } from "../kernel/typed-paths.ts";
import type { ProjectRuntime } from "./runtime.ts";
import { secretsOf } from "./secrets.ts";

export type Located = Pick<Criterion, "at" | "code">;

export const NOWHERE: Located = { at: null, code: null };

/** The whole id of a commit that LoopX has. */
export async function commitNamed({ repository }: ProjectRuntime, goal: Goal, name: string): Promise<string> {
  const commit = await repository.resolve(name);
  if (commit) return commit;
  const hint = `Name one of its commits, or leave that out: loopx goal changes ${goal.id}`;
  throw new Refusal("not_found", `Goal ${goal.id} has no commit ${name}.`, hint);
}

/** Refuses a file or a line that is not there. The code is kept with the place, since both may move. */
export async function locate(rt: ProjectRuntime, goal: Goal, at: Place): Promise<Located> {
  const content = await rt.repository.read(at.commit, at.path);
  const hint = `Give a path from the project's root, and a line as the goal has it: loopx goal diff ${goal.id}`;
  if (content === null) throw new Refusal("not_found", `The goal's work has no file ${oneLine(at.path, 200)}.`, hint);
  const lines = linesOf(content);
  if (at.line < 1 || at.line > lines.length)
    throw new Refusal(
      "not_found",
      `${at.path} has only ${plural(lines.length, "line")}, and no line ${at.line}.`,
      hint,
    );
  return { at, code: storable(codeAt(lines, at.line, secretsOf(rt, goal).redact)) };
}

/** The one of `paths` that a typed path means, if any. */
export function pathMeant(
  { project }: ProjectRuntime,
  cwd: string,
  typed: string,
  has: (path: string) => boolean,
): string | null {
  const dir = relative(project.checkout, cwd);
  const groups = meaningsOf(typed, { root: project.checkout, dir: dir.startsWith("..") ? "" : dir });
  const [path = null, other] = groups.map((group) => group.filter(has)).find((group) => group.length > 0) ?? [];
  if (other === undefined) return path;
  throw new UsageError(
    `${typed} could be ${path} or ${other}.`,
    `Write ./${typed} for the first, or /${typed} for the second.`,
  );
}

/** Reads `path:line text`, or a text with no place. A line is one of `commit`, unless the comment names another. */
export async function readComment(
  rt: ProjectRuntime,
  goal: Goal,
  comment: string,
  { commit, cwd }: { commit: string; cwd: string },
): Promise<Located & { text: string }> {
  const readings = readingsOf(comment);
  const found = async ({ line, text }: Reading, path: string, commit: string) => {
    if (text !== "") return { ...(await locate(rt, goal, { path, line, commit })), text };
    const hint = 'Put the place and the words in one pair of quotes: loopx goal comment "src/rule.js:61 Throw here"';
    throw new UsageError(`The comment on ${oneLine(path, 200)}:${line} says nothing.`, hint);
  };
  const exact = readings.find(
    ({ path, commit }) => commit !== null && (/^[\da-f]{7,}$/.test(commit) || !/\s/.test(path)),
  );
  if (exact?.commit) return found(exact, exact.path, await commitNamed(rt, goal, exact.commit));
  const paths = readings.length > 0 ? await rt.repository.paths(commit) : [];
  // A file that the goal has deleted or renamed is still there in its base.
  for (const where of readings.length > 0 ? [commit, goal.base] : []) {
    const there = new Set(where === commit ? paths : await rt.repository.paths(where));
    for (const reading of readings) {
      const path = pathMeant(rt, cwd, reading.path, (each) => there.has(each));
      if (path !== null) return found(reading, path, where);
    }
  }
  // With a space in it, what precedes the line may as well be a sentence that mentions a file.
  const missing = readings.find(
    ({ path }) =>
      !/\s/.test(path) || (path.includes("/") && paths.some((other) => other.startsWith(path.replace(/[^/]*$/, "")))),
  );
  if (!missing) return { ...NOWHERE, text: comment.trim() };
  const namesakes = namesakesOf(missing.path, paths);
  const hint =
    namesakes.length > 0 ? `Did you mean ${someOf(namesakes, 3)}?` : `See its files: loopx goal changes ${goal.id}`;
  const message = `The goal's work has no file ${oneLine(missing.path, 200)}.`;
  throw new Refusal("not_found", message, `${hint}\nA comment with no place must begin with another word.`);
}

/** Where each place is in the commit `to`. A line that has changed has no number, and a file that is gone no path. */
export async function placesIn({ repository }: ProjectRuntime, places: (Place | null)[], to: string) {
  const changes = new Map<string, Awaited<ReturnType<typeof reviewedFiles>> | null>();
  const patches = new Map<string, string>();
  const placeNow = async ({ path, line, commit }: Place): Promise<{ path: string | null; line: number | null }> => {
    if (!changes.has(commit))
      changes.set(commit, (await repository.resolve(commit)) ? await reviewedFiles(repository, commit, to) : null);
    const files = changes.get(commit);
    const file = files?.find((each) => (each.old_path ?? each.path) === path);
    if (!file) return { path, line: files ? line : null };
    if (file.status === "deleted") return { path: null, line: null };
    const key = `${commit} ${path}`;
    if (!patches.has(key))
      patches.set(key, (await patchOf(repository, commit, to, { paths: [path, file.path], context: 0 })).patch);
    return { path: file.path, line: lineAfter(patches.get(key) ?? "", line) };
  };
  const found = [];
  for (const place of places) found.push(place ? await placeNow(place) : { path: null, line: null });
  return found;
}
