import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { assignmentsIn, Secrets } from "../boundary/secrets.ts";
import { LIMITS } from "../kernel/limits.ts";
import type { Goal } from "../kernel/records.ts";
import type { EvidenceDraft } from "../ledger/evidence.ts";
import { readIfThere } from "../process/files.ts";
import { type Project, tokenFile } from "../project/project.ts";
import { goalEnvironment } from "../turn/environment.ts";
import type { Runtime } from "../turn/runtime.ts";

/** A piece of work on a goal, inside a turn or outside any. */
export interface WorkContext {
  rt: Runtime;
  turnId: string | null;
  env: NodeJS.ProcessEnv;
  secrets: Secrets;
  /** A step that is under way when this aborts throws its reason. */
  signal: AbortSignal;
  /** Collects what is stored when the work is written back, with its secrets removed. */
  evidence: EvidenceDraft[];
  /** Set when a check has passed only on being run again. */
  flaky: boolean;
}

interface Surroundings {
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

/** This process's own, the owner's token, the database's password, those of the project's `.env`, and those of any other file that the goal brings. */
export function environmentsOf({ project, env }: Surroundings, goal?: Goal): NodeJS.ProcessEnv[] {
  return [
    env,
    {
      LOOPX_DASHBOARD_TOKEN: readIfThere(tokenFile(project)) ?? "",
      LOOPX_DATABASE_PASSWORD: project.connection?.password ?? "",
    },
    ...variablesIn(project, [".env", ".env.local", ...(goal?.copy ?? []), ...(goal?.link ?? [])]),
  ];
}

export function secretsOf(surroundings: Surroundings, goal?: Goal): Secrets {
  return new Secrets(...environmentsOf(surroundings, goal));
}

export function contextOutsideTurns(rt: Runtime, goal: Goal): WorkContext {
  const env = goalEnvironment(rt, goal, null);
  return { rt, turnId: null, env, secrets: secretsOf(rt, goal), signal: rt.signal, evidence: [], flaky: false };
}
