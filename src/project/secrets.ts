// The values that must never be stored or shown.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { assignmentsIn, Secrets } from "../boundary/secrets.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { Goal } from "../kernel/records.ts";
import { readIfThere } from "../process/files.ts";
import { type Project, tokenFile } from "./project.ts";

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

export function secretsOf(source: ProjectEnvironment, goal?: Goal): Secrets {
  return new Secrets(...environmentsOf(source, goal));
}
