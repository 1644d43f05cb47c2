// Tells a goal's workflow what to do next, by asking the kernel what each machine could do now.
import { randomUUID } from "node:crypto";
import { duePolls } from "../../controller/polls.ts";
import { decide } from "../../kernel/decide.ts";
import type { Runner } from "../../kernel/records.ts";
import { type Assessment, assessGoal } from "../../ledger/assessment.ts";
import { findGoal } from "../../ledger/find.ts";
import { hintView } from "../../operations/views.ts";
import type { Sql } from "../../store/database.ts";
import { liveTurns, turnOfInstance } from "../../store/turns.ts";
import type { NextWork, WorkItem } from "./messages.ts";
import { type LocalWorker, liveWorkers, machineQueue, type RegisteredWorker } from "./workers.ts";

/** One machine has this long to claim a todo, before another is asked too. */
const HEAD_START_MS = 2000;
/** This is the wait when a poll is overdue, because it is under way or its machine is away. */
const LOOK_AGAIN_MS = 10_000;
/** Events wake a workflow, so this limit matters only if a signal is lost. */
const LONGEST_SLEEP_MS = 600_000;

/** The instance id of each turn that a workflow orders starts with this. */
export const INSTANCE_PREFIX = "temporal:";

/** A dead worker's turn is recovered when its lease ends, so Temporal need not notice sooner. Other work has no lease. */
export function silenceMsOf(kind: WorkItem["kind"], { lease_ms }: Runner): number {
  return kind === "turn" ? lease_ms : Math.max(3000, Math.round(lease_ms / 3));
}

function hasWorkFor(assessment: Assessment, { runner, station }: RegisteredWorker): boolean {
  if (station.stalled?.includes(assessment.goal.id)) return false;
  const has = ({ id }: { id: string }): boolean => station.agents.includes(id);
  const { step, todo } = decide({ ...assessment, requester: { machine: runner.machine, has } });
  if (step?.type === "turn") return step.agent !== null;
  return step?.type === "try" && !todo?.held_result ? station.agents.length > 0 : step !== null;
}

/** Returns the able worker with the most free slots, or "soon" if another has only just been asked. */
async function nextForTurn(
  sql: Sql,
  assessment: Assessment,
  workers: RegisteredWorker[],
  underWay: WorkItem[],
): Promise<RegisteredWorker | "soon" | undefined> {
  const unclaimed: WorkItem[] = [];
  for (const item of underWay)
    if (item.kind === "turn" && !(await turnOfInstance(sql, assessment.goal.id, item.id))) unclaimed.push(item);
  const able = workers.filter(
    (each) => !unclaimed.some(({ queue }) => queue === each.station.queue) && hasWorkFor(assessment, each),
  );
  if (able.length === 0) return undefined;
  const live = await liveTurns(sql);
  const free = ({ runner, station }: RegisteredWorker): number =>
    station.slots - live.filter((turn) => turn.runner?.id === runner.id).length;
  const isAboutToClaim = ({ queue, given_at }: WorkItem): boolean =>
    sql.now - given_at < HEAD_START_MS && workers.some((each) => each.station.queue === queue && free(each) > 0);
  return unclaimed.some(isAboutToClaim) ? "soon" : able.toSorted((a, b) => free(b) - free(a))[0];
}

function sleepMs({ now, decision, waiting, monitor }: Assessment): number {
  const times = [decision.wakeAt, waiting?.poll_at, monitor?.poll_at].flatMap((at) => at ?? []);
  return Math.min(LONGEST_SLEEP_MS, ...times.map((at) => (at > now ? at - now : LOOK_AGAIN_MS)));
}

export async function look(sql: Sql, local: LocalWorker, goalId: string, underWay: WorkItem[]): Promise<NextWork> {
  const { rt } = local;
  const goal = await findGoal(sql, goalId);
  const assessment = await assessGoal(sql, goal);
  const workers = (await liveWorkers(sql, local)).filter(({ goal_id }) => goalId === (goal_id ?? goalId));
  const orders: WorkItem[] = [];
  const assign = (kind: WorkItem["kind"], id: string, queue: string, runner: Runner): void => {
    if (![...underWay, ...orders].some((item) => item.id === id))
      orders.push({ kind, id, goal_id: goalId, queue, given_at: sql.now, silence_ms: silenceMsOf(kind, runner) });
  };

  const next = await nextForTurn(sql, assessment, workers, underWay);
  if (next && next !== "soon") assign("turn", INSTANCE_PREFIX + randomUUID(), next.station.queue, next.runner);
  for (const { runner } of assessment.waiting || assessment.monitor ? workers : []) {
    const there = { isAlive: rt.isAlive, project: { ...rt.project, machine: runner.machine } };
    for (const { id } of await duePolls(sql, there, [goal]))
      assign("poll", id, machineQueue(local, runner.machine), runner);
  }
  return {
    scheduler_hint: hintView(assessment.decision),
    orders,
    sleep_ms: Math.min(sleepMs(assessment), next ? HEAD_START_MS : Infinity),
  };
}
