// The workers of one project, as the database knows them, and the task queues that lead to each.

import type { TaskGroup } from "../../controller/task-group.ts";
import { canStart } from "../../kernel/decide.ts";
import type { Agent } from "../../kernel/records.ts";
import { isPresent } from "../../ledger/lapsed.ts";
import type { Sql } from "../../store/database.ts";
import type { Presence, Station } from "../../store/presences.ts";
import { allLoops } from "../../store/presences.ts";
import { requesterOf } from "../../turn/machines.ts";
import type { Runtime } from "../../turn/runtime.ts";

export type Stationed = Presence & { station: Station };

/** What one worker was started for. */
export interface Post {
  rt: Runtime;
  tasks: TaskGroup;
  namespace: string;
  /** The project's own task queue. The names of its other queues and of its workflows start with it. */
  queue: string;
  goalId: string | undefined;
  agentId: string | undefined;
  parallel: number;
}

const controllerOf = ({ namespace, queue }: Post): string => `${namespace} ${queue}`;

export const machineQueue = ({ queue }: Post, machine: string): string => `${queue}/machines/${machine}`;

/** Workers that share one can take each other's turns. */
export function turnQueue(post: Post, machine: string): string {
  return `${machineQueue(post, machine)}/turns/${post.goalId ?? "*"}/${post.agentId ?? "*"}`;
}

export function stationOf(post: Post, agents: Agent[]): Station {
  const { rt } = post;
  const requester = requesterOf(rt, post.agentId);
  return {
    controller: controllerOf(post),
    queue: turnQueue(post, rt.runner.machine),
    agents: agents
      .filter((agent) => canStart(requester, agent) && (requester.has?.(agent) ?? true))
      .map(({ id }) => id),
    slots: post.parallel,
  };
}

/** Oldest first. */
export async function liveStations(sql: Sql, post: Post): Promise<Stationed[]> {
  const loops = await allLoops(sql);
  return loops.filter(
    (loop): loop is Stationed =>
      loop.station?.controller === controllerOf(post) && isPresent(loop, sql.now, post.rt.isAlive),
  );
}
