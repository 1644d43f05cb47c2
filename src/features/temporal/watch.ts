// What a worker must see to by itself, since Temporal cannot see the database or this machine's processes.

import { BackgroundTasks, dueBackgroundTasks } from "../../controller/background-tasks.ts";
import { maintainer } from "../../controller/maintenance.ts";
import type { TaskGroup } from "../../controller/task-group.ts";
import { lapsedTurns } from "../../ledger/lapsed.ts";
import { updatePresence } from "../../project/presence.ts";
import { allAgents } from "../../store/agents.ts";
import { ChangeWatcher } from "../../store/change-watcher.ts";
import { waitingTodos } from "../../store/todos.ts";
import type { BackgroundTask } from "../../turn/hooks.ts";
import type { Runtime } from "../../turn/runtime.ts";
import { dueWaits } from "../../turn/waits.ts";
import { goalsToWake, type Relayed } from "./relay.ts";
import { liveStations, type Post, stationOf } from "./stations.ts";

const CUT_OFF_MS = 10_000;

export interface Workflows {
  /** Starts the goal's workflow, if it is not running. */
  wake(goalId: string): Promise<void>;
  /** Returns when an activity has done the chore. */
  order(choreId: string, signal: AbortSignal): Promise<void>;
}

export async function watch(
  rt: Runtime,
  post: Post,
  presenceId: string,
  tasks: TaskGroup,
  workflows: Workflows,
): Promise<void> {
  const [changes, backgroundTasks, maintain] = [
    new ChangeWatcher(rt.db),
    new BackgroundTasks(rt),
    maintainer(rt, tasks),
  ];
  const throughTemporal = (chore: BackgroundTask): BackgroundTask =>
    chore.lasting ? chore : { id: chore.id, run: ({ signal }) => workflows.order(chore.id, signal) };
  let relayed: Relayed | null = null;
  let announced = "";
  let relayingSince = 0;
  try {
    while (!rt.signal.aborted) {
      const changed = tasks.watch();
      const seen = await rt.db.read(async (sql) => {
        const stations = await liveStations(sql, rt, post);
        const relays = stations[0]?.id === presenceId && !tasks.has("relay");
        if (stations[0]?.id !== presenceId) relayed = null;
        return {
          wakes: relays ? await goalsToWake(sql, stations, relayed) : null,
          agents: await allAgents(sql),
          due: await dueBackgroundTasks(rt, sql),
          isBehind: (await lapsedTurns(sql, rt.isAlive)).length + (await dueWaits(sql, rt)).length > 0,
          // A job ends with no event.
          hasJob: (await waitingTodos(sql)).some(({ wait, machine }) => wait?.run && machine === rt.runner.machine),
        };
      });
      if (!tasks.has("relay")) relayingSince = performance.now();
      // One that cannot reach Temporal leaves the relay, and the turns, to those that can.
      const isCutOff = performance.now() - relayingSince > CUT_OFF_MS;
      const station = isCutOff ? null : stationOf(rt, post, seen.agents);
      if (JSON.stringify(station) !== announced) {
        announced = JSON.stringify(station);
        await updatePresence(rt, presenceId, { station });
        continue;
      }
      relayed = seen.wakes?.relayed ?? relayed;
      if (seen.wakes?.goalIds.length) tasks.start("relay", Promise.all(seen.wakes.goalIds.map(workflows.wake)));
      backgroundTasks.start(seen.due.map(throughTemporal));
      maintain(seen.isBehind, tasks.count("activity") === 0);
      await changes.next(changed, seen.isBehind || seen.hasJob ? 0 : Infinity);
    }
  } finally {
    changes.stop();
    await backgroundTasks.finish();
  }
}
