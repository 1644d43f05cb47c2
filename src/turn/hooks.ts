// How a feature joins the loop. The core calls these, and knows no feature by name.

import type { WorkContext } from "../checks/context.ts";
import type { BriefSection } from "../kernel/brief.ts";
import type { Goal, Todo } from "../kernel/records.ts";
import type { Sql } from "../store/database.ts";
import type { Runtime } from "./runtime.ts";

/** Work that a controller does beside the turns, and that never holds one up. */
export interface BackgroundTask {
  /** One process never runs two with the same id. */
  id: string;
  /** It goes on until its signal aborts, so only a loop that waits starts it. */
  lasting?: boolean;
  run(rt: Runtime): Promise<void>;
}

export interface Feature {
  /** Those that are due. A waiting loop asks several times a second. */
  backgroundTasks?(rt: Runtime, sql: Sql): Promise<BackgroundTask[]>;
  /** More for a brief. It is gathered while the workspace is prepared. */
  briefing?(ctx: WorkContext, goal: Goal, todo: Todo): Promise<BriefSection[]>;
  /** Variables that no host, setup or check may inherit. */
  withheld?(rt: Runtime, goal: Goal): string[];
}
