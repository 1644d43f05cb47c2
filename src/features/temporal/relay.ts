// Wakes a goal's workflow when the goal changes. One worker does it for all: the oldest.
import { isolationRulesOf } from "../../kernel/isolation.ts";
import type { Sql } from "../../store/database.ts";
import { goalsWithEventsAfter, lastEventNumber } from "../../store/events.ts";
import { unmergedGoals } from "../../store/goals.ts";
import type { Stationed } from "./stations.ts";

export interface Relayed {
  /** The last event that has been passed on. */
  cursor: number;
  /** Who was there then, with which agents. */
  stations: string;
}

/** A worker that takes over knows nothing of what was passed on, and a worker that comes or goes concerns every goal. */
export async function goalsToWake(
  sql: Sql,
  present: Stationed[],
  before: Relayed | null,
): Promise<{ goalIds: string[]; relayed: Relayed }> {
  const stations = JSON.stringify(present.map(({ id, station }) => [id, station.agents]));
  const relayed = { cursor: await lastEventNumber(sql), stations };
  const changed = before?.stations === stations ? await goalsWithEventsAfter(sql, before.cursor) : [null];
  if (changed.length === 0) return { goalIds: [], relayed };
  const goals = await unmergedGoals(sql);
  // Goals that share the project's folder wait for each other's turns.
  const sharing = goals.filter((goal) => isolationRulesOf(goal).sharesFolder).map(({ id }) => id);
  const unblocked = sharing.some((id) => changed.includes(id)) ? sharing : [];
  const goalIds = goals
    .filter(
      ({ id, status }) =>
        changed.includes(id) || (status === "active" && (changed.includes(null) || unblocked.includes(id))),
    )
    .map(({ id }) => id)
    .filter((id) => present.some(({ goal_id }) => id === (goal_id ?? id)));
  return { goalIds, relayed };
}
