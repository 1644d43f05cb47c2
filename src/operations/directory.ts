// The directory in which a goal's setup, checks and agents start.
import { realpathSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import { isIn } from "../kernel/paths.ts";
import { Refusal } from "../kernel/refusal.ts";
import { shellWord } from "../kernel/text.ts";
import type { Context } from "./operation.ts";

type Place = Pick<Context, "cwd" | "project">;

/** The path from the checkout's root, which is itself the empty string. Null for what is no directory in it. */
function fromRoot({ project }: Place, path: string): string | null {
  const [root, real] = [project.checkout, path].map((each) => ifPossible(() => realpathSync.native(each)));
  return root && real && isIn(root, real) && statSync(real).isDirectory() ? relative(root, real) : null;
}

/** Reads `--dir` as a shell would and, failing that, from the project's root. Null stands for that root. */
export function directoryNamed(place: Place, given: string): string | null {
  if (given === "none") return null;
  const { cwd, project } = place;
  const starts = fromRoot(place, cwd) === null ? [project.checkout] : [cwd, project.checkout];
  const dir = starts.map((start) => fromRoot(place, resolve(start, given))).find((found) => found !== null);
  if (dir !== undefined && !/(^|\/)\.(git|loopx)(\/|$)/.test(dir)) return dir || null;
  const message = `--dir ${given} is not a directory of the project in ${project.checkout}.`;
  throw new Refusal("invalid_input", message, "Give its path, such as apps/web. For a new package, make it first.");
}

/** What to tell an owner who starts a goal from a sub-folder, and names no directory. */
export function cautionAboutDirectory(place: Place, goalId: string): string[] {
  const here = fromRoot(place, place.cwd);
  if (!here) return [];
  return [
    `Setup, checks and agents start in ${place.project.checkout}, not in ${here}.\n` +
      `To start them here: loopx goal edit ${goalId} --dir ${shellWord(here)}`,
  ];
}
