// Answers a goal's workflow: asks the kernel what each machine could do now, and turns that into orders.
import { randomUUID } from "node:crypto";
import { duePolls } from "../../controller/polls.ts";
import { decide } from "../../kernel/decide.ts";
import type { Runner } from "../../kernel/records.ts";
import { type Assessment, assessGoal } from "../../ledger/assessment.ts";
import { findGoal } from "../../ledger/find.ts";
import { hintView } from "../../operations/views.ts";
import type { Sql } from "../../store/database.ts";
import { liveTurns, turnOfInstance } from "../../store/turns.ts";
import type { Order, Outlook } from "./messages.ts";
import { liveStations, machineQueue, type Post, type Stationed } from "./workers.ts";

/** One machine has this long to claim a todo, before another is asked too. */
const HEAD_START_MS = 2000;
/** For a poll that is overdue: it is under way, or its machine is away. */
const LOOK_AGAIN_MS = 10_000;
/** Events wake a workflow. This is for a signal that was lost. */
const LONGEST_SLEEP_MS = 600_000;

export function silenceMsOf({ lease_ms }: Runner): number {
  return Math.max(3000, Math.round(lease_ms / 3));
}

function hasWorkFor(assessment: Assessment, { runner, station }: Stationed): boolean {
  const has = ({ id }: { id: string }): boolean => station.agents.includes(id);
  const { step, todo } = decide({ ...assessment, requester: { machine: runner.machine, has } });
  if (step?.type === "turn") return step.agent !== null;
  return step?.type === "try" && !todo?.held_claim ? station.agents.length > 0 : step !== null;
}

/** The machine with the most free slots, of those that could take a turn. "soon": one has only just been asked. */
async function nextForTurn(
  sql: Sql,
  assessment: Assessment,
  stations: Stationed[],
  underWay: Order[],
): Promise<Stationed | "soon" | undefined> {
  const unclaimed: Order[] = [];
  for (const order of underWay)
    if (order.kind === "turn" && !(await turnOfInstance(sql, assessment.goal.id, order.id))) unclaimed.push(order);
  const able = stations.filter(
    (each) => !unclaimed.some(({ queue }) => queue === each.station.queue) && hasWorkFor(assessment, each),
  );
  if (able.length === 0) return undefined;
  const live = await liveTurns(sql);
  const free = ({ runner, station }: Stationed): number =>
    station.slots - live.filter((turn) => turn.runner?.id === runner.id).length;
  const isAboutToClaim = ({ queue, given_at }: Order): boolean =>
    sql.now - given_at < HEAD_START_MS && stations.some((each) => each.station.queue === queue && free(each) > 0);
  return unclaimed.some(isAboutToClaim) ? "soon" : able.toSorted((a, b) => free(b) - free(a))[0];
}

function sleepMs({ now, decision, waiting, monitor }: Assessment): number {
  const times = [decision.wakeAt, waiting?.poll_at, monitor?.poll_at].flatMap((at) => at ?? []);
  return Math.min(LONGEST_SLEEP_MS, ...times.map((at) => (at > now ? at - now : LOOK_AGAIN_MS)));
}

export async function look(sql: Sql, post: Post, goalId: string, underWay: Order[]): Promise<Outlook> {
  const { rt } = post;
  const goal = await findGoal(sql, goalId);
  const assessment = await assessGoal(sql, goal);
  const stations = (await liveStations(sql, post)).filter(({ goal_id }) => goalId === (goal_id ?? goalId));
  const orders: Order[] = [];
  const give = (kind: Order["kind"], id: string, queue: string, runner: Runner): void => {
    if (![...underWay, ...orders].some((order) => order.id === id))
      orders.push({ kind, id, goal_id: goalId, queue, given_at: sql.now, silence_ms: silenceMsOf(runner) });
  };

  const next = await nextForTurn(sql, assessment, stations, underWay);
  if (next && next !== "soon") give("turn", `temporal:${randomUUID()}`, next.station.queue, next.runner);
  for (const { runner } of assessment.waiting || assessment.monitor ? stations : []) {
    const there = { isAlive: rt.isAlive, project: { ...rt.project, machine: runner.machine } };
    for (const { id } of await duePolls(sql, there, [goal]))
      give("poll", id, machineQueue(post, runner.machine), runner);
  }
  return {
    scheduler_hint: hintView(assessment.decision),
    orders,
    sleep_ms: Math.min(sleepMs(assessment), next ? HEAD_START_MS : Infinity),
  };
}
