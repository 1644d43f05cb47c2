// How a feature joins the loop. The core calls these, and knows no feature by name.

import type { WorkContext } from "../checks/context.ts";
import type { Host } from "../hosts/host.ts";
import type { BriefSection } from "../kernel/brief/facts.ts";
import type { Goal, Todo } from "../kernel/records.ts";
import type { ProjectRuntime } from "../project/runtime.ts";
import type { Sql } from "../store/database.ts";

/** Work that a controller does beside the turns, and that never holds one up. */
export interface BackgroundTask {
  /** A process never runs two tasks with the same id at once. */
  id: string;
  /** A lasting task runs until its signal aborts, so only a loop that stays alive starts it. */
  lasting?: boolean;
  run(rt: ProjectRuntime): Promise<void>;
}

export interface LoopHooks {
  /** The tasks that are due. A waiting loop asks several times a second. */
  backgroundTasks?(rt: ProjectRuntime, sql: Sql): Promise<BackgroundTask[]>;
  /** Further sections of a brief. They are gathered while the workspace is prepared. */
  briefing?(ctx: WorkContext, goal: Goal, todo: Todo): Promise<BriefSection[]>;
  /** Variables that no host, setup or check may inherit. */
  withheld?(rt: Pick<ProjectRuntime, "project" | "env"> & { hosts: Host[] }, goal: Goal): string[];
}
