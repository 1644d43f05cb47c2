import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, sep } from "node:path";
import { REPOSITORY_VARIABLES, without } from "../git/variables.ts";
import type { Goal } from "../kernel/records.ts";
import { artifactsFolder, type Project } from "../project/project.ts";
import { recipeOf } from "./recipe.ts";
import type { Runtime } from "./runtime.ts";

/** What LOOPX_TURN holds for setup and checks that belong to no turn. They run agents' code all the same. */
export const NO_TURN = "none";

const SEARCH_PATHS = ["PATH", "PYTHONPATH", "VIRTUAL_ENV", "NODE_PATH"];

export function isInside({ root, checkout }: Project, entry: string): boolean {
  if (!isAbsolute(entry)) return false;
  const paths = existsSync(entry) ? [entry, realpathSync(entry)] : [entry];
  return paths.some((path) => [root, checkout].some((folder) => `${path}${sep}`.startsWith(folder + sep)));
}

/** Without entries that point into the owner's checkout: through them a check would test the owner's code. */
export function inheritedEnvironment(project: Project, from: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const env = without(from, REPOSITORY_VARIABLES);
  for (const name of SEARCH_PATHS) {
    const kept = env[name]?.split(delimiter).filter((entry) => !isInside(project, entry));
    if (kept?.length) env[name] = kept.join(delimiter);
    else delete env[name];
  }
  return env;
}

export function goalEnvironment(rt: Runtime, goal: Goal, turnId: string | null): NodeJS.ProcessEnv {
  const { project } = rt;
  const env = { ...rt.env };
  for (const name of rt.features.flatMap((feature) => feature.withheld?.(rt, goal) ?? [])) delete env[name];
  for (const name of recipeOf(rt, goal)?.withheld?.(rt.env) ?? []) delete env[name];
  const artifacts = artifactsFolder(project, goal.id);
  mkdirSync(artifacts, { recursive: true });
  const own = without(env, /^LOOPX_(AGENT|TODO|TODO_TEXT|MODE|REQUEST|RESULT|WORKER)$/);
  return {
    // In place the owner's code is the turn's, and their virtual environment is the only one there is.
    ...(goal.in_place ? without(own, REPOSITORY_VARIABLES) : inheritedEnvironment(project, own)),
    LOOPX_PROJECT: project.root,
    LOOPX_GOAL: goal.id,
    LOOPX_TURN: turnId ?? NO_TURN,
    LOOPX_ARTIFACTS: artifacts,
  };
}
