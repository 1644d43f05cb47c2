// The values that must never be stored or shown.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { assignmentsIn, Secrets } from "../boundary/secrets.ts";
import { searchIn } from "../git/search.ts";
import { isolationRulesOf } from "../kernel/isolation.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { Goal } from "../kernel/records.ts";
import { readIfThere } from "../process/files.ts";
import { type Project, repositoryFolder, tokenFile } from "./project.ts";

export interface ProjectEnvironment {
  project: Project;
  env: NodeJS.ProcessEnv;
}

function variablesIn(project: Project, paths: string[]): NodeJS.ProcessEnv[] {
  return paths.flatMap((name): NodeJS.ProcessEnv[] => {
    const path = join(project.checkout, name);
    const stat = statSync(path, { throwIfNoEntry: false });
    const isSmallFile = stat?.isFile() && stat.size <= LIMITS.textBytes;
    return isSmallFile ? assignmentsIn(readFileSync(path, "utf8")) : [];
  });
}

/** The variables that may hold secrets: this process's, LoopX's own, and those in `.env` and the goal's files. */
export function environmentsOf({ project, env }: ProjectEnvironment, goal?: Goal): NodeJS.ProcessEnv[] {
  return [
    env,
    {
      LOOPX_DASHBOARD_TOKEN: readIfThere(tokenFile(project)) ?? "",
      LOOPX_DATABASE_PASSWORD: project.connection?.password ?? "",
    },
    ...variablesIn(project, [".env", ".env.local", ...(goal?.copy ?? []), ...(goal?.link ?? [])]),
  ];
}

/** `brought` is a later commit of the owner's, which a todo is bringing into the goal. */
export function secretsOf(source: ProjectEnvironment, goal?: Goal, brought: string | null = null): Secrets {
  return new Secrets(...environmentsOf(source, goal)).sparing(committedBy(source, goal, brought));
}

/** Looks in the owner's commit that a goal's branch stands on, or else in their HEAD. */
export function committedBy(
  { project, env }: ProjectEnvironment,
  goal?: Goal,
  brought: string | null = null,
): (value: string) => boolean {
  if (!goal || !isolationRulesOf(goal).branch(goal)) return searchIn(["-C", project.checkout], ["HEAD"], env);
  return searchIn(["--git-dir", repositoryFolder(project)], [goal.base, ...(brought ? [brought] : [])], env);
}
