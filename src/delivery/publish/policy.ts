// What differs between the goals that are published: those of `goal publish`, and those of a recipe such as issue-fix.

import type { WorkContext } from "../../checks/context.ts";
import type { Goal } from "../../kernel/records.ts";
import type { CheckResults } from "../../ledger/goal-checks.ts";
import type { GoalTx } from "../../ledger/ledger.ts";
import type { Scrub } from "../../project/scrub.ts";
import type { Sql } from "../../store/database.ts";
import { type Destination, type OpenedPull, type Opening, pulls } from "../../store/publications.ts";

export interface PublishPolicy {
  destination(sql: Sql, goal: Goal): Promise<Destination>;
  opening(ctx: WorkContext, goal: Goal, scrub: Scrub): Promise<Opening>;
  /** The subject of a later push's one commit, if no agent has given one. */
  updateTitle?(sql: Sql, goal: Goal): Promise<string>;
  /** Adds a todo, and returns true, if the final checks show that the work is not fit to go out. */
  holdBack?(tx: GoalTx, results: CheckResults): Promise<boolean>;
  /** Makes this todo's summary the description. Without it, the owner's answer at the gate is only about the work. */
  describeBy?(tx: GoalTx, todoId: string): Promise<void>;
  /** The type of the events that say what happened. */
  reports: "publication_reported" | "recipe_reported";
}

/** A goal, with what is stored about its publication. */
export interface PublishContext {
  ctx: WorkContext;
  goal: Goal;
  policy: PublishPolicy;
  destination: Destination;
  opened: OpenedPull | null;
}

export function publishingOf(policy: PublishPolicy, ctx: WorkContext, goal: Goal): Promise<PublishContext> {
  return ctx.rt.db.read(async (sql) => ({
    ctx,
    goal,
    policy,
    destination: await policy.destination(sql, goal),
    opened: await pulls.find(sql, goal.id),
  }));
}
